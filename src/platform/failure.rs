//! The errors that stop the game from starting or continuing.

use std::path::Path;

use crate::picture::printable;

/// A fatal error. Each message is one line that names the cause and says what to do about it.
#[derive(Debug, thiserror::Error)]
pub enum Failure {
    #[error(
        "there is no display to play on ({0}); run it in a desktop session, or on a console with a monitor"
    )]
    NoDisplay(String),
    #[error(
        "there is no display to play on, as no monitor is connected; plug one in and turn it on"
    )]
    NoMonitor,
    #[error(
        "there is no display to play on, as another program has the console's; stop it, or switch to a free console"
    )]
    DisplayInUse,
    #[error("the desktop has closed its connection to the game; start the game again")]
    Disconnected,
    #[error(
        "this user may not use the console's {0}; add it to the groups `video`, `render` and `input`, and log in again"
    )]
    NoAccess(&'static str),
    #[error("the console's keyboard and touch screen need the package {0}; install it")]
    NoInput(&'static str),
    #[error("--screenshot needs SDL 2.26 or later, and this is {0}; use a newer system for it")]
    OldSdl(sdl2::version::Version),
    #[error(
        "OpenGL ES 2.0 or OpenGL 2.1 is needed ({0}); install libgl1-mesa-dri, libgl1, libegl1 and libgles2"
    )]
    NoGl(String),
    #[error("{file}: it cannot be written ({cause}); choose another place")]
    Unwritable { file: String, cause: String },
    /// None of the pictures named at launch can be played. Holds the problem with the last of them.
    #[error("{0}")]
    Picture(String),
    #[error("the system would not start a worker ({0}); close some programs")]
    System(#[from] std::io::Error),
}

impl Failure {
    pub fn unwritable(file: &Path, cause: impl ToString) -> Failure {
        Failure::Unwritable { file: printable(file), cause: cause.to_string() }
    }
}
