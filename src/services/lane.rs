//! A worker thread whose queue can be rearranged while it works.

use std::collections::VecDeque;
use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};
use std::{io, thread};

use crate::screens::Effect;

pub struct Lane(Arc<Shared>);

struct Shared {
    /// `None` once the lane is closed.
    queue: Mutex<Option<VecDeque<Effect>>>,
    arrival: Condvar,
}

impl Lane {
    /// `work` is also given a way to ask whether anything newer has come.
    pub fn spawn(
        name: &str,
        niceness: i32,
        work: impl Fn(Effect, &dyn Fn() -> bool) + Send + 'static,
    ) -> io::Result<Lane> {
        let shared =
            Arc::new(Shared { queue: Mutex::new(Some(VecDeque::new())), arrival: Condvar::new() });
        let lane = Lane(Arc::clone(&shared));
        thread::Builder::new().name(name.to_owned()).spawn(move || {
            // On Linux this is for one thread alone. It fails only if that is already nicer.
            let _ = rustix::process::setpriority_process(Some(rustix::thread::gettid()), niceness);
            while let Some(effect) = shared.next() {
                work(effect, &|| !is_waiting(&shared.queue()));
            }
        })?;
        Ok(lane)
    }

    pub fn edit(&self, change: impl FnOnce(&mut VecDeque<Effect>)) {
        self.0.queue().as_mut().map(change);
        self.0.arrival.notify_one();
    }
}

impl Drop for Lane {
    /// Does not wait, since a long decode must not hold up quitting.
    fn drop(&mut self) {
        *self.0.queue() = None;
        self.0.arrival.notify_one();
    }
}

fn is_waiting(queue: &Option<VecDeque<Effect>>) -> bool {
    queue.as_ref().is_some_and(VecDeque::is_empty)
}

impl Shared {
    fn queue(&self) -> MutexGuard<'_, Option<VecDeque<Effect>>> {
        self.queue.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn next(&self) -> Option<Effect> {
        let queue = self.arrival.wait_while(self.queue(), |queue| is_waiting(queue));
        queue.unwrap_or_else(PoisonError::into_inner).as_mut()?.pop_front()
    }
}
