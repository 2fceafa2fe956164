//! Where a picture comes from, and what it is called.

use std::ffi::OsStr;
use std::path::PathBuf;

use super::built_in::{CATALOGUE, Collection, Kind};
use super::error::PictureError;

/// A picture that can be loaded.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Source {
    BuiltIn(&'static str),
    File(PathBuf),
}

impl Source {
    /// The same source with an absolute path, which does not depend on the working directory.
    pub fn absolute(&self) -> Source {
        match self {
            Source::File(path) => {
                Source::File(std::path::absolute(path).unwrap_or_else(|_| path.clone()))
            }
            built_in => built_in.clone(),
        }
    }

    /// The pictures that are part of the program.
    pub fn built_in() -> Vec<Source> {
        CATALOGUE.iter().map(|(name, ..)| Source::BuiltIn(name)).collect()
    }

    /// Whether this is one of the highly detailed built-in pictures. Gentle mode offers the calmer
    /// pictures before these.
    pub fn is_busy(&self) -> bool {
        CATALOGUE
            .iter()
            .any(|&(name, _, kind)| *self == Source::BuiltIn(name) && kind == Kind::Busy)
    }

    /// The collection of a built-in picture. A file has none.
    pub fn collection(&self) -> Option<Collection> {
        CATALOGUE.iter().find(|(name, ..)| *self == Source::BuiltIn(name)).map(|entry| entry.1)
    }

    /// The file name or built-in name, made safe for a caption, a log line or a terminal.
    pub fn name(&self) -> String {
        match self {
            Source::BuiltIn(name) => (*name).to_owned(),
            Source::File(path) => printable(path.file_name().unwrap_or(path.as_os_str())),
        }
    }

    /// The whole path, made safe for a caption, a log line or a terminal.
    pub fn path(&self) -> String {
        match self {
            Source::BuiltIn(_) => self.name(),
            Source::File(path) => printable(path),
        }
    }

    /// Formats an error as `path: reason`, for the log or a terminal.
    pub fn complaint(&self, error: &PictureError) -> String {
        format!("{}: {error}", self.path())
    }
}

/// Prepares text for a caption: collapses all white space to single spaces, and makes it printable.
pub fn one_line(text: &str) -> String {
    // Remove bidirectional embedding and isolate marks, which often surround text that was pasted
    // from an Arabic or Hebrew page.
    let text =
        text.replace(|sign| matches!(sign, '\u{202a}'..='\u{202c}' | '\u{2066}'..='\u{2069}'), "");
    printable(text.split_whitespace().collect::<Vec<_>>().join(" "))
}

/// Replaces the characters that are unsafe in a caption, a log line or a terminal with U+FFFD.
pub fn printable(text: impl AsRef<OsStr>) -> String {
    text.as_ref().to_string_lossy().replace(is_text_control, "\u{fffd}")
}

/// True for control characters, line separators, and the bidirectional controls that can reverse
/// the text after them.
fn is_text_control(character: char) -> bool {
    character.is_control() || matches!(character, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}
