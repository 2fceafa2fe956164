//! Where a picture comes from, and what it is called.

use std::ffi::OsStr;
use std::path::PathBuf;

use super::error::PictureError;

/// Names and JPEG files, painted by the build script.
static BUILT_IN: &[(&str, &[u8])] = &include!(concat!(env!("OUT_DIR"), "/built_in.rs"));

/// The busy pictures, which suit many pieces, come before the calm ones.
const BUSY_PICTURES: usize = 4;

/// A picture that can be loaded.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Source {
    BuiltIn(&'static str),
    File(PathBuf),
}

impl Source {
    /// The same picture, by a path that holds in any folder.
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

    /// Whether it is a built-in picture with too much in it for gentle play to offer first.
    pub fn is_busy(&self) -> bool {
        BUILT_IN[..BUSY_PICTURES].iter().any(|(name, _)| *self == Source::BuiltIn(name))
    }

    /// A name that is safe in a caption, a log line or a terminal.
    pub fn name(&self) -> String {
        match self {
            Source::BuiltIn(name) => (*name).to_owned(),
            Source::File(path) => printable(path.file_name().unwrap_or(path.as_os_str())),
        }
    }

    /// The whole path, made safe in the same way.
    pub fn path(&self) -> String {
        match self {
            Source::BuiltIn(_) => self.name(),
            Source::File(path) => printable(path),
        }
    }

    /// A line for the log or a terminal.
    pub fn complaint(&self, error: &PictureError) -> String {
        format!("{}: {error}", self.path())
    }
}

/// Text as a caption shows it.
pub fn one_line(text: &str) -> String {
    // Text that is pasted from an Arabic or Hebrew page often comes wrapped in these.
    let text =
        text.replace(|sign| matches!(sign, '\u{202a}'..='\u{202c}' | '\u{2066}'..='\u{2069}'), "");
    printable(text.split_whitespace().collect::<Vec<_>>().join(" "))
}

/// Text that is safe in a caption, a log line or a terminal.
pub fn printable(text: impl AsRef<OsStr>) -> String {
    text.as_ref().to_string_lossy().replace(steers_text, "\u{fffd}")
}

/// Control characters, line separators, and the overrides that reverse the text after them.
fn steers_text(character: char) -> bool {
    character.is_control() || matches!(character, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

pub(super) fn built_in_jpeg(name: &str) -> Result<&'static [u8], PictureError> {
    BUILT_IN.iter().find(|entry| entry.0 == name).map(|entry| entry.1).ok_or(PictureError::Missing)
}
