//! Sends outcomes to the main loop, and wakes it.

use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, Sender};

use parking_lot::Mutex;

use crate::protocol::Outcome;

#[derive(Clone)]
pub struct OutcomeSender {
    sender: Sender<Outcome>,
    wake: fn(),
    is_open: Arc<Mutex<bool>>,
}

impl OutcomeSender {
    pub fn channel(wake: fn()) -> (OutcomeSender, Receiver<Outcome>) {
        let (sender, receiver) = mpsc::channel();
        (OutcomeSender { sender, wake, is_open: Arc::new(Mutex::new(true)) }, receiver)
    }

    /// A sender to the same channel, which can be closed without closing this one.
    pub fn branch(&self) -> OutcomeSender {
        OutcomeSender { is_open: Arc::new(Mutex::new(true)), ..self.clone() }
    }

    /// Once this returns, nothing more comes from this sender or its clones.
    pub fn close(&self) {
        *self.is_open.lock() = false;
    }

    pub fn send(&self, outcome: Outcome) {
        let is_open = self.is_open.lock();
        if *is_open && self.sender.send(outcome).is_ok() {
            (self.wake)();
        }
    }
}
