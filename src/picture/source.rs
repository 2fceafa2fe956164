//! Where a picture comes from, and what it is called.

use std::ffi::OsStr;
use std::path::PathBuf;

use super::error::PictureError;

/// The name and JPEG data of each built-in picture. The build script paints them.
static BUILT_IN: &[(&str, &[u8])] = &include!(concat!(env!("OUT_DIR"), "/built_in.rs"));

/// How many of the first `BUILT_IN` pictures are busy, meaning full of detail and suited to many
/// pieces. The rest are calm.
const BUSY_PICTURES: usize = 4;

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
        BUILT_IN.iter().map(|(name, _)| Source::BuiltIn(name)).collect()
    }

    /// Whether this is one of the highly detailed built-in pictures. Gentle mode offers the calmer
    /// pictures before these.
    pub fn is_busy(&self) -> bool {
        BUILT_IN[..BUSY_PICTURES].iter().any(|(name, _)| *self == Source::BuiltIn(name))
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

pub(super) fn built_in_jpeg(name: &str) -> Result<&'static [u8], PictureError> {
    BUILT_IN.iter().find(|entry| entry.0 == name).map(|entry| entry.1).ok_or(PictureError::Missing)
}
