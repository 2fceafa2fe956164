//! Sends jobs to the coach, and caches its answers: plans for the current position, and remarks on
//! the game so far. The coach is the source of hints that sees only what the player sees.

use crate::games::cards::jobs::{Advice, Advised, CoachJob};
use crate::games::cards::rules::{Game, Plan, Remark, STOCK};
use crate::protocol::Queue;
use crate::ui::Context;

pub struct Coaching<T: Advised> {
    /// The job that is waiting for an answer.
    asked: Option<CoachJob<T>>,
    plans: Option<(Box<T>, Vec<Plan>)>,
    remarks: Option<(Box<Game<T>>, Vec<Remark>)>,
}

impl<T: Advised> Coaching<T> {
    pub fn new() -> Self {
        Coaching { asked: None, plans: None, remarks: None }
    }

    /// The coach's plans for this position, best first. `None` until the coach has answered.
    pub fn plans(&self, table: &T) -> Option<&[Plan]> {
        let (known, plans) = self.plans.as_ref()?;
        (**known == *table).then_some(plans)
    }

    pub fn remarks(&self, game: &Game<T>) -> Option<&[Remark]> {
        let (reviewed, remarks) = self.remarks.as_ref()?;
        (reviewed.moves() == game.moves()).then_some(remarks)
    }

    pub fn ask_for_plans(&mut self, game: &Game<T>, context: &mut Context) {
        if self.plans(game.table()).is_none() {
            let table = Box::new(game.table().clone());
            // This is never true in Spider, whose `height` is 0 for every pile but a column.
            let is_stock_new = game.positions_from(0).all(|table| table.height(STOCK) > 0);
            self.ask(CoachJob::Plans { table, relaxed: game.relaxed, is_stock_new }, context);
        }
    }

    pub fn ask_for_remarks(&mut self, game: &Game<T>, context: &mut Context) {
        if self.remarks(game).is_none() {
            self.ask(CoachJob::Review(Box::new(game.clone())), context);
        }
    }

    fn ask(&mut self, job: CoachJob<T>, context: &mut Context) {
        if self.asked.as_ref() != Some(&job) {
            self.asked = Some(job.clone());
            context.start_job(job);
        }
    }

    /// Stores the coach's answer, unless it is not to the latest request.
    pub fn learn(&mut self, Advice { job, plans, remarks }: Advice<T>) {
        match self.asked.take_if(|asked| *asked == job) {
            Some(CoachJob::Plans { table, .. }) => self.plans = Some((table, plans)),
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
