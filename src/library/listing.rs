//! The types that the screens and the worker threads exchange about photos: listings, imports and a
//! kiosk's status report.

use std::path::PathBuf;

use super::label_change::LabelChange;
use crate::picture::{LeftOut, PictureError, Source};
use crate::store::{Logbook, Space, StoreProblem};

#[derive(Clone, Debug, PartialEq)]
pub struct ListedPhoto {
    pub picture: Source,
    /// The file's name before it was added to Parlour, without its extension.
    pub name: Option<String>,
    /// The albums that the photo is in. Before it has been imported, these are its folders.
    pub albums: Vec<InAlbum>,
    /// A hash of the label and the turn in the photo's note. If it changes, the photo's thumbnail and
    /// label must be loaded again.
    pub version: u64,
    pub visibility: Visibility,
}

/// A photo's membership of an album.
#[derive(Clone, Debug, PartialEq)]
pub struct InAlbum {
    pub name: String,
    /// The album's place in the order that staff have chosen, if they have.
    pub rank: Option<usize>,
    pub is_cover: bool,
}

impl InAlbum {
    pub fn named(name: &str) -> InAlbum {
        InAlbum { name: name.to_owned(), rank: None, is_cover: false }
    }
}

impl ListedPhoto {
    /// A photo that is shown, and has no note.
    pub fn plain<'a>(picture: Source, albums: impl IntoIterator<Item = &'a str>) -> ListedPhoto {
        let albums =
            albums.into_iter().filter(|name| !name.is_empty()).map(InAlbum::named).collect();
        ListedPhoto { picture, name: None, albums, version: 0, visibility: Visibility::Shown }
    }

    pub fn album_names(&self) -> Vec<String> {
        self.albums.iter().map(|album| album.name.clone()).collect()
    }

    /// Whether the photo is in the named album or, if `name` is empty, in none.
    pub fn is_in(&self, name: &str) -> bool {
        self.albums.iter().any(|album| album.name == name)
            || (name.is_empty() && self.albums.is_empty())
    }

    pub fn is_public(&self) -> bool {
        self.visibility.is_public()
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Visibility {
    Shown,
    Hidden,
    /// The photo fails to open.
    Skipped,
    /// The photo came from a phone, and staff have not accepted it yet.
    Waiting,
}

impl Visibility {
    /// Whether staff intend visitors to see the photo, even if it fails to open.
    pub fn is_public(self) -> bool {
        matches!(self, Visibility::Shown | Visibility::Skipped)
    }
}

/// Where photos are copied in from.
#[derive(Clone, Debug, PartialEq)]
pub enum Supply {
    /// Files, folders and zip files that the owner has chosen or dropped on the window.
    Paths(Vec<PathBuf>),
    /// USB sticks.
    Sticks,
    /// The system's wallpapers.
    Samples,
}

/// Work for the import thread. Each new job cancels the one before it.
#[derive(Debug, PartialEq)]
pub enum ImportJob {
    /// Lists the photos in `folders`, or the system's wallpapers if that is `None`. `known` is the
    /// `fingerprint` of the previous `ImportNews::Listed`. If it still matches, no answer is sent.
    List {
        folders: Option<Vec<PathBuf>>,
        known: Option<u64>,
    },
    /// Copies each photo into its `albums`.
    Copy(Vec<ListedPhoto>),
    /// Like `Copy`, but a photo that is here already takes each part that its new label has.
    Relabel(Vec<ListedPhoto>),
    Stop,
}

#[derive(Debug)]
pub enum ImportNews {
    Listed {
        fingerprint: u64,
        survey: Survey,
    },
    /// Sent once for each photo, until the job is cancelled.
    Copied {
        picture: Source,
        result: Result<Added, Refusal>,
    },
}

/// What there is to import.
#[derive(Clone, Debug, Default)]
pub struct Survey {
    pub photos: Vec<ListedPhoto>,
    pub left_out: LeftOut,
    /// The folders and zip files that could not be read.
    pub problems: Vec<(Source, PictureError)>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Added {
    pub picture: Source,
    pub novelty: Novelty,
    pub remarks: Vec<Remark>,
    /// Set if the photo was here already, and has kept a label that differs from the offered one.
    pub label_change: Option<LabelChange>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Novelty {
    New,
    /// The same photo had already been added.
    Known,
    /// The same photo had already been added, with another label.
    Relabelled,
}

/// How many photos of each `Novelty` an import has brought.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct AddedCounts {
    new: usize,
    known: usize,
    relabelled: usize,
}

impl AddedCounts {
    pub fn add(&mut self, novelty: Novelty) {
        match novelty {
            Novelty::New => self.new += 1,
            Novelty::Known => self.known += 1,
            Novelty::Relabelled => self.relabelled += 1,
        }
    }

    /// Stops counting some photos as `Known`, because they are about to be copied again.
    pub fn take_back_known(&mut self, count: usize) {
        self.known -= count;
    }

    pub fn total(self) -> usize {
        self.new + self.known + self.relabelled
    }

    /// The messages that report these counts to staff, each as its text's id and its count.
    pub fn messages(self) -> impl Iterator<Item = (&'static str, usize)> {
        let AddedCounts { new, known, relabelled } = self;
        let others = [("captions-updated", relabelled), ("copied-already", known)];
        [("copied", new)].into_iter().chain(others.into_iter().filter(|&(_, count)| count > 0))
    }
}

/// Something that whoever adds a photo should know about it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Remark {
    TooSmall,
    UnreadableText,
}

impl Remark {
    /// The id of the translated message, which takes the photo's name as an argument.
    pub fn message_id(self) -> &'static str {
        match self {
            Remark::TooSmall => "photo-too-small",
            Remark::UnreadableText => "photo-text-unreadable",
        }
    }
}

/// Why a photo could not be added.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum Refusal {
    #[error(transparent)]
    Picture(#[from] PictureError),
    #[error(transparent)]
    Disk(#[from] StoreProblem),
}

impl Refusal {
    /// The id of the translated error message. That message takes the photo's name as an argument.
    pub fn message_id(&self) -> &'static str {
        match self {
            Refusal::Picture(error) => error.message_id(),
            Refusal::Disk(problem) if problem.is_for_lack_of_room() => "photo-no-room",
            Refusal::Disk(_) => "photo-not-saved",
        }
    }
}

/// The kiosk's status, as shown to staff.
#[derive(Debug, Default)]
pub struct Report {
    pub logbook: Logbook,
    pub skipped: Vec<(Source, PictureError)>,
    pub space: Option<Space>,
}
