//! Results on standard output, and all else on standard error.

use std::error::Error;
use std::io::{self, IsTerminal, Write};

/// `Ok` says whether the command succeeded. `Err` is a one-line reason why it could not run.
pub type CommandResult = Result<bool, Box<dyn Error>>;

/// Standard output's pipe was closed, as by `head`. The program then exits successfully.
#[derive(Debug, thiserror::Error)]
#[error("the pipe is closed")]
pub struct Closed;

pub fn line(text: &str) -> Result<(), Box<dyn Error>> {
    writeln!(io::stdout(), "{text}").map_err(|error| match error.kind() {
        io::ErrorKind::BrokenPipe => Closed.into(),
        kind => format!("the results cannot be written ({kind})").into(),
    })
}

pub fn complain(text: &str) {
    // There is nowhere left to report a failure to.
    let _ = writeln!(io::stderr(), "parlour: {text}");
}

/// Shows `progress` on a terminal for as long as `work` takes.
pub fn with_progress<T>(progress: &str, work: impl FnOnce() -> T) -> T {
    let show =
        |text: &str| io::stderr().is_terminal().then(|| write!(io::stderr(), "\r\x1b[K{text}"));
    show(progress);
    let result = work();
    show("");
    result
}
