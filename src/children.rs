//! Starts child processes. Between fork and exec, a child holds a copy of every file descriptor
//! that is open in this process, so closing a descriptor at that moment does not release the file.

use std::io;
use std::process::{Child, Command};

use parking_lot::Mutex;

/// Held while a child is being spawned, and by work that must not overlap with a spawn.
static STARTING: Mutex<()> = Mutex::new(());

pub fn spawn(command: &mut Command) -> io::Result<Child> {
    let _alone = STARTING.lock();
    command.spawn()
}

/// Runs `work` while no child is being spawned, so that any file it closes is released at once.
pub fn without_spawning<T>(work: impl FnOnce() -> T) -> T {
    let _alone = STARTING.lock();
    work()
}
