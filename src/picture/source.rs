//! Where a picture comes from, and what it is called.

use std::path::PathBuf;

use super::PictureError;

/// Names and JPEG files, painted by the build script.
static BUILT_IN: [(&str, &[u8]); 4] = include!(concat!(env!("OUT_DIR"), "/built_in.rs"));

/// A picture that can be loaded.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Source {
    BuiltIn(&'static str),
    File(PathBuf),
}

impl Source {
    /// The pictures that are part of the program.
    pub fn built_in() -> Vec<Source> {
        BUILT_IN.iter().map(|(name, _)| Source::BuiltIn(name)).collect()
    }

    /// A name that is safe in a caption, a log line or a terminal.
    pub fn name(&self) -> String {
        match self {
            Source::BuiltIn(name) => (*name).to_owned(),
            Source::File(path) => {
                let name = path.file_name().unwrap_or(path.as_os_str());
                name.to_string_lossy().replace(steers_text, "\u{fffd}")
            }
        }
    }
}

/// Control characters, line separators, and the overrides that reverse the text after them.
fn steers_text(character: char) -> bool {
    character.is_control() || matches!(character, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

pub(super) fn built_in_jpeg(name: &str) -> Result<&'static [u8], PictureError> {
    BUILT_IN.iter().find(|entry| entry.0 == name).map(|entry| entry.1).ok_or(PictureError::Missing)
}
