//! The file with which the owner of a kiosk sets a new staff code, when the old one is forgotten.
//!
//! Only somebody who can write to the machine's card or home folder can make one, and a visitor at
//! the screen cannot.

use std::fs;
use std::path::{Path, PathBuf};

use super::disk::{self, MOST_TEXT_BYTES};
use super::settings::{LEAST_DIGITS, MOST_DIGITS};
use super::settings_parser::SettingsError;

const NAME: &str = "parlour-code";
/// Windows hides `.txt`, so people type it a second time. A word processor's file cannot be read,
/// but it is found so that the screen can say so. An editor's backup may hold an old code.
const ENDINGS: [&str; 8] = ["", ".txt", ".txt.txt", ".rtf", ".txt.rtf", ".doc", ".docx", ".odt"];

/// It can be several files, since somebody whose first try fails often leaves that try in place.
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

    /// The code in the latest file that holds one.
    pub fn code(&self) -> Result<String, SettingsError> {
        self.files().find_map(|file| code_in(file)).ok_or_else(|| SettingsError {
            file: self.latest.clone(),
            line: None,
            cause: format!(
                "it must be plain text that holds {LEAST_DIGITS} to {MOST_DIGITS} digits and nothing else"
            ),
        })
    }

    /// Call it once the code is saved. Left where it is, a file would undo every later change.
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
