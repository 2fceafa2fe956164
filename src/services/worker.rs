//! A worker thread whose queue can be rearranged while it works.

use std::collections::VecDeque;
use std::panic::{self, AssertUnwindSafe};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;
use std::{io, thread};

use parking_lot::{Condvar, Mutex};

use super::outcome_sender::OutcomeSender;
use crate::protocol::Outcome;

pub struct Worker<Job>(Arc<Shared<Job>>);

struct Shared<Job> {
    /// `None` once the worker is closed.
    queue: Mutex<Option<VecDeque<Job>>>,
    queue_changed: Condvar,
    /// Whether a job is running. This is changed only while `queue` is locked.
    is_working: AtomicBool,
    job_done: Condvar,
}

impl<Job: Send + 'static> Worker<Job> {
    /// Starts a thread that calls `work` for each job. The second argument of `work` returns true
    /// once another job is waiting or the worker is closed. A panic in `work` is reported as
    /// `Outcome::Fault`, and the thread goes on to the next job.
    pub fn spawn(
        name: &str,
        niceness: i32,
        outcomes: &OutcomeSender,
        work: impl Fn(Job, &dyn Fn() -> bool) + Send + 'static,
    ) -> io::Result<Self> {
        let (queue, (queue_changed, is_working, job_done)) =
            (Mutex::new(Some(VecDeque::new())), Default::default());
        let shared = Arc::new(Shared { queue, queue_changed, is_working, job_done });
        let (worker, outcomes) = (Worker(Arc::clone(&shared)), outcomes.clone());
        thread::Builder::new().name(name.to_owned()).spawn(move || {
            // On Linux, niceness is per thread. The call fails only if the thread is already nicer
            // than this.
            let _ = rustix::process::setpriority_process(Some(rustix::thread::gettid()), niceness);
            while let Some(job) = shared.next() {
                let superseded = || !is_open_and_empty(&shared.queue.lock());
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
        self.0.queue_changed.notify_one();
    }

    /// Waits until every job has been done, or for this long at most.
    pub fn wait_until_idle(&self, patience: Duration) {
        let is_busy = |queue: &mut Option<VecDeque<Job>>| {
            !is_open_and_empty(queue) || self.0.is_working.load(Ordering::Relaxed)
        };
        self.0.job_done.wait_while_for(&mut self.0.queue.lock(), is_busy, patience);
    }
}

impl<Job> Drop for Worker<Job> {
    /// Tells the thread to stop, but does not wait for it, since a long decode must not hold up
    /// quitting.
    fn drop(&mut self) {
        *self.0.queue.lock() = None;
        self.0.queue_changed.notify_one();
    }
}

/// Whether the worker is still open and has no job queued.
fn is_open_and_empty<Job>(queue: &Option<VecDeque<Job>>) -> bool {
    queue.as_ref().is_some_and(VecDeque::is_empty)
}

impl<Job> Shared<Job> {
    fn next(&self) -> Option<Job> {
        let mut queue = self.queue.lock();
        self.is_working.store(false, Ordering::Relaxed);
        self.job_done.notify_all();
        self.queue_changed.wait_while(&mut queue, |queue| is_open_and_empty(queue));
        self.is_working.store(true, Ordering::Relaxed);
        queue.as_mut()?.pop_front()
    }
}
