//! Gives hints and answers the player's questions, starting background searches when an answer is
//! not yet known. There are two sources of advice: the solver, which sees the hidden cards and
//! searches for a win, and the coach, which sees only what the player sees.

use super::action::{CardAction, Question};
use super::coaching::Coaching;
use super::hint::{Hint, HintSource};
use super::knowledge::{Knowledge, Known, LastWinnable};
use super::review::Review;
use crate::games::cards::jobs::{Advice, Advised, Solved};
use crate::games::cards::rules::{Board, Game, Move, Position};
use crate::scene::Millis;
use crate::ui::Context;
use crate::ui::widgets::Control;

/// How long the solver may think about the present position.
const SEARCH_TIME: Millis = 20_000;
/// How long the solver may think about each earlier position, when looking for the last one that
/// could be won.
const REWIND_SEARCH_TIME: Millis = 3000;

pub struct Advisor<T: Advised> {
    knowledge: Knowledge,
    coaching: Coaching<T>,
    question: Option<Question>,
    /// Set while the player is waiting for a hint. The number says which of the coach's plans to
    /// show, with 0 for the best.
    wanted_hint: Option<usize>,
    hint: Option<Hint>,
    /// Whether the player has been told that this position has no useful move or no known win.
    is_dead_end: bool,
}

/// What the advisor has found that the screen must act on.
pub enum Finding {
    /// The solver has found the win that the player asked to be shown.
    Win,
    /// The game should be rewound to its last winnable position, which is after this many moves.
    LastWinnable {
        moves: usize,
    },
    /// Nothing is hidden any more, and the game can be won.
    CanFinish,
    Review(Review),
}

impl<T: Advised> Advisor<T> {
    pub fn new() -> Self {
        let (knowledge, question, wanted_hint, hint, is_dead_end) = Default::default();
        Advisor { knowledge, coaching: Coaching::new(), question, wanted_hint, hint, is_dead_end }
    }

    pub fn hint(&self) -> Option<&Hint> {
        self.hint.as_ref()
    }

    pub fn winning_move(&self, game: &Game<T>, context: &Context) -> Option<Move> {
        self.knowledge.winning_move(game.table()).filter(|_| may_solve(game, context))
    }

    /// Records that the player wants a hint, which `consult` will then show. If one of the coach's
    /// plans is already showing, the next best is wanted.
    pub fn want_hint(&mut self, game: &Game<T>) {
        let plans = self.coaching.plans(game.table()).unwrap_or_default();
        let shown =
            plans.iter().position(|plan| self.hint().is_some_and(|hint| hint.plan() == plan));
        self.wanted_hint = Some(shown.map_or(0, |rank| (rank + 1) % plans.len()));
    }

    /// Drops any pending request after the position changes. A hint stays on screen if `step` was
    /// its next move and more remain. `step` is `None` for other changes, such as undo and redo.
    pub fn follow_move(&mut self, step: Option<Move>, game: &Game<T>, context: &mut Context) {
        (self.wanted_hint, self.question, self.is_dead_end) = (None, None, false);
        if let Some(rest) = self.hint.take().zip(step).and_then(|(hint, step)| hint.after(step)) {
            self.show(rest, game, context);
        }
    }

    /// Forgets everything. Call this when the game, the rules or the source of hints changes.
    pub fn reset(&mut self, context: &mut Context) {
        self.rest(context);
        *self = Advisor::new();
    }

    pub fn learn(&mut self, Solved { table, relaxed, verdict }: Solved<T>) {
        self.knowledge.learn(*table, relaxed, verdict);
    }

    pub fn receive_advice(&mut self, advice: Advice<T>) {
        self.coaching.learn(advice);
    }

    pub fn ask(&mut self, question: Question, context: &mut Context) {
        self.knowledge.forget_unsure();
        (self.question, self.wanted_hint, self.hint) = (Some(question), None, None);
        context.notices.offer(
            context.words.say("thinking"),
            context.button("stop", "close", CardAction::Stop),
        );
    }

    pub fn drop_question(&mut self, context: &mut Context) {
        self.question = None;
        context.notices.dismiss();
    }

    /// Stops waiting for the solver and the coach, after a fault means that no answer will come.
    /// The next move or question starts a new search.
    pub fn give_up_search(&mut self, context: &mut Context) {
        self.knowledge.forget_search();
        self.coaching.stop(context);
        self.wanted_hint = None;
        if self.question.is_some() {
            self.drop_question(context);
        }
    }

    pub fn rest(&mut self, context: &mut Context) {
        self.knowledge.stop_search(context);
        self.coaching.stop(context);
    }

    /// Answers the player's pending request if the answer is known, and otherwise starts or
    /// continues the search for it. Returns a finding if the screen has to act on the answer.
    pub fn consult(&mut self, game: &Game<T>, context: &mut Context) -> Option<Finding> {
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

    /// Shows the hint that the player is waiting for, or reports that no useful move is left. That
    /// report is made only when there is no hint to give, so it never contradicts the Hint button.
    fn consult_for_hint(&mut self, game: &Game<T>, context: &mut Context) {
        let winning = self.winning_move(game, context);
        let plans = self.coaching.plans(game.table());
        let is_coached =
            context.settings().cards().coach && plans.is_none_or(|plans| !plans.is_empty());
        if let Some(step) = winning.filter(|_| !is_coached) {
            let has_coach_stood_in =
                self.hint().is_some_and(|hint| matches!(hint.source(), HintSource::Coach { .. }));
            self.coaching.stop(context);
            if self.wanted_hint.take().is_some() || has_coach_stood_in {
                self.show(Hint::new(vec![step], HintSource::Solver), game, context);
            } else if std::mem::take(&mut self.is_dead_end) {
                context.notices.dismiss();
            }
            return;
        }
        let Some(plans) = plans else {
            // The coach thinks after every move, so that its hint is ready when it is asked for. It
            // rests only while the player is following one of its plans.
            if self.wanted_hint.is_some() || self.hint.is_none() {
                self.coaching.ask_for_plans(game, context);
            }
            return;
        };
        match self.wanted_hint.take() {
            Some(rank) if rank < plans.len() => {
                self.show(Hint::new(plans[rank].clone(), HintSource::Coach { rank }), game, context)
            }
            None if !plans.is_empty() || self.is_dead_end || self.question.is_some() => {}
            _ => {
                self.is_dead_end = true;
                report_dead_end("no-moves", game, context);
            }
        }
    }

    pub fn show(&mut self, hint: Hint, game: &Game<T>, context: &mut Context) {
        self.show_on(hint, game, &game.table().board(), context);
    }

    /// Like `show`, for a table that is shown as `board`, with fewer columns than the game has.
    pub fn show_on(&mut self, hint: Hint, game: &Game<T>, board: &Board, context: &mut Context) {
        hint.announce(game.table(), board, context);
        (self.hint, self.is_dead_end) = (Some(hint), false);
    }

    fn consult_solver(&mut self, game: &Game<T>, context: &mut Context) -> Option<Finding> {
        let table = game.table();
        let Some(known) = self.knowledge.about(table) else {
            self.knowledge.search(table, game.relaxed, SEARCH_TIME, context);
            return None;
        };
        self.knowledge.stop_search(context);
        let question = self.question.take();
        match (question, known) {
            (Some(Question::ShowMe), Known::Won(_)) => return Some(Finding::Win),
            (None, Known::Won(_)) if table.unseen() == 0 => return Some(Finding::CanFinish),
            (Some(_), Known::Won(_)) => {
                let hint = context.button("hint-next", "hint", CardAction::Hint);
                context.notices.offer(context.words.say("can-be-won"), hint);
            }
            (Some(_), Known::Lost) => report_dead_end("cannot-be-won", game, context),
            (Some(_), Known::Unsure) => report_dead_end("no-win-found", game, context),
            (None, _) => {}
        }
        // If the player has just been told that no win was found, record that, so that a later "no
        // moves" notice from the coach does not replace the message.
        self.is_dead_end |= question.is_some() && !matches!(known, Known::Won(_));
        None
    }

    /// Works on a rewind or a review, both of which need the game's last winnable position. Returns
    /// `None` while a search is still running, or if a rewind finds no such position.
    fn look_back(
        &mut self,
        question: Question,
        game: &Game<T>,
        context: &mut Context,
    ) -> Option<Finding> {
        if question == Question::Review {
            self.coaching.ask_for_remarks(game, context);
        }
        let last_winnable = match self.knowledge.last_winnable(game) {
            LastWinnable::Needs(table) => {
                self.knowledge.search(&*table, game.relaxed, REWIND_SEARCH_TIME, context);
                return None;
            }
            LastWinnable::After { moves } => Some(moves),
            LastWinnable::Never => None,
        };
        if question == Question::Review {
            let with_winning_move =
                |moves| Some((moves, self.knowledge.winning_move(&game.position(moves))?));
            let review = Review::new(
                game,
                self.coaching.remarks(game)?,
                last_winnable.and_then(with_winning_move),
            );
            self.question = None;
            return Some(Finding::Review(review));
        }
        if last_winnable.is_none() {
            self.question = None;
            offer_fresh_start("never-winnable", Vec::new(), game, context);
        }
        last_winnable.map(|moves| Finding::LastWinnable { moves })
    }
}

/// Whether the solver may advise on this position. A player who has chosen the coach gets nothing
/// from the solver while any card is hidden.
fn may_solve(game: &Game<impl Position>, context: &Context) -> bool {
    !context.settings().cards().coach || game.table().unseen() == 0
}

/// Shows the message with the id `news`. Its main button starts a review if the player has chosen the
/// coach, and otherwise rewinds to the last winnable position.
fn report_dead_end(news: &str, game: &Game<impl Position>, context: &mut Context) {
    let way = match context.settings().cards().coach {
        true => context.button("review", "eye", Question::Review),
        false => context.button("rewind", "rewind", Question::Rewind),
    };
    offer_fresh_start(news, vec![way], game, context);
}

/// Shows the message with the id `news`, with `buttons` and those for a retry and a new game.
pub fn offer_fresh_start(
    news: &str,
    mut buttons: Vec<Control>,
    game: &Game<impl Position>,
    context: &mut Context,
) {
    buttons.push(context.button("play-again", "new", CardAction::NewGame));
    buttons.extend(
        game.can_undo().then(|| context.button("try-again", "restart", CardAction::Restart)),
    );
    context.notices.offer_several(context.words.say(news), buttons);
}
