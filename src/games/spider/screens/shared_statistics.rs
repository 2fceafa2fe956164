//! Spider's statistics in memory. They outlast any one screen, so `SpiderDealer` and the screens
//! that it opens share them.

use std::cell::{Ref, RefCell};
use std::rc::Rc;

use crate::games::spider::saves::{Event, Statistics};
use crate::ui::Context;

#[derive(Clone, Default)]
pub struct SharedStatistics(Rc<RefCell<Statistics>>);

impl SharedStatistics {
    pub fn new(statistics: Statistics) -> SharedStatistics {
        SharedStatistics(Rc::new(RefCell::new(statistics)))
    }

    pub fn read(&self) -> Ref<'_, Statistics> {
        self.0.borrow()
    }

    /// Adds an event to the statistics in memory and on disk, if the policy is to keep records.
    pub fn record(&self, event: Event, context: &mut Context) {
        if context.policy().keeps_records() {
            self.0.borrow_mut().record(event);
            context.save(event);
        }
    }
}
