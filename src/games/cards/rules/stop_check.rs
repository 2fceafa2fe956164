//! Polls the caller's `should_stop`, often enough to stop promptly but seldom enough to be cheap.

/// The units of work between polls. One unit takes about a microsecond.
const ASK_EVERY: usize = 200;

pub struct Stopped;

pub struct StopCheck<'a> {
    should_stop: &'a mut dyn FnMut() -> bool,
    /// The units of work left before the next poll.
    credit: usize,
}

impl<'a> StopCheck<'a> {
    pub fn new(should_stop: &'a mut dyn FnMut() -> bool) -> Self {
        StopCheck { should_stop, credit: 0 }
    }

    /// Counts `work` units, and returns `Err(Stopped)` if a poll is due and says to stop.
    #[inline]
    pub fn spend(&mut self, work: usize) -> Result<(), Stopped> {
        if work < self.credit {
            self.credit -= work;
            return Ok(());
        }
        self.credit = ASK_EVERY;
        if (self.should_stop)() { Err(Stopped) } else { Ok(()) }
    }
}
