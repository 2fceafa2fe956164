//! Turns presses, keys and actions into moves.

use rand::SeedableRng;

use super::SpiderScreen;
use crate::games::screen::{Clicked, DOUBLE_CLICK, TakesInput};
use crate::games::spider::dealing::choose_deal;
use crate::games::spider::rules::{Deal, Move, Prefer};
use crate::games::spider::saves::Event;
use crate::games::spider::screens::action::{self, SpiderAction};
use crate::games::spider::screens::autoplay::Purpose;
use crate::games::spider::screens::hand::Hand;
use crate::games::spider::screens::notice_place;
use crate::games::spider::screens::pick::Pick;
use crate::games::spider::screens::places::Pile;
use crate::games::spider::screens::session::Step;
use crate::geometry::Point;
use crate::scene::{Button, Key, Millis, Phase, Pointer, PointerId};
use crate::ui::{Action, Context, Payload};

impl SpiderScreen {
    /// Handles a click on a card. Normally the cards move at once, to the hinted column if a hint
    /// shows these cards. With the `choose_column` aid they are only selected or deselected.
    pub(super) fn click(&mut self, column: usize, index: usize, context: &mut Context) {
        let (game, step) = (self.session.game(), Step::Click { column, index });
        let pick = Pick::from_card(column, index, game);
        let step = self
            .scene()
            .hinted_move(column)
            .filter(|&(cards, _)| cards == pick)
            .map_or(step, |(_, hinted)| Step::Play(hinted));
        match game.table().targets(column, pick.cards, Prefer::Leftmost) {
            _ if !context.settings().aids.choose_column => self.play(step, context),
            _ if self.pick.take() == Some(pick) => {}
            Ok(_) => self.take(pick, context),
            Err(refusal) => self.explain_refusal(step, refusal, context),
        }
    }

    /// Handles a column's number key. If cards are selected in another column, they move here.
    /// Otherwise the key acts as a click on this column's selected, hinted or playable cards.
    pub(super) fn press_column(&mut self, column: usize, context: &mut Context) {
        self.shows_keys = true;
        let game = self.session.game();
        if let Some(pick) = self.pick.filter(|pick| pick.column != column) {
            return self.play(Step::Play(pick.move_to(column)), context);
        }
        let hinted = self.scene().hinted_move(column).map(|(pick, _)| pick);
        if let Some(pick) = self.pick.or(hinted).or_else(|| Pick::playable(column, game)) {
            self.click(column, game.table().columns()[column].cards.len() - pick.cards, context);
        }
    }

    pub(super) fn take(&mut self, pick: Pick, context: &mut Context) {
        self.pick = Some(pick);
        context.notices.dismiss();
        context.narrate(context.words.say("say-chosen"));
    }

    pub(super) fn press(&mut self, id: PointerId, at: Point, context: &mut Context) {
        let notice = notice_place::card(self.scene(), context);
        if self.hand.is_some()
            || notice.into_iter().chain([self.tableau.layout().bar()]).any(|rect| rect.contains(at))
        {
            return;
        }
        if let Some((pick, to)) = self.pick.zip(self.tableau.layout().column_at(at))
            && pick.targets(self.session.game(), self.tableau.layout()).contains(&to)
        {
            return self.play(Step::Play(pick.move_to(to)), context);
        }
        let card = self.tableau.card_at(at);
        if self.tableau.fan().is_some()
            && !card.is_some_and(|card| matches!(card.pile, Pile::Fan(_)))
        {
            return self.tableau.close_fan(self.session.game(), context);
        }
        match card.and_then(|card| Hand::on(card, id, at, context.now)) {
            Some(hand) if id == PointerId::Mouse(Button::Right) => {
                self.fan_out(hand.column(), context)
            }
            hand => self.hand = hand,
        }
    }

    pub(super) fn fan_out(&mut self, column: usize, context: &Context) {
        if self.tableau.can_fan_out(column, self.session.game()) {
            self.let_go(context);
            self.tableau.fan_out(column, self.session.game(), context);
        }
    }

    pub(super) fn let_go(&mut self, context: &Context) {
        if let Some(hand) = self.hand.take() {
            self.tableau.let_go(&hand.lifted(&self.tableau, context));
        }
    }
}

impl TakesInput for SpiderScreen {
    fn act(&mut self, action: &Payload, began: Millis, context: &mut Context) {
        let Some(action) = action.get::<SpiderAction>() else { return };
        // The stock does not move after a deal, so a double click or a double key press would deal
        // two rows.
        if action == SpiderAction::Deal
            && self.dealt_at.is_some_and(|dealt| began < dealt + DOUBLE_CLICK)
        {
            return;
        }
        self.let_go(context);
        self.tableau.close_fan(self.session.game(), context);
        let (game, suits) = (self.session.game(), context.settings().spider().suits);
        match action {
            SpiderAction::Deal => self.play(Step::Play(Move::Deal), context),
            SpiderAction::Undo if game.can_undo() => _ = self.apply_step(Step::Undo, context),
            SpiderAction::Redo if game.can_redo() => _ = self.apply_step(Step::Redo, context),
            SpiderAction::Undo | SpiderAction::Redo => {}
            SpiderAction::Restart => {
                let back =
                    context.button("go-back", "redo", SpiderAction::Return(game.moves().len()));
                self.apply_step(Step::GoTo(0), context);
                context.notices.offer(context.words.say("restarted"), back);
            }
            SpiderAction::Return(moves) => {
                self.session.forgive_undo();
                self.apply_step(Step::GoTo(moves), context);
            }
            SpiderAction::NewGame => {
                let mut random = context.random.fork();
                let is_known = |deal| self.session.knows(deal);
                let deal = choose_deal(context.settings().spider(), &mut random, is_known);
                self.deal(deal, context)
            }
            SpiderAction::Daily(day) => {
                self.play_daily(Deal::of_the_day(suits, day.unwrap_or(context.today())), context)
            }
            SpiderAction::Numbered(number) => self.deal(Deal { suits, number }, context),
            SpiderAction::Previous => {
                if let Some(happened) = self.session.go_to_previous(context) {
                    self.show_other_game(happened, context);
                }
            }
            SpiderAction::ResetStatistics => {
                self.session.statistics().record(Event::Reset, context);
                context.tell("statistics-were-reset");
            }
            _ if self.session.is_won() => {}
            SpiderAction::Column(column) => self.press_column(column, context),
            SpiderAction::ReviewNext => {
                if let Some(mut review) = self.review.take() {
                    review.go_on();
                    self.show_review(review, context);
                }
            }
            SpiderAction::Hint => {
                self.review = None;
                self.advisor.want_hint(game);
                self.consult(context);
            }
            SpiderAction::PlayHint => self.play_hint(context),
            SpiderAction::Ask(question) => self.ask(question, context),
            SpiderAction::Stop => {
                self.advisor.drop_question(context);
                self.consult(context);
            }
            SpiderAction::Finish => self.start_autoplay(Purpose::Finish, context),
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
        if phase == Phase::Move {
            return Clicked::No;
        }
        let is_meant = phase == Phase::Release && (hand.is_dragging() || !is_double);
        let step = hand.step(self.session.game(), &self.tableau, context).filter(|_| is_meant);
        self.let_go(context);
        match step {
            Some(Step::Click { column, index }) => self.click(column, index, context),
            Some(step) => self.play(step, context),
            None => {}
        }
        self.tableau.follow(self.session.game(), context);
        if matches!(step, Some(Step::Click { .. })) { Clicked::Yes } else { Clicked::No }
    }

    fn key(&mut self, key: Key, context: &mut Context) -> bool {
        let closes_fan = key == Key::Escape && self.tableau.fan().is_some();
        if closes_fan {
            self.tableau.close_fan(self.session.game(), context);
        }
        closes_fan || (key == Key::Escape && self.pick.take().is_some())
    }

    fn shortcut(&self, key: Key) -> Option<Action> {
        let hint_action = match self.advisor.hint() {
            _ if self.review.is_some() => SpiderAction::ReviewNext,
            Some(_) if !self.is_coached => SpiderAction::PlayHint,
            _ => SpiderAction::Hint,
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
