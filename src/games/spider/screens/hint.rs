//! A hint that is being shown to the player, and the text that explains it.

use super::speech;
use crate::games::spider::rules::coach::{self, Plan, Reason, Sight};
use crate::games::spider::rules::{Move, Table};
use crate::ui::Context;
use crate::words::Words;

#[derive(Clone, Debug, PartialEq)]
pub struct Hint {
    /// The moves that remain to be played. Never empty.
    plan: Plan,
    source: HintSource,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum HintSource {
    /// The solver, which sees the hidden cards, has found that the move leads to a win.
    Solver,
    /// The coach, which sees only what the player sees. `rank` is 0 for its best plan, 1 for the
    /// next best, and so on.
    Coach { rank: usize },
}

impl Hint {
    pub fn new(plan: Plan, source: HintSource) -> Hint {
        Hint { plan, source }
    }

    pub fn plan(&self) -> &[Move] {
        &self.plan
    }

    pub fn step(&self) -> Move {
        self.plan[0]
    }

    pub fn source(&self) -> HintSource {
        self.source
    }

    /// The hint that remains after `step` is played. `None` if `step` departs from the plan or
    /// completes it.
    pub fn after(mut self, step: Move) -> Option<Hint> {
        (self.plan.remove(0) == step && !self.plan.is_empty()).then_some(self)
    }

    /// Speaks the hint's next move, unless it is a deal. Returns the text for the hint's notice,
    /// which says where the hint comes from and why it is good.
    pub fn announce(&self, table: &Table, context: &mut Context) -> String {
        if self.step() != Move::Deal {
            context.narrate(speech::proposal(self.step(), table, &context.words));
        }
        let (words, deals) = (&context.words, self.plan == [Move::Deal]);
        match self.source {
            HintSource::Solver => words.say(if deals { "hint-deal-wins" } else { "hint-wins" }),
            HintSource::Coach { rank: 0 } if deals => words.say("hint-coach-deal"),
            HintSource::Coach { rank } => {
                let plan = self.purpose(table, words).into();
                words.fill("hint-coach", [("rank", (rank + 1).into()), ("plan", plan)])
            }
        }
    }

    /// Says what the plan achieves, such as "this plan of 3 moves joins a run and turns a card".
    pub fn purpose(&self, table: &Table, words: &Words) -> String {
        let name = |reason: Reason| {
            words.say(match reason {
                Reason::JoinsRun => "reason-joins",
                Reason::Tidies => "reason-tidies",
                Reason::FinishesRun => "reason-finishes",
                Reason::EmptiesColumn => "reason-empties",
                Reason::TurnsCard => "reason-turns",
                Reason::FillsColumn => "reason-fills",
                Reason::Deals => "reason-deals",
            })
        };
        let reasons =
            words.list(coach::reasons(&Sight::of(table), &self.plan).into_iter().map(name));
        words.fill("plan-purpose", [("count", self.plan.len().into()), ("reasons", reasons.into())])
    }
}
