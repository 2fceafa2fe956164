//! The review and the lessons, which both set the player's game aside for a while.

use super::CardScreen;
use crate::games::cards::CardGame;
use crate::games::cards::rules::Game;
use crate::games::cards::saves::CardSave;
use crate::games::cards::screens::action::CardAction;
use crate::games::cards::screens::advisor::offer_fresh_start;
use crate::games::cards::screens::hint::{Hint, HintSource};
use crate::games::cards::screens::lessons::{self, OpenLesson};
use crate::games::cards::screens::review::{Moment, Review, STILL_OPEN};
use crate::games::cards::screens::review_page::ReviewPage;
use crate::games::cards::screens::session::{Happened, Keeping, Session, Step};
use crate::ui::Context;

/// The better way at a moment of a review, as a hint.
pub(super) fn better(moment: &Moment) -> Hint {
    let source = if moment.chances.is_some() { HintSource::Review } else { HintSource::Solver };
    Hint::new(moment.turning.better.clone(), source)
}

impl<T: CardGame> CardScreen<T> {
    /// The player's own game, even while a lesson is on the table.
    pub(super) fn own_session(&self) -> &Session<T> {
        self.lesson.as_ref().map_or(&self.session, |lesson| &lesson.waiting)
    }

    /// `None` if the review is over.
    pub(super) fn with_page(
        &self,
        review: Review,
        context: &Context,
    ) -> Option<(Review, ReviewPage)> {
        let page = ReviewPage::new(&review, self.session.game(), context)?;
        Some((review, page))
    }

    pub(super) fn show_review(&mut self, review: Review, context: &mut Context) {
        let (conclusion, can_be_won) = (review.conclusion, review.conclusion == STILL_OPEN);
        self.let_go(context);
        self.tableau.follow(context);
        self.chosen = None;
        self.review = self.with_page(review, context);
        context.notices.dismiss();
        match &self.review {
            Some((_, page)) => context.narrate(page.text.clone()),
            None => {
                let hint =
                    can_be_won.then(|| context.button("hint-next", "hint", CardAction::Hint));
                offer_fresh_start(conclusion, Vec::from_iter(hint), self.session.game(), context)
            }
        }
    }

    /// Handles every action while a review is showing. Returns false if none is.
    pub(super) fn steer_review(&mut self, action: CardAction, context: &mut Context) -> bool {
        let Some((mut review, page)) = self.review.take() else { return false };
        match (action, review.moment()) {
            (CardAction::ReviewNext, _) => review.shown += 1,
            (CardAction::ReviewBack | CardAction::Undo, _) => {
                review.shown = review.shown.saturating_sub(1)
            }
            (CardAction::BackToGame, _) => review.shown = review.moments.len(),
            (CardAction::PlayFromHere | CardAction::PlayHint, Some(moment)) => {
                self.apply_step(Step::GoTo(moment.turning.moves), context);
                self.advisor.show(better(moment), self.session.game(), context);
                return true;
            }
            _ => {
                self.review = Some((review, page));
                return true;
            }
        }
        self.show_review(review, context);
        true
    }

    pub(super) fn start_lesson(&mut self, index: usize, context: &mut Context) {
        let Some(lesson) = T::LESSONS.get(index) else { return };
        let save = CardSave::new(Game::from_position((lesson.start)(), None));
        let mut left = std::mem::replace(&mut self.session, Session::apart(save, Keeping::Nothing));
        self.session.set_active(left.is_active(), context);
        left.set_active(false, context);
        let waiting = self.lesson.take().map_or(left, |lesson| lesson.waiting);
        self.lesson = Some(OpenLesson { index, waiting });
        self.show_other_game(Happened { has_won: false }, context);
    }

    /// Brings the player's own game back, if a lesson is on the table.
    pub(super) fn leave_lessons(&mut self, context: &mut Context) {
        if let Some(OpenLesson { waiting, .. }) = self.lesson.take() {
            let is_active = std::mem::replace(&mut self.session, waiting).is_active();
            self.session.set_relaxed(T::is_relaxed(context.settings()));
            self.session.set_active(is_active, context);
            self.show_other_game(Happened { has_won: false }, context);
        }
    }

    /// `refusal` says why a move could not be made, if one has just been tried.
    pub(super) fn announce_lesson(&self, refusal: Option<String>, context: &mut Context) {
        if let Some(OpenLesson { index, .. }) = self.lesson {
            lessons::announce::<T>(
                index,
                T::LESSONS[index].way_to_goal(self.session.game().table()),
                refusal,
                context,
            );
        }
    }

    /// Shows the next move on the shortest way to the lesson's goal.
    pub(super) fn hint_in_lesson(&mut self, context: &mut Context) {
        let way = self
            .lesson
            .as_ref()
            .and_then(|it| T::LESSONS[it.index].way_to_goal(self.session.game().table()));
        match way.as_deref() {
            Some([step, ..]) => {
                let hint = Hint::new(vec![*step], HintSource::Coach { rank: 0 });
                self.advisor.show_on(hint, self.session.game(), self.tableau.board(), context);
            }
            _ => self.announce_lesson(None, context),
        }
    }
}
