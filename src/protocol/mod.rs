//! The messages between the screens and the worker threads. Slow work leaves the screens as an
//! [`Effect`], and its result comes back as an [`Outcome`]. So neither side imports the other.

mod effect;
mod job;
mod outcome;
mod sound_report;
mod switch;
#[cfg(any(test, feature = "bench"))]
mod testing;

pub use effect::{Effect, Listen, Lookup, Platform, Power, Sound, Speech};
pub use job::{Answer, Job, Queue};
pub use outcome::{Outcome, PhoneNews};
pub use sound_report::{SoundOutput, SoundReport, SoundSocket};
pub use switch::{Switch, Then};
