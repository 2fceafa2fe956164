//! What the coach has said about the present position, and about the game so far.

use crate::screens::context::Context;
use crate::screens::effect::{CoachJob, Effect};
use crate::spider::coach::{Plan, Remark, Sight};
use crate::spider::{Game, Table};

#[derive(Debug, Default)]
pub struct Coaching {
    asked: Option<CoachJob>,
    plans: Option<(Sight, Vec<Plan>)>,
    remarks: Option<(Box<Game>, Vec<Remark>)>,
}

impl Coaching {
    /// Best first. `None` until the coach has answered.
    pub fn plans(&self, table: &Table) -> Option<&[Plan]> {
        let (sight, plans) = self.plans.as_ref()?;
        (*sight == Sight::of(table)).then_some(plans)
    }

    pub fn remarks(&self, game: &Game) -> Option<&[Remark]> {
        let (reviewed, remarks) = self.remarks.as_ref()?;
        (reviewed.moves() == game.moves()).then_some(remarks)
    }

    pub fn ask_for_plans(&mut self, game: &Game, context: &mut Context) {
        if self.plans(game.table()).is_none() {
            let sight = Box::new(Sight::of(game.table()));
            self.ask(CoachJob::Plans { sight, relaxed: game.relaxed }, context);
        }
    }

    pub fn ask_for_remarks(&mut self, game: &Game, context: &mut Context) {
        if self.remarks(game).is_none() {
            self.ask(CoachJob::Review(Box::new(game.clone())), context);
        }
    }

    fn ask(&mut self, job: CoachJob, context: &mut Context) {
        if self.asked.as_ref() != Some(&job) {
            self.asked = Some(job.clone());
            context.request(Effect::Coach(Some(job)));
        }
    }

    /// An answer to any but the latest question is dropped.
    pub fn learn(&mut self, job: CoachJob, plans: Vec<Plan>, remarks: Vec<Remark>) {
        match self.asked.take_if(|asked| *asked == job) {
            Some(CoachJob::Plans { sight, .. }) => self.plans = Some((*sight, plans)),
            Some(CoachJob::Review(game)) => self.remarks = Some((game, remarks)),
            None => {}
        }
    }

    pub fn stop(&mut self, context: &mut Context) {
        if self.asked.take().is_some() {
            context.request(Effect::Coach(None));
        }
    }
}
