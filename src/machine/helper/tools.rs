//! Runs the system's programs for the helper, and sends its replies.

use std::error::Error;
use std::io::Write;
use std::process::{Command, Stdio};

use crate::machine::messages::Reply;

pub type Fallible<T> = Result<T, Box<dyn Error>>;

/// Work that has begun is finished even if the game has gone, so a failure to send is ignored.
pub fn send(reply: Reply) {
    let line = serde_json::to_string(&reply).expect("a reply is plain data");
    let _ = writeln!(std::io::stdout(), "{line}");
}

/// A command whose messages are in English, and which cannot read the game's connection.
pub fn command(program: &str, arguments: &[&str]) -> Command {
    let mut command = Command::new(program);
    command.args(arguments).env("LC_ALL", "C.UTF-8").stdin(Stdio::null());
    command.stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

/// Returns a program's output. The error is its complaint.
pub fn run(program: &str, arguments: &[&str]) -> Fallible<String> {
    let output =
        command(program, arguments).output().map_err(|error| format!("{program}: {error}"))?;
    if !output.status.success() {
        return Err(format!("{program}: {}", String::from_utf8_lossy(&output.stderr).trim()).into());
    }
    Ok(String::from_utf8_lossy(&output.stdout).into_owned())
}
