//! Hints, and the answers to the player's questions. It keeps the solver and the coach on what is
//! not yet known.

use super::action::{Question, SpiderAction};
use super::coaching::Coaching;
use super::hint::{Hint, HintSource};
use super::knowledge::{Knowledge, Known, LastWinnable};
use super::review::Review;
use crate::scene::Millis;
use crate::screens::context::Context;
use crate::screens::outcome::Advice;
use crate::spider::{Game, Move, Table, Verdict};

/// How long the solver may think about the present position.
const PATIENCE: Millis = 20_000;
/// The same for each earlier one.
const REWIND_PATIENCE: Millis = 3000;

#[derive(Debug, Default)]
pub struct Advisor {
    knowledge: Knowledge,
    coaching: Coaching,
    question: Option<Question>,
    /// The place among the coach's plans of the hint that is waited for.
    wanted: Option<usize>,
    hint: Option<Hint>,
    /// The player has been told that this position leads nowhere.
    is_dead_end: bool,
}

/// What the advisor has found that the screen must act on.
pub enum Finding {
    /// The win that the player asked to be shown.
    Win,
    /// The position to take the game back to.
    LastWinnable {
        moves: usize,
    },
    /// Nothing is hidden any more, and the game can be won.
    CanFinish,
    Review(Review),
}

impl Advisor {
    pub fn hint(&self) -> Option<&Hint> {
        self.hint.as_ref()
    }

    pub fn winning_move(&self, game: &Game, context: &Context) -> Option<Move> {
        self.knowledge.winning_move(game.table()).filter(|_| may_solve(game, context))
    }

    /// Asked again, the coach gives its next best plan. Consult to have it shown.
    pub fn want_hint(&mut self, game: &Game) {
        let plans = self.coaching.plans(game.table()).unwrap_or_default();
        let shown =
            plans.iter().position(|plan| self.hint().is_some_and(|hint| hint.plan() == plan));
        self.wanted = Some(shown.map_or(0, |rank| (rank + 1) % plans.len()));
    }

    /// A plan stays while the player follows it. `step` is `None` for a step back or forward.
    pub fn follow_move(&mut self, step: Option<Move>, game: &Game, context: &mut Context) {
        (self.wanted, self.question, self.is_dead_end) = (None, None, false);
        if let Some(rest) = self.hint.take().zip(step).and_then(|(hint, step)| hint.after(step)) {
            self.show(rest, game, context);
        }
    }

    /// For another game, other rules or another source of hints.
    pub fn start_afresh(&mut self, context: &mut Context) {
        self.rest(context);
        *self = Advisor::default();
    }

    pub fn learn(&mut self, table: Table, relaxed: bool, verdict: Verdict) {
        self.knowledge.learn(table, relaxed, verdict);
    }

    pub fn hear(&mut self, Advice { job, plans, remarks }: Advice) {
        self.coaching.learn(job, plans, remarks);
    }

    pub fn ask(&mut self, question: Question, context: &mut Context) {
        self.knowledge.forget_doubts();
        (self.question, self.wanted, self.hint) = (Some(question), None, None);
        context.notices.offer(
            context.words.say("thinking"),
            context.button("stop", "close", SpiderAction::Stop),
        );
    }

    pub fn drop_question(&mut self, context: &mut Context) {
        self.question = None;
        context.notices.dismiss();
    }

    /// For when no answer will come. The next move or question asks again.
    pub fn give_up_search(&mut self, context: &mut Context) {
        self.knowledge.forget_search();
        self.coaching.stop(context);
        self.wanted = None;
        if self.question.is_some() {
            self.drop_question(context);
        }
    }

    pub fn rest(&mut self, context: &mut Context) {
        self.knowledge.stop_search(context);
        self.coaching.stop(context);
    }

    /// Gives the player what they are waiting for if that is now possible, and otherwise searches on.
    pub fn consult(&mut self, game: &Game, context: &mut Context) -> Option<Finding> {
        if let Some(question @ (Question::Rewind | Question::Review)) = self.question {
            return self.look_back(question, game, context);
        }
        self.consult_for_hint(game, context);
        if may_solve(game, context) {
            return self.consult_solver(game, context);
        }
        self.knowledge.stop_search(context);
        None
    }

    /// A dead end is a position with no hint, so the notice of one and Hint always agree.
    fn consult_for_hint(&mut self, game: &Game, context: &mut Context) {
        let winning = self.winning_move(game, context);
        let plans = self.coaching.plans(game.table());
        let is_coached = context.settings.coach && plans.is_none_or(|plans| !plans.is_empty());
        if let Some(step) = winning.filter(|_| !is_coached) {
            let is_second_best =
                self.hint().is_some_and(|hint| hint.source() != HintSource::Solver);
            if self.wanted.take().is_some() || is_second_best {
                self.show(Hint::new(vec![step], HintSource::Solver), game, context);
            } else if std::mem::take(&mut self.is_dead_end) {
                context.notices.dismiss();
            }
            return;
        }
        let Some(plans) = plans else {
            let may_be_dead_end = game.table().stock().is_empty() && self.hint.is_none();
            if self.wanted.is_some() || may_be_dead_end {
                self.coaching.ask_for_plans(game, context);
            }
            return;
        };
        match self.wanted.take() {
            Some(rank) if rank < plans.len() => {
                self.show(Hint::new(plans[rank].clone(), HintSource::Coach { rank }), game, context)
            }
            None if !plans.is_empty() || self.is_dead_end || self.question.is_some() => {}
            _ => {
                self.is_dead_end = true;
                offer_way_on("no-moves", context);
            }
        }
    }

    fn show(&mut self, hint: Hint, game: &Game, context: &mut Context) {
        let text = hint.announce(game.table(), context);
        context.notices.offer(text, context.button("play-hint", "play", SpiderAction::PlayHint));
        (self.hint, self.is_dead_end) = (Some(hint), false);
    }

    fn consult_solver(&mut self, game: &Game, context: &mut Context) -> Option<Finding> {
        let table = game.table();
        let Some(known) = self.knowledge.about(table) else {
            self.knowledge.search(table, game.relaxed, PATIENCE, context);
            return None;
        };
        self.knowledge.stop_search(context);
        let question = self.question.take();
        match (question, known) {
            (Some(Question::ShowMe), Known::Won(_)) => return Some(Finding::Win),
            (None, Known::Won(_)) if table.unseen() == 0 => return Some(Finding::CanFinish),
            (Some(_), Known::Won(_)) => {
                let hint = context.button("hint-next", "hint", SpiderAction::Hint);
                context.notices.offer(context.words.say("can-be-won"), hint);
            }
            (Some(_), Known::Lost) => offer_way_on("cannot-be-won", context),
            (Some(_), Known::Unsure) => offer_way_on("no-win-found", context),
            (None, _) => {}
        }
        // Lest the coach's answer, coming later, replace this one.
        self.is_dead_end |= question.is_some() && !matches!(known, Known::Won(_));
        None
    }

    fn look_back(
        &mut self,
        question: Question,
        game: &Game,
        context: &mut Context,
    ) -> Option<Finding> {
        if question == Question::Review {
            self.coaching.ask_for_remarks(game, context);
        }
        let last_winnable = match self.knowledge.last_winnable(game) {
            LastWinnable::Needs(table) => {
                self.knowledge.search(&table, game.relaxed, REWIND_PATIENCE, context);
                return None;
            }
            LastWinnable::After { moves } => Some(moves),
            LastWinnable::Never => None,
        };
        if question == Question::Review {
            let chance = |moves| Some((moves, self.knowledge.winning_move(&game.position(moves))?));
            let review =
                Review::new(game, self.coaching.remarks(game)?, last_winnable.and_then(chance));
            return Some(Finding::Review(review));
        }
        if last_winnable.is_none() {
            self.question = None;
            context.tell("never-winnable");
        }
        last_winnable.map(|moves| Finding::LastWinnable { moves })
    }
}

/// A player who has chosen the coach hears nothing from the solver while any card is unseen.
fn may_solve(game: &Game, context: &Context) -> bool {
    !context.settings.coach || game.table().unseen() == 0
}

/// Gives bad news, with the review or the way back to where the game could be won.
fn offer_way_on(news: &str, context: &mut Context) {
    let way = match context.settings.coach {
        true => context.button("review", "eye", Question::Review),
        false => context.button("rewind", "rewind", Question::Rewind),
    };
    context.notices.offer(context.words.say(news), way);
}
