//! Hints, and the answers to the player's questions. It keeps the solver on what is not yet known.

use super::action::{Question, SpiderAction};
use super::knowledge::{Knowledge, Known, LastWinnable};
use super::speech;
use crate::scene::Millis;
use crate::screens::context::Context;
use crate::spider::{Game, Move, Table, Verdict};

/// How long the solver may think about the present position.
const PATIENCE: Millis = 20_000;
/// The same for each earlier one.
const REWIND_PATIENCE: Millis = 3000;
/// A hint does not lead back to any of this many.
const REMEMBERED_POSITIONS: usize = 1000;

#[derive(Debug, Default)]
pub struct Advisor {
    knowledge: Knowledge,
    question: Option<Question>,
    hint: Option<Hint>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Hint {
    pub step: Move,
    pub wins: bool,
    /// How many moves stood when it was given.
    pub moves: usize,
}

/// What the advisor has found that the screen must act on.
pub enum Finding {
    /// The win that the player asked to be shown.
    Win,
    /// The position to take the game back to.
    LastWinnable { moves: usize },
    /// Nothing is hidden any more, and the game can be won.
    CanFinish,
}

impl Advisor {
    pub fn hint(&self) -> Option<Hint> {
        self.hint
    }

    pub fn winning_move(&self, game: &Game) -> Option<Move> {
        self.knowledge.winning_move(game.table())
    }

    pub fn show_hint(&mut self, game: &Game, context: &mut Context) {
        let (winning, moves) = (self.winning_move(game), game.moves().len());
        let step = winning.or_else(|| {
            let mut earlier: Vec<_> =
                game.positions_from(moves.saturating_sub(REMEMBERED_POSITIONS)).collect();
            earlier.pop();
            game.table().best_visible_move(game.relaxed, &earlier)
        });
        self.hint = step.map(|step| Hint { step, wins: winning.is_some(), moves });
        if let Some(step @ Move::Shift { .. }) = step {
            context.narrate(speech::proposal(step, game.table(), &context.words));
        }
        match self.hint {
            Some(Hint { step: Move::Deal, .. }) => offer_hint("hint-deal", context),
            Some(Hint { wins: true, .. }) => offer_hint("hint-wins", context),
            Some(_) => offer_hint("hint-visible", context),
            None => offer_rewind("no-useful-move", context),
        }
    }

    /// A hint that was given before the solver answered gives way to one that wins.
    pub fn improve_hint(&mut self, game: &Game, context: &mut Context) {
        if self.hint.is_some_and(|hint| !hint.wins) && self.winning_move(game).is_some() {
            self.show_hint(game, context);
        }
    }

    /// Brings a hint back if a click has sent its cards to another column, from which they can be
    /// walked on to the right one.
    pub fn keep_hint_after_click(&mut self, hint: Hint, game: &Game, context: &mut Context) {
        if let Move::Shift { from, to, cards } = hint.step
            && let Some(&Move::Shift { from: source, to: landed, cards: count }) =
                game.moves().last()
            && (from, cards) == (source, count)
            && to != landed
            && game.table().check(Move::Shift { from: landed, to, cards }, false).is_ok()
        {
            self.hint = Some(hint);
            offer_hint("hint-walk", context);
        }
    }

    pub fn follow_move(&mut self) {
        (self.hint, self.question) = (None, None);
    }

    /// For another game, or other rules.
    pub fn start_afresh(&mut self, context: &mut Context) {
        self.knowledge.stop_search(context);
        *self = Advisor::default();
    }

    pub fn learn(&mut self, table: Table, relaxed: bool, verdict: Verdict) {
        self.knowledge.learn(table, relaxed, verdict);
    }

    pub fn ask(&mut self, question: Question, context: &mut Context) {
        self.knowledge.forget_doubts();
        self.question = Some(question);
        context.notices.offer(
            context.words.say("thinking"),
            context.button("stop", "close", SpiderAction::Stop),
        );
    }

    pub fn drop_question(&mut self, context: &mut Context) {
        self.question = None;
        context.notices.dismiss();
    }

    /// For when the solver will not answer. The next move or question starts it again.
    pub fn give_up_search(&mut self, context: &mut Context) {
        self.knowledge.forget_search();
        if self.question.is_some() {
            self.drop_question(context);
        }
    }

    pub fn rest(&mut self, context: &mut Context) {
        self.knowledge.stop_search(context);
    }

    /// Answers the player's question if that is now possible, and otherwise searches on.
    pub fn consult(&mut self, game: &Game, context: &mut Context) -> Option<Finding> {
        let table = game.table();
        if self.question == Some(Question::Rewind) {
            return self.rewind(game, context);
        }
        let Some(known) = self.knowledge.about(table) else {
            self.knowledge.search(table, game.relaxed, PATIENCE, context);
            return None;
        };
        self.knowledge.stop_search(context);
        let is_open =
            table.stock().is_empty() && table.columns().iter().all(|column| column.face_down == 0);
        match (self.question.take(), known) {
            (Some(Question::ShowMe), Known::Won(_)) => return Some(Finding::Win),
            (None, Known::Won(_)) if is_open => return Some(Finding::CanFinish),
            (Some(_), Known::Won(_)) => {
                let hint = context.button("hint-next", "hint", SpiderAction::Hint);
                context.notices.offer(context.words.say("can-be-won"), hint);
            }
            (Some(_), Known::Lost) => offer_rewind("cannot-be-won", context),
            (Some(_), Known::Unsure) => offer_rewind("no-win-found", context),
            (None, _) => {}
        }
        None
    }

    fn rewind(&mut self, game: &Game, context: &mut Context) -> Option<Finding> {
        match self.knowledge.last_winnable(game) {
            LastWinnable::Needs(table) => {
                self.knowledge.search(&table, game.relaxed, REWIND_PATIENCE, context)
            }
            LastWinnable::After { moves } => return Some(Finding::LastWinnable { moves }),
            LastWinnable::Never => {
                self.question = None;
                context.tell("never-winnable");
            }
        }
        None
    }
}

fn offer_hint(text: &str, context: &mut Context) {
    context.notices.offer(
        context.words.say(text),
        context.button("play-hint", "play", SpiderAction::PlayHint),
    );
}

/// Gives bad news, with the way back to where the game could be won.
pub fn offer_rewind(news: &str, context: &mut Context) {
    context
        .notices
        .offer(context.words.say(news), context.button("rewind", "rewind", Question::Rewind));
}
