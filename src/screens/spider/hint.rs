//! A hint that is showing, and its words.

use super::speech;
use crate::screens::context::Context;
use crate::screens::words::Words;
use crate::spider::coach::{self, Plan, Reason, Sight};
use crate::spider::{Move, Table};

#[derive(Clone, Debug, PartialEq)]
pub struct Hint {
    /// What is left of it to play.
    plan: Plan,
    source: HintSource,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum HintSource {
    /// It knows that the move leads to a win.
    Solver,
    /// The place of this plan among the coach's, from 0 for the best.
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

    /// The rest of the plan, if this was its next move and not its last.
    pub fn after(mut self, step: Move) -> Option<Hint> {
        (self.plan.remove(0) == step && !self.plan.is_empty()).then_some(self)
    }

    /// Says who gives it, and why.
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

    /// Such as "this plan of 3 moves joins a run and turns a card".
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
