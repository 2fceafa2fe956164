//! Finds a photo's caption, in a sidecar text file or in the photo's own metadata.

use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

#[cfg(not(test))]
use super::caption_helper::stored_caption;
use super::source::{Source, one_line, printable};
// A test binary cannot be run as a helper process, so tests read the metadata directly.
#[cfg(test)]
use super::stored_caption::stored_caption;

const MOST_CAPTION_BYTES: u64 = 1000;
const UNKNOWN: char = char::REPLACEMENT_CHARACTER;

impl Source {
    /// The photo's caption, on one line. A sidecar text file takes precedence over the photo's
    /// metadata, even if that file is empty.
    pub fn caption(&self) -> Option<String> {
        let Source::File(path) = self else { return None };
        let text = match sidecar_file(path) {
            Some(file) => read_caption(&file)?,
            None => stored_caption(path)?,
        };
        Some(one_line(&text)).filter(|text| !text.is_empty())
    }
}

/// Finds the text file that holds a photo's caption: `photo.jpg.txt` or `photo.txt`.
fn sidecar_file(photo: &Path) -> Option<PathBuf> {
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
    // The size limit may have cut a multi-byte character in two.
    let text =
        if read as u64 == MOST_CAPTION_BYTES { text.trim_end_matches(UNKNOWN) } else { &text };
    if text.contains([UNKNOWN, '\0']) {
        log::warn!("{}: the caption is not UTF-8; save it as that", printable(file));
    }
    Some(text.to_owned())
}
