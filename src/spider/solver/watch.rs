//! Asks the caller whether to stop: often enough to be prompt, seldom enough to cost nothing.

/// In units of work, each about a microsecond.
const ASK_EVERY: usize = 200;

pub struct Stopped;

pub struct Watch<'a> {
    should_stop: &'a mut dyn FnMut() -> bool,
    credit: usize,
}

impl<'a> Watch<'a> {
    pub fn new(should_stop: &'a mut dyn FnMut() -> bool) -> Self {
        Watch { should_stop, credit: 0 }
    }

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
