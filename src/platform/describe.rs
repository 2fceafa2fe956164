//! Keeps the `--describe` file, a JSON description of the screen, up to date.

use std::fs::Permissions;
use std::io::{self, Write};
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};
use std::time::Instant;

use super::failure::Failure;
use crate::scene::Millis;
use crate::shell::{App, Front};

/// To limit the CPU time spent on the `--describe` file, each update is followed by a pause ten
/// times as long as the update took, clamped between these two limits.
const SHORTEST_PAUSE: Millis = 15;
const LONGEST_PAUSE: Millis = 700;

pub struct Describer {
    file: PathBuf,
    /// The text that the file holds.
    written: String,
    /// The screen that was showing at the last call of `update`.
    front: Option<Front>,
    /// When the pause after the last update ends.
    rests_until: Millis,
}

impl Describer {
    pub fn new(file: PathBuf) -> Describer {
        Describer { file, written: String::new(), front: None, rests_until: 0 }
    }

    /// Rewrites the file if the description has changed. The update is skipped while a pointer is
    /// pressed and during the pause that follows each update, unless a different screen is now
    /// showing.
    ///
    /// Returns when to call again if only the pause held the update back, and otherwise `None`.
    pub fn update(&mut self, app: &App, now: Millis) -> Result<Option<Millis>, Failure> {
        let same_screen = self.front.replace(app.front()) == Some(app.front());
        if same_screen && (app.is_pressed() || now < self.rests_until) {
            return Ok((!app.is_pressed()).then_some(self.rests_until));
        }
        let started = Instant::now();
        let text = format!("{}\n", app.describe());
        if text != self.written {
            self.replace(&text).map_err(|error| Failure::unwritable(&self.file, error.kind()))?;
            self.written = text;
        }
        self.rests_until = now
            + (10 * started.elapsed().as_millis() as Millis).clamp(SHORTEST_PAUSE, LONGEST_PAUSE);
        Ok(None)
    }

    /// Replaces the file atomically, so that a reader never sees half a description.
    fn replace(&self, text: &str) -> io::Result<()> {
        // Renaming over a device or a pipe would destroy it.
        if self.file.metadata().is_ok_and(|found| !found.is_file()) {
            return Err(io::ErrorKind::InvalidInput.into());
        }
        let folder = self.file.parent().unwrap_or(Path::new("."));
        let mut draft = tempfile::Builder::new()
            .permissions(Permissions::from_mode(0o666))
            .tempfile_in(folder)?;
        draft.write_all(text.as_bytes())?;
        draft.persist(&self.file)?;
        Ok(())
    }
}
