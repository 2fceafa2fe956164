//! Starts other programs. Until it has started, a child has a copy of every file that is open here.

use std::io;
use std::process::{Child, Command};

use parking_lot::Mutex;

static STARTING: Mutex<()> = Mutex::new(());

pub fn spawn(command: &mut Command) -> io::Result<Child> {
    let _alone = STARTING.lock();
    command.spawn()
}

/// For work which needs a file that it closes to be closed at once.
pub fn while_none_starts<T>(work: impl FnOnce() -> T) -> T {
    let _alone = STARTING.lock();
    work()
}
