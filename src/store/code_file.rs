//! The file with which the owner of a kiosk sets a new staff code, when the old one is forgotten.
//!
//! Only somebody who can write to the machine's card or home folder can make one, and a visitor at
//! the screen cannot.

use std::fs;
use std::path::{Path, PathBuf};

use super::disk::{self, MOST_TEXT_BYTES};
use super::settings::{LEAST_DIGITS, MOST_DIGITS};
use super::settings_parser::SettingsError;

/// Any ending will do, since Windows hides `.txt` and people then type it a second time.
const NAME: &str = "parlour-code";

pub struct CodeFile(PathBuf);

impl CodeFile {
    pub fn find(folder: &Path) -> Option<CodeFile> {
        let is_named = |name: &String| name.to_lowercase().split('.').next() == Some(NAME);
        let files = disk::names_in(folder).into_iter().filter(is_named).map(|it| folder.join(it));
        files.filter(|file| file.is_file()).min().map(CodeFile)
    }

    pub fn code(&self) -> Result<String, SettingsError> {
        let bytes = disk::read(&self.0, MOST_TEXT_BYTES).ok().flatten().unwrap_or_default();
        let (text, ..) = encoding_rs::UTF_8.decode(&bytes);
        let code = text.trim();
        let is_code = (LEAST_DIGITS..=MOST_DIGITS).contains(&code.len())
            && code.bytes().all(|byte| byte.is_ascii_digit());
        is_code.then(|| code.to_owned()).ok_or_else(|| SettingsError {
            file: self.0.clone(),
            line: None,
            cause: format!(
                "it must be plain text that holds {LEAST_DIGITS} to {MOST_DIGITS} digits and nothing else"
            ),
        })
    }

    /// Call it once the code is saved. Left where it is, the file would undo every later change.
    pub fn remove(self) {
        if let Err(error) = fs::remove_file(&self.0) {
            log::warn!(
                "{} cannot be deleted ({error}), so it sets the code at each start",
                self.0.display()
            );
        }
    }
}
