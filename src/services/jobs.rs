//! Runs the games' jobs, with one worker for each queue.

use std::io;
use std::sync::Arc;

use super::outcome_sender::OutcomeSender;
use super::worker::Worker;
use crate::library::Library;
use crate::protocol::{Job, Outcome, Queue};

/// Each queue, with its thread's name and niceness. A higher niceness is a lower priority.
const QUEUES: [(Queue, &str, i32); 7] = [
    (Queue::Pictures, "pictures", 5),
    (Queue::Glimpses, "glimpses", 0),
    (Queue::Saves, "saves", 5),
    (Queue::Exports, "exports", 5),
    (Queue::Hints, "hints", 10),
    (Queue::Searches, "searches", 19),
    (Queue::Painting, "painting", 19),
];

/// An item in a worker's queue. `None` does no work: it is queued only to make the running job see
/// that it has been superseded.
type Entry = Option<Box<dyn Job>>;

pub struct Jobs(Vec<(Queue, Worker<Entry>)>);

impl Jobs {
    pub fn new(library: &Arc<Library>, outcomes: &OutcomeSender) -> io::Result<Jobs> {
        let spawn = |(queue, name, niceness)| {
            let (library, reply) = (Arc::clone(library), outcomes.clone());
            let work = move |job: Entry, is_superseded: &dyn Fn() -> bool| {
                if let Some(answer) = job.and_then(|job| job.run(&library, is_superseded)) {
                    reply.send(Outcome::Answer(answer));
                }
            };
            Ok((queue, Worker::spawn(name, niceness, outcomes, work)?))
        };
        QUEUES.into_iter().map(spawn).collect::<io::Result<_>>().map(Jobs)
    }

    pub fn add(&self, queue: Queue, entry: Entry) {
        let Some((_, worker)) = self.0.iter().find(|(own, _)| *own == queue) else { return };
        worker.edit(|waiting| {
            waiting.retain(|job| job.as_ref().is_some_and(|job| !job.gives_way()));
            waiting.push_back(entry);
        });
    }
}
