//! Asks the system to restart or shut down.

use std::fs::File;
use std::io::Write;
use std::process::Command;

use crate::picture::one_line;
use crate::protocol::Power;

/// The environment variable that names a pipe for power requests. The packaged service uses the
/// pipe because it lacks the privileges to restart or shut down the machine itself.
const PIPE: &str = "PARLOUR_POWER_PIPE";

/// Sends the request. The error is the system's reason for refusing.
pub fn ask(power: Power) -> Result<(), String> {
    let word = match power {
        Power::Restart => "reboot",
        Power::ShutDown => "poweroff",
    };
    if let Some(pipe) = std::env::var_os(PIPE) {
        // Open for reading too: opening a pipe only for writing blocks until it has a reader.
        let pipe = File::options().read(true).write(true).open(pipe);
        return pipe
            .and_then(|mut pipe| pipe.write_all(format!("{word}\n").as_bytes()))
            .map_err(|error| error.to_string());
    }
    match Command::new("systemctl").args(["--no-ask-password", word]).output() {
        Ok(output) if output.status.success() => Ok(()),
        Ok(output) => Err(one_line(&String::from_utf8_lossy(&output.stderr))),
        Err(error) => Err(format!("systemctl: {error}")),
    }
}
