//! Turns presses and keys into moves.

use super::CardScreen;
use crate::games::cards::CardGame;
use crate::games::cards::rules::{FOUNDATIONS, Move, Pick, Pile, Prefer, WASTE};
use crate::games::cards::screens::action::{self, CardAction};
use crate::games::cards::screens::session::Step;
use crate::games::cards::table::{Hand, Release};
use crate::games::screen::{Clicked, Drawn, TakesInput};
use crate::geometry::Point;
use crate::scene::{Button, Key, Millis, Phase, Pointer, PointerId};
use crate::ui::{Action, Context, Payload};

/// In a game with a waste, the keys 9 and 0 stand for the foundations and the waste.
const FOUNDATION_KEY: usize = 8;
const WASTE_KEY: usize = 9;

impl<T: CardGame> CardScreen<T> {
    /// Handles a click on a card. Normally the cards move at once, to the hinted pile if a hint
    /// shows these cards. With the `choose_column` aid they are only chosen, or put down again.
    pub(super) fn click(&mut self, pick: Pick, context: &mut Context) {
        let hinted =
            self.hint().map(|hint| hint.step()).filter(|&step| Pick::of(step) == Some(pick));
        let index = self.tableau.board().index_of(pick);
        let step = hinted.map_or(Step::Click { pile: pick.pile, index }, Step::Play);
        match self.session.game().table().targets(pick.pile, pick.cards, Prefer::Leftmost) {
            _ if !context.settings().aids.choose_column => self.play(step, context),
            _ if self.chosen.take() == Some(pick) => {}
            Ok(_) => self.take(pick, context),
            Err(refusal) => self.explain_refusal(step, refusal, context),
        }
    }

    /// Handles a pile's number key. If cards are chosen in another pile, they move here. Otherwise
    /// the key acts as a click on this pile's chosen, hinted or playable cards.
    pub(super) fn press_number(&mut self, key: usize, context: &mut Context) {
        let board = self.tableau.board();
        let pile = match key {
            column if column < board.columns.len() => column,
            FOUNDATION_KEY if board.has_waste() => FOUNDATIONS,
            WASTE_KEY if board.has_waste() => WASTE,
            _ => return,
        };
        self.shows_keys = true;
        if let Some(pick) = self.chosen.filter(|pick| pick.pile != pile) {
            let to = self.tableau.target_for(pick, pile).unwrap_or(pile);
            return self.play(Step::Play(pick.move_to(to)), context);
        }
        let hinted =
            self.hint().and_then(|hint| Pick::of(hint.step())).filter(|it| it.pile == pile);
        // If nothing here can move, the longest sequence is tried, so that the player hears why.
        let longest = Some(Pick { pile, cards: board.movable(pile) }).filter(|it| it.cards > 0);
        let pick = self.chosen.or(hinted).or_else(|| board.likeliest(pile)).or(longest);
        if let Some(pick) = pick.filter(|_| pile != FOUNDATIONS) {
            self.click(pick, context);
        }
    }

    pub(super) fn take(&mut self, pick: Pick, context: &mut Context) {
        self.chosen = Some(pick);
        if self.lesson.is_none() && self.hint().is_none() {
            context.notices.dismiss();
        }
        context.narrate(context.words.say("say-chosen"));
    }

    fn press(&mut self, id: PointerId, at: Point, context: &mut Context) {
        let notice = context
            .notices
            .shown()
            .and_then(|it| it.page(self.notice_area(context), context.theme).card);
        let is_covered = notice.into_iter().chain([self.bar]).any(|rect| rect.contains(at));
        if self.hand.is_some() || self.review.is_some() || self.session.is_won() || is_covered {
            return;
        }
        if let Some((pick, pile)) = self.chosen.zip(self.tableau.pile_at(at))
            && let Some(to) = self.tableau.target_for(pick, pile)
        {
            return self.play(Step::Play(pick.move_to(to)), context);
        }
        if self.tableau.fan().is_some() && !self.tableau.card_at(at).is_some_and(|it| it.is_fanned)
        {
            return self.tableau.close_fan(context);
        }
        match self.taps.pick_at(at, &self.tableau, context.now) {
            Some(pick) if id == PointerId::Mouse(Button::Right) => self.fan_out(pick.pile, context),
            pick => self.hand = pick.map(|pick| Hand::on(pick, id, at, context.now)),
        }
    }

    /// Acts on a hand that has let go. Returns whether that was a click that counted.
    fn release(
        &mut self,
        hand: Hand,
        release: Release,
        is_double: bool,
        context: &mut Context,
    ) -> bool {
        let taps = match release {
            Release::Click => self.taps.add(hand.pick().pile, hand.press(), is_double),
            Release::PutBack => Vec::new(),
            Release::TurnOver => {
                self.play(Step::Play(Move::Deal), context);
                Vec::new()
            }
            Release::Drop(to) => {
                self.play(Step::Play(hand.pick().move_to(to)), context);
                Vec::new()
            }
        };
        for &at in &taps {
            // The first of two taps changes what lies under the second.
            let pick = if taps.len() > 1 {
                self.taps.pick_at(at, &self.tableau, hand.press().1)
            } else {
                Some(hand.pick())
            };
            pick.into_iter().for_each(|pick| self.click(pick, context));
        }
        !taps.is_empty()
    }

    pub(super) fn fan_out(&mut self, column: Pile, context: &Context) {
        if self.tableau.can_fan_out(column) {
            self.let_go(context);
            self.tableau.fan_out(column, context);
        }
    }

    pub(super) fn let_go(&mut self, context: &Context) {
        if let Some(hand) = self.hand.take() {
            self.tableau.let_go(&hand.lifted(&self.tableau, context));
        }
    }
}

impl<T: CardGame> TakesInput for CardScreen<T> {
    fn act(&mut self, action: &Payload, began: Millis, context: &mut Context) {
        if let Some(action) = action.get() {
            self.carry_out(action, began, context);
        }
    }

    fn pointer(
        &mut self,
        Pointer { id, phase, at }: Pointer,
        is_double: bool,
        context: &mut Context,
    ) -> Clicked {
        if phase == Phase::Press {
            self.press(id, at, context);
            return Clicked::No;
        }
        let Some(hand) = self.hand.as_mut().filter(|hand| hand.id() == id) else {
            return Clicked::No;
        };
        hand.move_to(at, &self.tableau);
        let (hand, release) = match phase {
            Phase::Press | Phase::Move => return Clicked::No,
            Phase::Cancel => (*hand, Release::PutBack),
            Phase::Release => (*hand, hand.release(&self.tableau, context)),
        };
        self.let_go(context);
        let has_clicked = self.release(hand, release, is_double, context);
        self.tableau.follow(context);
        if has_clicked { Clicked::Yes } else { Clicked::No }
    }

    fn key(&mut self, key: Key, context: &mut Context) -> bool {
        match key {
            Key::Escape if self.review.is_some() => {
                self.carry_out(CardAction::BackToGame, context.now, context)
            }
            Key::Escape if self.tableau.fan().is_some() => self.tableau.close_fan(context),
            Key::Escape if self.chosen.is_some() => self.chosen = None,
            _ => return false,
        }
        true
    }

    fn shortcut(&self, key: Key) -> Option<Action> {
        let hint_action = match self.hint() {
            _ if self.review.is_some() => CardAction::ReviewNext,
            Some(_) if !self.is_coached || self.lesson.is_some() => CardAction::PlayHint,
            _ => CardAction::Hint,
        };
        action::shortcut(key, hint_action)
    }

    fn prefers_digits(&self) -> bool {
        true
    }

    fn is_holding(&self) -> bool {
        self.hand.is_some()
    }
}
