//! Turns taps, drags, keys and switches into the moves of a gentle game.

use super::GentleScreen;
use crate::games::cards::CardGame;
use crate::games::cards::rules::{FOUNDATIONS, Move, Pick, Pile, STOCK, WASTE};
use crate::games::cards::screens::action::CardAction;
use crate::games::cards::table::focus::{self, Target};
use crate::games::cards::table::{Hand, speech};
use crate::games::gentle::Prompt;
use crate::games::screen::{Accessible, Clicked, DOUBLE_CLICK, Focusable, TakesInput};
use crate::geometry::Point;
use crate::scene::{Key, Millis, Phase, Pointer, PointerId};
use crate::ui::{Action, Context, Payload};

/// Many players of gentle games tap everything twice, and the second tap must do nothing.
fn is_second_tap(first: Option<Millis>, context: &Context) -> bool {
    first.is_some_and(|first| context.now < first + DOUBLE_CLICK)
}

impl<T: CardGame> GentleScreen<T> {
    /// The suggested move, once the prompts have begun to show it.
    fn prompted(&self) -> Option<Move> {
        self.suggested().filter(|_| self.help.prompt() > Prompt::None)
    }

    /// The cards that the player means by touching `touched`: those, if they can move, and otherwise
    /// whatever can in their pile.
    fn meant_by(&self, touched: Pick) -> Option<Pick> {
        let board = self.tableau.board();
        let exact = board.playable(touched.pile).find(|&pick| pick == touched);
        let prompted = self.prompted().and_then(Pick::of).filter(|pick| pick.pile == touched.pile);
        exact.or(prompted).or_else(|| board.likeliest(touched.pile))
    }

    /// Plays cards that can move: where the prompts show, or else where a click goes. If the
    /// `choose_column` aid is on they are only chosen. A foundation is touched by accident far more
    /// often than on purpose, so a tap takes its card only when the prompts suggest that.
    fn tap(&mut self, pick: Pick, context: &mut Context) {
        let prompted = self.prompted().filter(|&step| Pick::of(step) == Some(pick));
        let first = self.tableau.board().targets(pick).first().map(|&to| pick.move_to(to));
        match prompted.or(first.filter(|_| pick.pile < FOUNDATIONS)) {
            None => self.help.note_try(context.now),
            Some(_) if context.settings().aids.choose_column => {
                self.help.note_try(context.now);
                self.chosen = Some(pick);
                context.narrate(context.words.say("say-chosen"));
            }
            Some(step) => self.play(step, context),
        }
    }

    /// The move that a touch on `pile` completes: that of the chosen cards or, since players are
    /// likely to tap what glows, the suggested one.
    fn move_onto(&self, pile: Pile) -> Option<Move> {
        let chosen =
            self.chosen.and_then(|pick| Some(pick.move_to(self.tableau.target_for(pick, pile)?)));
        let is_glowing = |step: &Move| {
            matches!(*step, Move::Shift { to, .. } if to == pile)
                && self.help.prompt() >= Prompt::Glow
        };
        let has_own_move = pile < FOUNDATIONS && self.tableau.board().likeliest(pile).is_some();
        chosen.or(self.suggested().filter(|step| is_glowing(step) && !has_own_move))
    }

    fn deal(&mut self, context: &mut Context) {
        if !is_second_tap(self.dealt_at, context) {
            self.play(Move::Deal, context);
        }
    }

    fn has_stock(&self) -> bool {
        self.tableau.board().has_cards_to_deal()
    }

    fn press(
        &mut self,
        id: PointerId,
        at: Point,
        is_double: bool,
        context: &mut Context,
    ) -> Clicked {
        self.help.note_try(context.now);
        if self.has_stock() && self.tableau.layout().lane(STOCK).contains(at) {
            self.let_go(context);
            self.deal(context);
            return Clicked::No;
        }
        let Some(pile) = self.tableau.pile_at(at) else { return Clicked::Stray };
        // A press on the bare table below a column is likely to be a resting palm.
        let touched = self.taps.pick_at(at, &self.tableau, context.now);
        let is_on_pile =
            touched.is_some() || self.chosen.is_some() || self.tableau.end_of(pile).contains(at);
        if let Some(step) = self.move_onto(pile).filter(|_| is_on_pile && !is_double) {
            self.let_go(context);
            self.play(step, context);
            return Clicked::Yes;
        }
        let Some(pick) = touched.and_then(|touched| self.meant_by(touched)) else {
            if touched.is_some() && !is_double {
                self.help.note_wrong_move(context.now);
                context.narrate(context.words.say("say-another"));
            }
            // The waste's top card cannot be played, but the player may be about to turn the pile over.
            let is_spent = self.tableau.board().stock.is_empty();
            if let Some(pick) = touched.filter(|pick| pick.pile == WASTE && is_spent) {
                self.let_go(context);
                self.hand = Some(Hand::on(pick, id, at, context.now));
            }
            return if is_double { Clicked::No } else { Clicked::Stray };
        };
        // This press takes over from any other pointer that is down, which may be a resting palm.
        self.let_go(context);
        self.hand = Some(Hand::on(pick, id, at, context.now));
        Clicked::No
    }

    /// Ends a press. Unless the cards were dragged to a pile that takes them, or far away and back,
    /// it counts as a tap. Returns whether it did anything.
    fn release(&mut self, hand: Hand, is_double: bool, context: &mut Context) -> bool {
        let dropped_on = hand.drop_target(&self.tableau, context);
        let is_put_back = hand.is_dragging() && hand.has_returned() && dropped_on.is_none();
        let turn_over = hand.is_turning_over(&self.tableau, context).then_some(Move::Deal);
        self.hand = None;
        self.tableau.let_go(&hand.lifted(&self.tableau, context));
        if let Some(step) = turn_over.or(dropped_on.map(|to| hand.pick().move_to(to))) {
            self.play(step, context);
            return true;
        }
        let taps = if is_put_back {
            Vec::new()
        } else {
            self.taps.add(hand.pick().pile, hand.press(), is_double)
        };
        for &at in &taps {
            // The first of two taps changes what lies under the second.
            let again = || self.meant_by(self.taps.pick_at(at, &self.tableau, hand.press().1)?);
            let pick = if taps.len() > 1 { again() } else { Some(hand.pick()) };
            pick.into_iter().for_each(|pick| self.tap(pick, context));
        }
        !taps.is_empty()
    }

    pub(super) fn let_go(&mut self, context: &Context) {
        if let Some(hand) = self.hand.take() {
            self.tableau.let_go(&hand.lifted(&self.tableau, context));
            self.tableau.follow(context);
        }
    }

    fn is_in_play(&self) -> bool {
        !self.session.is_won() && self.finish.is_none()
    }
}

impl<T: CardGame> TakesInput for GentleScreen<T> {
    fn act(&mut self, action: &Payload, _: Millis, context: &mut Context) {
        match action.get() {
            Some(CardAction::Undo)
                if self.has_undo() && !is_second_tap(self.undone_at, context) =>
            {
                self.undo(context);
                self.undone_at = Some(context.now);
            }
            Some(CardAction::NewGame) if self.has_undo() => self.deal_again(context),
            Some(CardAction::Deal) if self.has_stock() => self.deal(context),
            _ => {}
        }
    }

    fn pointer(
        &mut self,
        Pointer { id, phase, at }: Pointer,
        is_double: bool,
        context: &mut Context,
    ) -> Clicked {
        if phase == Phase::Press && self.is_in_play() {
            return self.press(id, at, is_double, context);
        }
        let Some(hand) = self.hand.as_mut().filter(|hand| hand.id() == id) else {
            return Clicked::No;
        };
        hand.move_to(at, &self.tableau);
        let hand = *hand;
        match phase {
            Phase::Press | Phase::Move => {}
            Phase::Cancel => self.let_go(context),
            Phase::Release => {
                let has_played = self.release(hand, is_double, context);
                self.tableau.follow(context);
                return if has_played { Clicked::Yes } else { Clicked::No };
            }
        }
        Clicked::No
    }

    fn key(&mut self, key: Key, _: &mut Context) -> bool {
        key == Key::Escape && self.chosen.take().is_some()
    }

    fn shortcut(&self, key: Key) -> Option<Action> {
        match key {
            Key::Undo => Some(CardAction::Undo.into()),
            Key::Char('d') => Some(CardAction::Deal.into()),
            _ => None,
        }
    }

    fn is_holding(&self) -> bool {
        self.hand.is_some()
    }
}

impl<T: CardGame> Accessible for GentleScreen<T> {
    /// The cards that can move and the stock or, while cards are chosen, the piles that take them.
    fn focusables(&self) -> Vec<Focusable> {
        let board = self.tableau.board();
        if let Some(pick) = self.chosen {
            return focus::of_piles(board.targets(pick), &self.tableau);
        }
        let is_offered = |&pick: &Pick| {
            let is_suggested = self.suggested().and_then(Pick::of) == Some(pick);
            is_suggested || (pick.pile < FOUNDATIONS && !board.distinct_targets(pick).is_empty())
        };
        let picks = board.sources().flat_map(|pile| board.playable(pile)).filter(is_offered);
        let cards =
            picks.filter_map(|pick| focus::of_cards(pick, self.handle_of(pick), &self.tableau));
        let stock =
            focus::of_piles(Vec::from_iter(self.has_stock().then_some(STOCK)), &self.tableau);
        cards.chain(stock).filter(|_| self.is_in_play()).collect()
    }

    fn activate(&mut self, id: usize, context: &mut Context) {
        match (Target::of(id, &self.tableau), self.chosen) {
            (Some(Target::Pile(STOCK)), _) => self.play(Move::Deal, context),
            (Some(Target::Pile(to)), Some(pick)) => self.play(pick.move_to(to), context),
            (Some(Target::Cards(pick)), _) => self.tap(pick, context),
            _ => {}
        }
    }

    fn name_of(&self, id: usize, context: &Context) -> String {
        speech::name_of(Target::of(id, &self.tableau), self.tableau.board(), &context.words)
    }

    fn read_out(&self, around: Option<usize>, context: &Context) -> String {
        let around = around.and_then(|id| Target::of(id, &self.tableau));
        speech::read_out(around, self.tableau.board(), &context.words)
    }
}
