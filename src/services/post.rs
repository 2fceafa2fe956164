//! Sends outcomes to the main loop, and wakes it.

use std::sync::mpsc::Sender;

use crate::screens::Outcome;

#[derive(Clone)]
pub struct Post {
    pub sender: Sender<Outcome>,
    pub wake: fn(),
}

impl Post {
    pub fn send(&self, outcome: Outcome) {
        if self.sender.send(outcome).is_ok() {
            (self.wake)();
        }
    }
}
