//! The traits for a game's slow background work (`Job`) and for its result (`Answer`).

use std::any::Any;
use std::fmt::Debug;

use crate::library::Library;
use crate::picture::Source;

pub trait Job: Any + Debug + Send {
    fn queue(&self) -> Queue;

    /// Whether this job is dropped if a newer one joins its queue before it has started.
    fn gives_way(&self) -> bool {
        false
    }

    /// Does the work, on a worker thread. A long job should poll `is_superseded`, which returns
    /// true once a newer job is waiting or the queue has been stopped.
    fn run(
        self: Box<Self>,
        library: &Library,
        is_superseded: &dyn Fn() -> bool,
    ) -> Option<Box<dyn Answer>>;
}

/// Each queue has one thread, so a job only ever waits behind others of its own kind.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Queue {
    /// Decoding whole pictures. One decode may take most of a small machine's memory.
    Pictures,
    /// Reading the small preview of a picture that is being decoded.
    Glimpses,
    /// Reading saved games.
    Saves,
    /// Writing files that the player has asked for.
    Exports,
    /// Computing a hint that the player is waiting for.
    Hints,
    /// Running a game's solver in the background, at the lowest priority.
    Searches,
    /// Painting or storing pictures for later, also in the processor's spare time.
    Painting,
}

pub trait Answer: Any + Debug + Send {
    /// What went wrong, as a line for the log.
    fn problem(&self) -> Option<String> {
        None
    }

    /// The picture that the job passed to `Library::begin_opening`, if any. That call marks the
    /// picture as a suspect if the program crashes. It is cleared once the next frame is drawn.
    fn opened_picture(&self) -> Option<&Source> {
        None
    }
}

impl dyn Answer {
    /// Returns the answer as a `T`, or hands it back if it is of another type.
    pub fn take<T: Answer>(self: Box<Self>) -> Result<T, Box<dyn Answer>> {
        if !(&*self as &dyn Any).is::<T>() {
            return Err(self);
        }
        Ok(*(self as Box<dyn Any>).downcast().expect("its type has been checked"))
    }
}
