//! Finds a photo's label, in the files beside it or in its own metadata.

pub mod helper;
mod label;
mod machine_text;
mod stored;

use std::ffi::OsString;
use std::path::{Path, PathBuf};

#[cfg(not(test))]
use helper::stored_label;
pub use label::{MOST_CREDIT_LETTERS, MOST_STORY_LETTERS, MOST_TITLE_LETTERS, PhotoLabel};
pub use machine_text::name_by_person;
// A test binary cannot be run as a helper process, so tests read the metadata directly.
#[cfg(test)]
use stored::stored_label;

use super::exports::mac_library::{self, MacLibrary};
use super::exports::{edits, takeout};
use super::files::{self, Neighbours, Openable};
use super::source::{Source, printable};

/// How much of a text file is read, which is enough for the longest label.
const MOST_TEXT_BYTES: u64 = 32 << 10;

/// A photo's text file is not in UTF-8 or UTF-16, so its letters cannot be known.
#[derive(Debug, PartialEq)]
pub struct UnreadableText;

impl Source {
    /// The photo's label. A text file beside the photo gives the whole label, even if that file is
    /// empty. Otherwise it comes from an XMP sidecar, Google Takeout's record, a Mac's library or the
    /// photo itself.
    pub fn label(&self) -> Result<PhotoLabel, UnreadableText> {
        let Source::File(photo) = self else { return Ok(PhotoLabel::default()) };
        let neighbours = Neighbours::of(photo);
        if let Some(file) = sidecar(photo, "txt", &neighbours) {
            let message = neighbours.find(message_file(photo).file_name().unwrap_or_default());
            let message = message.map(|file| read_text(&file)).transpose()?.unwrap_or_default();
            return Ok(PhotoLabel::from_text(&read_text(&file)?).with_message(&message));
        }
        let name = self.name();
        let read_stored = |file: &Path| {
            Openable::new(file).map(|it| stored_label(&it.path, &name)).unwrap_or_default()
        };
        let from_xmp = sidecar(photo, "xmp", &neighbours).map(|file| read_stored(&file));
        let [typed, named] = from_mac_library(photo);
        let exported = typed.or_else(|| from_takeout(&name, &neighbours));
        let labels = [from_xmp, exported, Some(read_stored(photo)), named];
        let mut labels = labels.into_iter().flatten();
        let credit = labels.clone().map(|label| label.credit).find(|credit| !credit.is_empty());
        let label = labels.find(|label| !label.title.is_empty()).unwrap_or_default();
        Ok(PhotoLabel { credit: credit.unwrap_or_default(), ..label })
    }
}

/// The file beside a photo that holds its gift's message. It counts only if there is a text file too.
pub fn message_file(photo: &Path) -> PathBuf {
    photo.with_extension("message")
}

/// Whether a person has written a label for this photo in a file beside it.
pub fn has_sidecar(photo: &Path) -> bool {
    let neighbours = Neighbours::of(photo);
    ["txt", "xmp"].iter().any(|extension| sidecar(photo, extension, &neighbours).is_some())
}

/// Finds `photo.jpg.EXTENSION` or `photo.EXTENSION`, for the photo or else for its original.
fn sidecar(photo: &Path, extension: &str, neighbours: &Neighbours) -> Option<PathBuf> {
    let name = photo.file_name()?;
    let originals = Vec::from_iter(edits::with_originals(&name.to_string_lossy()).skip(1));
    [name.to_owned()].into_iter().chain(originals.into_iter().map(OsString::from)).find_map(
        |name| {
            [extension.to_owned(), extension.to_uppercase()].into_iter().find_map(|extension| {
                let mut appended = name.clone();
                appended.push(format!(".{extension}"));
                neighbours
                    .find(appended)
                    .or_else(|| neighbours.find(Path::new(&name).with_extension(extension)))
            })
        },
    )
}

fn read_text(file: &Path) -> Result<String, UnreadableText> {
    let bytes = files::read_start(file, MOST_TEXT_BYTES).unwrap_or_default();
    let (text, ..) = encoding_rs::UTF_8.decode(&bytes);
    // The size limit may have cut a multi-byte character in two.
    let is_cut = bytes.len() as u64 == MOST_TEXT_BYTES;
    let text = if is_cut { text.trim_end_matches(char::REPLACEMENT_CHARACTER) } else { &text };
    if text.contains([char::REPLACEMENT_CHARACTER, '\0']) {
        log::warn!("{}: the caption is not UTF-8; save it as that", printable(file));
        return Err(UnreadableText);
    }
    Ok(text.to_owned())
}

fn from_takeout(name: &str, neighbours: &Neighbours) -> Option<PhotoLabel> {
    let mut names = edits::with_originals(name).flat_map(|name| takeout::record_names(&name));
    let file = names.find_map(|name| neighbours.find(name))?;
    let text =
        takeout::Record::parse(&files::read_start(&file, takeout::MOST_BYTES).ok()?).description?;
    // Google copies the camera's own text into the description.
    (!machine_text::is_boilerplate(&text, &[name.to_owned()])).then(|| PhotoLabel::from_text(&text))
}

/// The label that was typed in a Mac's library, and the one that the photo's earlier file name gives.
fn from_mac_library(photo: &Path) -> [Option<PhotoLabel>; 2] {
    let library = mac_library::folder_of(photo).and_then(|folder| MacLibrary::open(folder).ok());
    let Some(entry) = library.as_ref().and_then(|it| it.entry(photo)) else { return [None, None] };
    // The library copies the camera's own text, and iPhoto makes the file's name the title.
    let names = [photo.file_stem().unwrap_or_default().to_string_lossy().into_owned()];
    let typed = [&entry.title, &entry.description]
        .map(|text| Some(text).filter(|text| !machine_text::is_boilerplate(text, &names)));
    let typed = match typed {
        [Some(title), story] => Some(PhotoLabel::new(title, story.map_or("", |it| it), "")),
        [None, description] => description.map(|text| PhotoLabel::from_text(text)),
    };
    let named = entry.file_name.rsplit_once('.').and_then(|(stem, _)| name_by_person(stem));
    [typed, named.map(|title| PhotoLabel::new(&title, "", ""))]
}
