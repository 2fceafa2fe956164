//! Lets tests downcast effects and outcomes to a game's own job, change and answer types.

use std::any::Any;

use super::effect::Effect;
use super::job::Job;
#[cfg(test)]
use super::{job::Answer, outcome::Outcome};
#[cfg(test)]
use crate::store::{Change, Write};

impl Effect {
    pub fn job<J: Job>(&self) -> Option<&J> {
        let Effect::Job(job) = self else { return None };
        (&**job as &dyn Any).downcast_ref()
    }

    #[cfg(test)]
    pub fn into_job<J: Job>(self) -> Option<J> {
        let Effect::Job(job) = self else { return None };
        Some(*(job as Box<dyn Any>).downcast().ok()?)
    }

    #[cfg(test)]
    pub fn change<C: Change>(&self) -> Option<&C> {
        let Effect::Write(Write::Game(change)) = self else { return None };
        (&**change as &dyn Any).downcast_ref()
    }
}

#[cfg(test)]
impl Outcome {
    pub fn answer<A: Answer>(&self) -> Option<&A> {
        let Outcome::Answer(answer) = self else { return None };
        (&**answer as &dyn Any).downcast_ref()
    }
}
