//! A worker thread whose queue can be rearranged while it works.

use std::collections::VecDeque;
use std::panic::{self, AssertUnwindSafe};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;
use std::{io, thread};

use parking_lot::{Condvar, Mutex};

use super::outcome_sender::OutcomeSender;
use crate::screens::Outcome;

pub struct Worker<Job>(Arc<Shared<Job>>);

struct Shared<Job> {
    /// `None` once the worker is closed.
    queue: Mutex<Option<VecDeque<Job>>>,
    arrival: Condvar,
    /// It changes only while the queue is locked.
    is_working: AtomicBool,
    rest: Condvar,
}

impl<Job: Send + 'static> Worker<Job> {
    /// `work` is also given a way to ask whether anything newer has come. If it panics, that is
    /// reported and the next job is taken.
    pub fn spawn(
        name: &str,
        niceness: i32,
        outcomes: &OutcomeSender,
        work: impl Fn(Job, &dyn Fn() -> bool) + Send + 'static,
    ) -> io::Result<Self> {
        let (queue, (arrival, is_working, rest)) =
            (Mutex::new(Some(VecDeque::new())), Default::default());
        let shared = Arc::new(Shared { queue, arrival, is_working, rest });
        let (worker, outcomes) = (Worker(Arc::clone(&shared)), outcomes.clone());
        thread::Builder::new().name(name.to_owned()).spawn(move || {
            // On Linux this is for one thread alone. It fails only if that is already nicer.
            let _ = rustix::process::setpriority_process(Some(rustix::thread::gettid()), niceness);
            while let Some(job) = shared.next() {
                let superseded = || !is_waiting(&shared.queue.lock());
                if panic::catch_unwind(AssertUnwindSafe(|| work(job, &superseded))).is_err() {
                    outcomes.send(Outcome::Fault);
                }
            }
        })?;
        Ok(worker)
    }

    pub fn edit(&self, change: impl FnOnce(&mut VecDeque<Job>)) {
        if let Some(queue) = self.0.queue.lock().as_mut() {
            change(queue);
        }
        self.0.arrival.notify_one();
    }

    /// Waits until every job has been done, or for this long at most.
    pub fn wait_until_idle(&self, patience: Duration) {
        let is_busy = |queue: &mut Option<VecDeque<Job>>| {
            !is_waiting(queue) || self.0.is_working.load(Ordering::Relaxed)
        };
        self.0.rest.wait_while_for(&mut self.0.queue.lock(), is_busy, patience);
    }
}

impl<Job> Drop for Worker<Job> {
    /// Does not wait, since a long decode must not hold up quitting.
    fn drop(&mut self) {
        *self.0.queue.lock() = None;
        self.0.arrival.notify_one();
    }
}

fn is_waiting<Job>(queue: &Option<VecDeque<Job>>) -> bool {
    queue.as_ref().is_some_and(VecDeque::is_empty)
}

impl<Job> Shared<Job> {
    fn next(&self) -> Option<Job> {
        let mut queue = self.queue.lock();
        self.is_working.store(false, Ordering::Relaxed);
        self.rest.notify_all();
        self.arrival.wait_while(&mut queue, |queue| is_waiting(queue));
        self.is_working.store(true, Ordering::Relaxed);
        queue.as_mut()?.pop_front()
    }
}
