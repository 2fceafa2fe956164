//! A hint that is being shown to the player, one move at a time.

use super::action::CardAction;
use super::wording;
use crate::games::cards::rules::{Board, Move, Plan, Position};
use crate::games::cards::table::speech;
use crate::ui::Context;
use crate::ui::widgets::Control;

#[derive(Clone, Debug, PartialEq)]
pub struct Hint {
    plan: Plan,
    /// How many of the plan's moves have been played. At least one has not.
    done: usize,
    source: HintSource,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum HintSource {
    /// The solver, which sees the hidden cards, has found that the move leads to a win.
    Solver,
    /// The coach, which sees only what the player sees. `rank` is 0 for its best plan, 1 for the
    /// next best, and so on.
    Coach { rank: usize },
    /// The coach, in a review. The solver does not replace such a hint with its own.
    Review,
}

impl Hint {
    pub fn new(plan: Plan, source: HintSource) -> Hint {
        Hint { plan, done: 0, source }
    }

    /// The moves that remain to be played.
    pub fn plan(&self) -> &[Move] {
        &self.plan[self.done..]
    }

    pub fn step(&self) -> Move {
        self.plan[self.done]
    }

    pub fn source(&self) -> HintSource {
        self.source
    }

    /// The hint that remains after `step` is played. `None` if `step` departs from the plan or
    /// completes it.
    pub fn after(self, step: Move) -> Option<Hint> {
        (self.step() == step && self.plan().len() > 1).then(|| Hint { done: self.done + 1, ..self })
    }

    /// The hint as it was before its last move was played. `None` if none has been.
    pub fn before(&self) -> Option<Hint> {
        Some(Hint { done: self.done.checked_sub(1)?, ..self.clone() })
    }

    /// Shows the notice that explains the next move, and speaks where the cards go from and to.
    /// `shown` is `table` as it is on screen.
    pub fn announce<T: Position>(&self, table: &T, shown: &Board, context: &mut Context) {
        if self.step() != Move::Deal {
            context.narrate(speech::proposal(self.step(), shown, &context.words));
        }
        let (words, count) = (&context.words, self.plan.len());
        let advice = ("advice", wording::advice(table, shown, self.plan(), words).into());
        let mut text = match self.source {
            HintSource::Solver => words.fill("hint-solver", [advice]),
            HintSource::Review => words.fill("hint-coach", [("rank", 1.into()), advice]),
            HintSource::Coach { rank } => {
                words.fill("hint-coach", [("rank", (rank + 1).into()), advice])
            }
        };
        let play = context.button("play-hint", "play", CardAction::PlayHint);
        let buttons = if count == 1 {
            vec![play]
        } else {
            let place = [("number", (self.done + 1).into()), ("count", count.into())];
            text = format!("{text} {}", words.fill("hint-count-moves", place));
            vec![
                context.button("hint-on", "onward", CardAction::HintOn),
                context.button("hint-back", "back", CardAction::HintBack).enabled(self.done > 0),
                Control { label: words.say("play-all"), ..play },
            ]
        };
        context.notices.offer_several(text, buttons);
    }
}
