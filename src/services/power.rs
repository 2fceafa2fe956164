//! Asks the system to restart or shut down.

use std::fs::File;
use std::io::Write;
use std::process::Command;

use crate::picture::one_line;
use crate::screens::Power;

/// Names the pipe through which the packaged service asks, as it has no rights of its own.
const PIPE: &str = "PARLOUR_POWER_PIPE";

/// An error is the system's reason.
pub fn ask(power: Power) -> Result<(), String> {
    let word = match power {
        Power::Restart => "reboot",
        Power::ShutDown => "poweroff",
    };
    if let Some(pipe) = std::env::var_os(PIPE) {
        // Opened for writing alone, a pipe would wait for its reader.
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
