//! Carries out the actions of the game's buttons and keys.

use rand::SeedableRng;

use super::CardScreen;
use crate::games::cards::CardGame;
use crate::games::cards::rules::{Deal, Move, Variant};
use crate::games::cards::saves::Event;
use crate::games::cards::screens::action::CardAction;
use crate::games::cards::screens::autoplay::Purpose;
use crate::games::cards::screens::dealing::choose_deal;
use crate::games::cards::screens::session::Step;
use crate::protocol::Sound;
use crate::scene::Millis;
use crate::ui::Context;

impl<T: CardGame> CardScreen<T> {
    /// `began` is when the key or the pointer went down.
    pub(super) fn carry_out(&mut self, action: CardAction, began: Millis, context: &mut Context) {
        // The stock does not move after a deal, so a double click or a double key press would deal
        // twice.
        if action == CardAction::Deal
            && self.dealt_at.is_some_and(|dealt| began < dealt + T::DOUBLE_DEAL)
        {
            return;
        }
        self.asks_variant = false;
        self.let_go(context);
        self.tableau.close_fan(context);
        if !self.change_game(action, context) && !self.steer_review(action, context) {
            self.act_in_game(action, context);
        }
    }

    /// Carries out an action that brings other cards to the table. Returns false for any other.
    fn change_game(&mut self, action: CardAction, context: &mut Context) -> bool {
        let variant = T::choice(context.settings()).0;
        match action {
            CardAction::Lesson(index) => self.start_lesson(index, context),
            CardAction::BackToGame if self.lesson.is_some() => self.leave_lessons(context),
            CardAction::NewGame => self.deal_at_random(variant, context),
            CardAction::Begin(index) => {
                let variant = T::Variant::ALL[index];
                context.change_settings(|settings| *T::choice_mut(settings).0 = variant);
                self.deal_at_random(variant, context);
            }
            CardAction::Daily(day) => {
                self.play_daily(Deal::of_the_day(variant, day.unwrap_or(context.today())), context)
            }
            CardAction::Numbered(number) => self.deal(Deal { variant, number }, context),
            CardAction::Previous => {
                self.leave_lessons(context);
                if let Some(happened) = self.session.go_to_previous(context) {
                    self.show_other_game(happened, context);
                }
            }
            _ => return false,
        }
        true
    }

    fn act_in_game(&mut self, action: CardAction, context: &mut Context) {
        let game = self.session.game();
        match action {
            CardAction::Undo if game.can_undo() => _ = self.apply_step(Step::Undo, context),
            CardAction::Redo if game.can_redo() => _ = self.apply_step(Step::Redo, context),
            CardAction::Restart if game.can_undo() => {
                let back =
                    context.button("go-back", "redo", CardAction::Return(game.moves().len()));
                self.apply_step(Step::GoTo(0), context);
                if self.lesson.is_none() {
                    context.notices.offer(context.words.say("restarted"), back);
                }
            }
            CardAction::Return(moves) => {
                self.session.forgive_undo();
                self.apply_step(Step::GoTo(moves), context);
            }
            CardAction::ResetStatistics => {
                self.own_session().statistics().record(Event::Reset, context);
                context.tell("statistics-were-reset");
            }
            _ if self.session.is_won() => {}
            CardAction::Deal => self.play(Step::Play(Move::Deal), context),
            CardAction::NumberKey(key) => self.press_number(key, context),
            CardAction::Hint if self.lesson.is_some() => self.hint_in_lesson(context),
            CardAction::Hint => {
                self.advisor.want_hint(game);
                self.consult(context);
            }
            CardAction::PlayHint => self.play_hint(context),
            CardAction::HintOn => _ = self.step_through_hint(context),
            CardAction::HintBack => self.step_back_in_hint(context),
            CardAction::Ask(question) if self.lesson.is_none() => self.ask(question, context),
            CardAction::Stop => {
                self.advisor.drop_question(context);
                self.consult(context);
            }
            CardAction::Finish => self.start_autoplay(Purpose::Finish, context.now, context),
            _ => {}
        }
    }

    fn deal_at_random(&mut self, variant: T::Variant, context: &mut Context) {
        let (mut random, is_known) = (context.random.fork(), |deal| self.own_session().knows(deal));
        let deal = choose_deal::<T>(variant, context.settings(), &mut random, is_known);
        self.deal(deal, context)
    }

    fn deal(&mut self, deal: Deal<T::Variant>, context: &mut Context) {
        self.leave_lessons(context);
        let happened = self.session.deal(deal, context);
        self.show_other_game(happened, context);
        context.play(Sound::Deal);
        if self.session.help().undos > 0 && context.policy().keeps_records() {
            context.tell("deal-known");
        }
    }

    /// Plays a deal of the day, resuming the unfinished game of that deal if there is one.
    fn play_daily(&mut self, deal: Deal<T::Variant>, context: &mut Context) {
        self.leave_lessons(context);
        if self.session.game().name() == Some(deal) && !self.session.is_won() {
            self.review = None;
            return context.tell("daily-under-way");
        }
        match self.session.go_back_to(deal, context) {
            Some(happened) => self.show_other_game(happened, context),
            None => self.deal(deal, context),
        }
    }
}
