//! Where a picture comes from, and what it is called.

use std::ffi::OsStr;
use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use super::error::PictureError;
use super::stored_caption::stored_caption;

const MOST_CAPTION_BYTES: u64 = 1000;
const UNKNOWN: char = char::REPLACEMENT_CHARACTER;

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

    /// The text of the file beside the photo, or else the caption inside it, on one line.
    pub fn caption(&self) -> Option<String> {
        let Source::File(path) = self else { return None };
        let text = match file_beside(path) {
            Some(file) => read_caption(&file)?,
            None => stored_caption(path)?.chars().take(MOST_CAPTION_BYTES as usize).collect(),
        };
        Some(one_line(&text)).filter(|text| !text.is_empty())
    }
}

/// Text as a caption shows it.
pub fn one_line(text: &str) -> String {
    // Text that is pasted from an Arabic or Hebrew page often comes wrapped in these.
    let text =
        text.replace(|sign| matches!(sign, '\u{202a}'..='\u{202c}' | '\u{2066}'..='\u{2069}'), "");
    printable(text.split_whitespace().collect::<Vec<_>>().join(" "))
}

/// `photo.jpg.txt` or `photo.txt`.
fn file_beside(photo: &Path) -> Option<PathBuf> {
    let mut names = ["txt", "TXT"].into_iter().flat_map(|text| {
        let mut appended = photo.as_os_str().to_owned();
        appended.push(format!(".{text}"));
        [PathBuf::from(appended), photo.with_extension(text)]
    });
    names.find(|file| file.is_file())
}

fn read_caption(file: &Path) -> Option<String> {
    let mut bytes = Vec::new();
    let read = File::open(file).ok()?.take(MOST_CAPTION_BYTES).read_to_end(&mut bytes).ok()?;
    let (text, ..) = encoding_rs::UTF_8.decode(&bytes);
    // The limit may fall inside a letter.
    let text =
        if read as u64 == MOST_CAPTION_BYTES { text.trim_end_matches(UNKNOWN) } else { &text };
    if text.contains([UNKNOWN, '\0']) {
        log::warn!("{}: the caption is not UTF-8; save it as that", printable(file));
    }
    Some(text.to_owned())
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
