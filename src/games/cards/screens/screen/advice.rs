//! Hints, questions, and the moves that the game makes for the player.

use super::CardScreen;
use crate::games::cards::CardGame;
use crate::games::cards::screens::action::{CardAction, Question};
use crate::games::cards::screens::advisor::Finding;
use crate::games::cards::screens::autoplay::{Autoplay, Purpose};
use crate::games::cards::screens::hint::Hint;
use crate::games::cards::screens::session::Step;
use crate::scene::Millis;
use crate::ui::Context;

impl<T: CardGame> CardScreen<T> {
    /// Lets the advisor look at the current position, and acts on what it finds. Called whenever
    /// the position, the player's request or the advisor's knowledge changes.
    pub(super) fn consult(&mut self, context: &mut Context) {
        let is_elsewhere = self.review.is_some() || self.lesson.is_some();
        if self.session.is_won() || !self.session.is_active() || is_elsewhere {
            return self.advisor.rest(context);
        }
        let finding = self.advisor.consult(self.session.game(), context);
        if self.hint().is_some() {
            self.session.count_hint(context);
        }
        match finding {
            Some(Finding::Review(review)) => self.show_review(review, context),
            Some(Finding::Win) => {
                self.session.mark_shown();
                self.start_autoplay(Purpose::ShowMe, context.now, context);
            }
            Some(Finding::LastWinnable { moves }) => {
                let undone = self.session.game().moves().len() - moves;
                self.apply_step(Step::GoTo(moves), context);
                match undone {
                    0 => context.tell("can-be-won"),
                    _ => context.notify(context.words.count("taken-back", undone)),
                }
            }
            Some(Finding::CanFinish)
                if self.autoplay.is_none() && !context.notices.has_notice() =>
            {
                let finish = context.button("finish", "solve", CardAction::Finish);
                context.notices.offer(context.words.say("can-finish"), finish);
            }
            Some(Finding::CanFinish) | None => {}
        }
    }

    pub(super) fn ask(&mut self, question: Question, context: &mut Context) {
        if question == Question::Review {
            self.session.give_up(context);
        }
        self.session.count_hint(context);
        self.advisor.ask(question, context);
        self.consult(context);
    }

    /// Plays the next move of the hint. Returns whether the hint has more.
    pub(super) fn step_through_hint(&mut self, context: &mut Context) -> bool {
        if let Some(step) = self.hint().map(Hint::step) {
            self.play(Step::Play(step), context);
        }
        self.hint().is_some()
    }

    /// Takes back the last move of a hint of several. No card has been revealed yet, so this does
    /// not count as an undo.
    pub(super) fn step_back_in_hint(&mut self, context: &mut Context) {
        if let Some(hint) = self.hint().and_then(Hint::before) {
            self.apply_step(Step::Visit(self.session.game().moves().len() - 1), context);
            self.advisor.show(hint, self.session.game(), context);
            self.session.forgive_hint();
            self.consult(context);
        }
    }

    pub(super) fn play_hint(&mut self, context: &mut Context) {
        if let Some(step) = self.hint().map(Hint::step)
            && self.step_through_hint(context)
        {
            self.autoplay =
                Some(Autoplay::new(Purpose::Plan, context.now).after(step, context.now));
        }
    }

    pub(super) fn start_autoplay(&mut self, purpose: Purpose, at: Millis, context: &mut Context) {
        self.autoplay = Some(Autoplay::new(purpose, at));
        context.notices.dismiss();
    }

    /// Makes autoplay's next move if it is due, and schedules a wake-up for the one after.
    pub(super) fn advance_autoplay(&mut self, context: &mut Context) {
        if let Some(autoplay) = self.autoplay.filter(|autoplay| autoplay.due() <= context.now) {
            let winning = || self.advisor.winning_move(self.session.game(), context);
            let step = match autoplay.purpose() {
                Purpose::Plan => self.hint().map(Hint::step),
                Purpose::Finish => self.tableau.board().finishing_move().or_else(winning),
                Purpose::ShowMe => winning(),
            };
            self.autoplay = step.map(|step| autoplay.after(step, context.now));
            if !step.is_some_and(|step| self.apply_step(Step::Play(step), context)) {
                self.autoplay = None;
            } else if self.autoplay.is_some() && autoplay.purpose() == Purpose::ShowMe {
                context.tell("showing");
            } else if autoplay.purpose() == Purpose::Plan && self.hint().is_none() {
                self.autoplay = None;
            }
        }
        if let Some(autoplay) = self.autoplay {
            context.wake_at(autoplay.due());
        }
    }
}
