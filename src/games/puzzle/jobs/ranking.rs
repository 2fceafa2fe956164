//! Looks up how a finished puzzle's time compares with those on the shelf.

use crate::games::puzzle::saves::{Finished, Standing};
use crate::library::Library;
use crate::protocol::{Answer, Job, Queue};

#[derive(Debug)]
pub struct Rank(pub Finished);

#[derive(Debug)]
pub struct Ranked {
    pub record: Finished,
    pub standing: Standing,
}

impl Job for Rank {
    fn queue(&self) -> Queue {
        Queue::Saves
    }

    fn run(self: Box<Self>, library: &Library, _: &dyn Fn() -> bool) -> Option<Box<dyn Answer>> {
        let standing = self.0.standing(&library.store()?.shelf());
        Some(Box::new(Ranked { record: self.0, standing }))
    }
}

impl Answer for Ranked {}
