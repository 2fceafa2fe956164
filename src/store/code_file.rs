//! The file with which the owner of a kiosk sets a new staff code, when the old one is forgotten.
//!
//! Creating the file needs write access to the machine's SD card or home folder, so a visitor at
//! the screen cannot do it.

use std::fs;
use std::path::{Path, PathBuf};

use super::disk::{self, MOST_TEXT_BYTES};
use crate::settings::{LEAST_DIGITS, MOST_DIGITS, SettingsError};

const NAME: &str = "parlour-code";
/// The accepted file name endings. Windows hides `.txt`, so people often type it a second time. A
/// word processor's file cannot be read, but it is still found so that the screen can report the
/// mistake. Editors' backup files are left out, because they may hold an old code.
const ENDINGS: [&str; 8] = ["", ".txt", ".txt.txt", ".rtf", ".txt.rtf", ".doc", ".docx", ".odt"];

/// The code files in a folder. There can be several, because somebody whose first attempt fails
/// often leaves that file in place.
pub struct CodeFile {
    latest: PathBuf,
    /// Newest first.
    earlier: Vec<PathBuf>,
}

impl CodeFile {
    pub fn find(folder: &Path) -> Option<CodeFile> {
        let is_named = |name: &String| {
            name.to_lowercase().strip_prefix(NAME).is_some_and(|ending| ENDINGS.contains(&ending))
        };
        let files = disk::names_in(folder).into_iter().filter(is_named).map(|it| folder.join(it));
        let mut files = Vec::from_iter(files.filter(|file| file.is_file()));
        files.sort_by_cached_key(|file| file.metadata().and_then(|it| it.modified()).ok());
        let latest = files.pop()?;
        files.reverse();
        Some(CodeFile { latest, earlier: files })
    }

    /// The staff code from the newest file that contains a valid code.
    pub fn code(&self) -> Result<String, SettingsError> {
        self.files().find_map(|file| code_in(file)).ok_or_else(|| SettingsError {
            file: self.latest.clone(),
            line: None,
            cause: format!(
                "it must be plain text that holds {LEAST_DIGITS} to {MOST_DIGITS} digits and nothing else"
            ),
        })
    }

    /// Deletes all the code files. Call this once the code is saved: a file that stayed would set
    /// the code again at every start, undoing any later change.
    pub fn remove(self) {
        for file in self.files() {
            if let Err(error) = fs::remove_file(file) {
                let file = file.display();
                log::warn!("{file} cannot be deleted ({error}), so it is read at each start");
            }
        }
    }

    fn files(&self) -> impl Iterator<Item = &PathBuf> {
        [&self.latest].into_iter().chain(&self.earlier)
    }
}

fn code_in(file: &Path) -> Option<String> {
    let bytes = disk::read(file, MOST_TEXT_BYTES).ok()??;
    let (text, ..) = encoding_rs::UTF_8.decode(&bytes);
    let code = text.trim();
    let is_code = (LEAST_DIGITS..=MOST_DIGITS).contains(&code.len())
        && code.bytes().all(|byte| byte.is_ascii_digit());
    is_code.then(|| code.to_owned())
}
