//! Terminal output: results go to standard output, and everything else to standard error.

use std::error::Error;
use std::io::{self, IsTerminal, Write};

/// `Ok` says whether the command succeeded. `Err` is a one-line reason why it could not run.
pub type CommandResult = Result<bool, Box<dyn Error>>;

/// The error for when the reader of standard output, such as `head`, has closed the pipe. The
/// program then exits successfully.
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
    // Ignore a failure to write to standard error, because there is nowhere else to report it.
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
