//! Where a picture comes from, and what it is called.

use std::ffi::OsStr;
use std::fs::File;
use std::io::Read;
use std::path::PathBuf;

use super::error::PictureError;

const MOST_CAPTION_BYTES: u64 = 1000;
const UNKNOWN: char = char::REPLACEMENT_CHARACTER;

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

    /// The text of `photo.jpg.txt` or `photo.txt`, on one line.
    pub fn caption(&self) -> Option<String> {
        let Source::File(path) = self else { return None };
        let beside = ["txt", "TXT"].into_iter().flat_map(|text| {
            let mut appended = path.clone().into_os_string();
            appended.push(format!(".{text}"));
            [PathBuf::from(appended), path.with_extension(text)]
        });
        let (file, mut bytes) = (beside.into_iter().find(|file| file.is_file())?, Vec::new());
        let read = File::open(&file).ok()?.take(MOST_CAPTION_BYTES).read_to_end(&mut bytes).ok()?;
        let (text, ..) = encoding_rs::UTF_8.decode(&bytes);
        // The limit may fall inside a letter.
        let text =
            if read as u64 == MOST_CAPTION_BYTES { text.trim_end_matches(UNKNOWN) } else { &text };
        if text.contains([UNKNOWN, '\0']) {
            log::warn!("{}: the caption is not UTF-8; save it as that", printable(&file));
        }
        Some(printable(text.split_whitespace().collect::<Vec<_>>().join(" ")))
            .filter(|text| !text.is_empty())
    }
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
