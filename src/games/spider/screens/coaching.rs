//! Sends jobs to the coach, and caches its answers: plans for the current position, and remarks on
//! the game so far. The coach is the source of hints that sees only what the player sees.

use crate::games::spider::jobs::CoachJob;
use crate::games::spider::rules::coach::{Plan, Remark, Sight};
use crate::games::spider::rules::{Game, Table};
use crate::protocol::Queue;
use crate::ui::Context;

#[derive(Debug, Default)]
pub struct Coaching {
    /// The job that is waiting for an answer.
    asked: Option<CoachJob>,
    plans: Option<(Sight, Vec<Plan>)>,
    remarks: Option<(Box<Game>, Vec<Remark>)>,
}

impl Coaching {
    /// The coach's plans for this position, best first. `None` until the coach has answered.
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
            context.start_job(job);
        }
    }

    /// Stores the coach's answer to `job`. The answer is dropped unless `job` is the latest
    /// request.
    pub fn learn(&mut self, job: CoachJob, plans: Vec<Plan>, remarks: Vec<Remark>) {
        match self.asked.take_if(|asked| *asked == job) {
            Some(CoachJob::Plans { sight, .. }) => self.plans = Some((*sight, plans)),
            Some(CoachJob::Review(game)) => self.remarks = Some((game, remarks)),
            None => {}
        }
    }

    pub fn stop(&mut self, context: &mut Context) {
        if self.asked.take().is_some() {
            context.stop_jobs(Queue::Hints);
        }
    }
}
