//! Why there can be no play.

use std::path::Path;

use crate::picture::printable;

/// One line that names the cause and what to do.
#[derive(Debug, thiserror::Error)]
pub enum Failure {
    #[error(
        "there is no display to play on ({0}); run it in a desktop session, or on a console as a member of the `video` group"
    )]
    NoDisplay(String),
    #[error(
        "OpenGL ES 2.0 or OpenGL 2.1 is needed ({0}); install libgl1-mesa-dri, libgl1, libegl1 and libgles2"
    )]
    NoGl(String),
    #[error("{file}: it cannot be written ({cause}); choose another place")]
    Unwritable { file: String, cause: String },
    /// The last of the pictures named, none of which will play.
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
