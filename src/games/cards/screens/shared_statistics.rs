//! A game's statistics in memory. They outlast any one screen, so `CardDealer` and the screens
//! that it opens share them.

use std::cell::{Ref, RefCell};
use std::rc::Rc;

use crate::games::cards::saves::{Counted, Event, Statistics};
use crate::ui::Context;

#[derive(Clone)]
pub struct SharedStatistics<V>(Rc<RefCell<Statistics<V>>>);

impl<V: Counted> SharedStatistics<V> {
    pub fn new(statistics: Statistics<V>) -> Self {
        SharedStatistics(Rc::new(RefCell::new(statistics)))
    }

    pub fn read(&self) -> Ref<'_, Statistics<V>> {
        self.0.borrow()
    }

    /// Adds an event to the statistics in memory and on disk, if the policy is to keep records.
    pub fn record(&self, event: Event<V>, context: &mut Context) {
        if context.policy().keeps_records() {
            self.0.borrow_mut().record(event);
            context.save(event);
        }
    }
}
