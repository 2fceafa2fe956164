//! The result of a search: the pictures, and what was left out.

use std::collections::{BTreeMap, HashMap};
use std::path::PathBuf;

use crate::picture::error::PictureError;
use crate::picture::source::printable;

/// How many of the files that are left out for one reason are remembered by name.
const MOST_EXAMPLES: usize = 3;

#[derive(Clone, Debug, Default)]
pub struct Found {
    pub files: Vec<PathBuf>,
    /// For each of `files` that was found more than once, the paths of its other copies.
    pub copies: HashMap<PathBuf, Vec<PathBuf>>,
    /// Each original that was left out, with the edit that takes its place.
    pub originals: Vec<(PathBuf, PathBuf)>,
    /// The albums of each photo in a Mac's library, which take the place of its folder.
    pub albums: HashMap<PathBuf, Vec<String>>,
    pub left_out: LeftOut,
    pub problems: Vec<(PathBuf, PictureError)>,
}

/// Why a file or a folder is left out. The reasons that people can do something about come first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Omission {
    Raw,
    Document,
    OtherFormat,
    /// An archive that is not a zip file, or is inside one.
    OtherArchive,
    NotDownloaded,
    /// A photo in a Mac's library whose database cannot be read.
    Unlisted,
    Video,
    /// A photo that its owner has deleted or hidden.
    Deleted,
    /// A folder of deleted photos.
    Bin,
    Duplicate,
    /// One of a burst of shots, which its owner did not pick.
    Spare,
    /// The original of a photo whose edited version was found too.
    Original,
    /// A folder of the small copies that a photo program makes for itself.
    Previews,
}

impl Omission {
    /// The id of the translated explanation, which takes a count and some names.
    pub fn message_id(self) -> &'static str {
        match self {
            Omission::Raw => "left-out-raw",
            Omission::Document => "left-out-document",
            Omission::OtherFormat => "left-out-format",
            Omission::OtherArchive => "left-out-archive",
            Omission::NotDownloaded => "left-out-not-downloaded",
            Omission::Unlisted => "left-out-unlisted",
            Omission::Video => "left-out-video",
            Omission::Deleted => "left-out-deleted",
            Omission::Bin => "left-out-bin",
            Omission::Duplicate => "left-out-duplicate",
            Omission::Spare => "left-out-spare",
            Omission::Original => "left-out-original",
            Omission::Previews => "left-out-previews",
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct LeftOut(pub BTreeMap<Omission, Tally>);

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Tally {
    pub count: usize,
    /// The names of the first few.
    pub examples: Vec<String>,
}

impl LeftOut {
    pub fn add(&mut self, why: Omission, name: &str) {
        let tally = self.0.entry(why).or_default();
        tally.count += 1;
        if tally.examples.len() < MOST_EXAMPLES {
            tally.examples.push(printable(name));
        }
    }
}
