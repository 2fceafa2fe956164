//! The types that the staff screens and the worker threads exchange about a kiosk's photos:
//! listings, edits, imports and the status report.

use std::path::PathBuf;

use crate::picture::{PictureError, Source};
use crate::store::{Logbook, Space, StoreProblem};

#[derive(Clone, Debug, PartialEq)]
pub struct ListedPhoto {
    pub picture: Source,
    /// The name to display, or `None` to use the file's name.
    pub name: Option<String>,
    /// The album's name, or empty if there is none. For a photo that has not been imported yet,
    /// this is the name of the folder that the photo is in.
    pub album: String,
    pub visibility: Visibility,
}

impl ListedPhoto {
    /// Whether staff intend visitors to see the photo, even if it fails to open.
    pub fn is_public(&self) -> bool {
        matches!(self.visibility, Visibility::Shown | Visibility::Skipped)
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

#[derive(Clone, Debug, PartialEq)]
pub enum Edit {
    Hide(bool),
    Caption(String),
    Album(String),
    /// Accepts a waiting photo into the named album.
    Accept(String),
    Remove,
}

impl Edit {
    /// Applies the edit to the in-memory listing only. Returns whether the photo stays in the list.
    pub fn apply_to(&self, photo: &mut ListedPhoto) -> bool {
        match (self, photo.visibility) {
            // A photo that is accepted moves, and is listed again under its new path.
            (Edit::Remove | Edit::Accept(_), _) => return false,
            (Edit::Hide(true), _) if photo.is_public() => photo.visibility = Visibility::Hidden,
            (Edit::Hide(false), Visibility::Hidden) => photo.visibility = Visibility::Shown,
            (Edit::Album(name), _) => photo.album.clone_from(name),
            (Edit::Hide(_) | Edit::Caption(_), _) => {}
        }
        true
    }
}

/// Where photos are copied in from.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Supply {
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
    Copy {
        photos: Vec<Source>,
        album: String,
    },
    Stop,
}

#[derive(Debug)]
pub enum ImportNews {
    Listed {
        fingerprint: u64,
        photos: Vec<ListedPhoto>,
    },
    /// Sent once for each photo, until the job is cancelled.
    Copied {
        picture: Source,
        result: Result<Added, Refusal>,
    },
}

#[derive(Clone, Debug, PartialEq)]
pub struct Added {
    pub picture: Source,
    /// False if the same photo had already been added.
    pub is_new: bool,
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

/// The length limit for a caption sent from a phone.
pub const MOST_CAPTION_LETTERS: usize = 200;
