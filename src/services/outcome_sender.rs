//! Sends outcomes to the main loop, and wakes it.

use std::sync::mpsc::{self, Receiver, Sender};

use crate::protocol::Outcome;

#[derive(Clone)]
pub struct OutcomeSender {
    sender: Sender<Outcome>,
    wake: fn(),
}

impl OutcomeSender {
    pub fn channel(wake: fn()) -> (OutcomeSender, Receiver<Outcome>) {
        let (sender, receiver) = mpsc::channel();
        (OutcomeSender { sender, wake }, receiver)
    }

    pub fn send(&self, outcome: Outcome) {
        if self.sender.send(outcome).is_ok() {
            (self.wake)();
        }
    }
}
