//! Hints, questions, the review, and the moves that the game makes for the player.

use super::SpiderScreen;
use crate::games::spider::screens::action::{Question, SpiderAction};
use crate::games::spider::screens::advisor::Finding;
use crate::games::spider::screens::autoplay::{Autoplay, Purpose};
use crate::games::spider::screens::hint::Hint;
use crate::games::spider::screens::review::Review;
use crate::games::spider::screens::session::Step;
use crate::ui::Context;

impl SpiderScreen {
    /// Lets the advisor look at the current position, and acts on what it finds. Called whenever
    /// the position, the player's request or the advisor's knowledge changes.
    pub(super) fn consult(&mut self, context: &mut Context) {
        if self.session.is_won() || !self.session.is_active() || self.review.is_some() {
            return self.advisor.rest(context);
        }
        let finding = self.advisor.consult(self.session.game(), context);
        if self.advisor.hint().is_some() {
            self.session.count_hint(context);
        }
        match finding {
            Some(Finding::Review(review)) => self.show_review(review, context),
            Some(Finding::Win) => {
                self.session.mark_shown();
                self.start_autoplay(Purpose::ShowMe, context);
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
                let finish = context.button("finish", "solve", SpiderAction::Finish);
                context.notices.offer(context.words.say("can-finish"), finish);
            }
            Some(Finding::CanFinish) | None => {}
        }
    }

    pub(super) fn show_review(&mut self, review: Review, context: &mut Context) {
        let step = Step::Visit(review.moves());
        self.review = Some(review).filter(|review| !review.is_over());
        self.apply_step(step, context);
        if let Some(review) = &self.review {
            review.announce(self.session.game(), context);
        }
    }

    pub(super) fn ask(&mut self, question: Question, context: &mut Context) {
        if question == Question::Review {
            self.session.give_up(context);
        }
        self.session.count_hint(context);
        self.review = None;
        self.advisor.ask(question, context);
        self.consult(context);
    }

    pub(super) fn play_hint(&mut self, context: &mut Context) {
        let Some(step) = self.advisor.hint().map(Hint::step) else { return };
        self.play(Step::Play(step), context);
        if self.advisor.hint().is_some() {
            self.autoplay =
                Some(Autoplay::new(Purpose::Plan, context.now).after(step, context.now));
        }
    }

    pub(super) fn start_autoplay(&mut self, purpose: Purpose, context: &mut Context) {
        self.autoplay = Some(Autoplay::new(purpose, context.now));
        context.notices.dismiss();
    }

    /// Makes autoplay's next move if it is due, and schedules a wake-up for the one after.
    pub(super) fn advance_autoplay(&mut self, context: &mut Context) {
        if let Some(autoplay) = self.autoplay.filter(|autoplay| autoplay.due() <= context.now) {
            let step = match autoplay.purpose() {
                Purpose::Plan => self.advisor.hint().map(Hint::step),
                _ => self.advisor.winning_move(self.session.game(), context),
            };
            self.autoplay = step.map(|step| autoplay.after(step, context.now));
            if !step.is_some_and(|step| self.apply_step(Step::Play(step), context)) {
                self.autoplay = None;
            } else if self.autoplay.is_some() && autoplay.purpose() == Purpose::ShowMe {
                context.tell("showing");
            } else if autoplay.purpose() == Purpose::Plan && self.advisor.hint().is_none() {
                self.autoplay = None;
            }
        }
        if let Some(autoplay) = self.autoplay {
            context.wake_at(autoplay.due());
        }
    }
}
