//! A kiosk's photos as staff manage them, and the work that this asks of the services.

use std::path::PathBuf;

use crate::picture::{PictureError, Source};
use crate::store::{Logbook, Space, StoreProblem};

#[derive(Clone, Debug, PartialEq)]
pub struct ListedPhoto {
    pub picture: Source,
    /// What to call it, if not by its file.
    pub name: Option<String>,
    /// Empty for none. For a photo that could be copied in, its folder.
    pub album: String,
    pub visibility: Visibility,
}

impl ListedPhoto {
    /// Whether staff mean visitors to see it.
    pub fn is_public(&self) -> bool {
        matches!(self.visibility, Visibility::Shown | Visibility::Skipped)
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Visibility {
    Shown,
    Hidden,
    /// It will not open.
    Skipped,
    /// It came from a phone, and has not been accepted.
    Waiting,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Edit {
    Hide(bool),
    Caption(String),
    Album(String),
    /// Into this album.
    Accept(String),
    Remove,
}

impl Edit {
    /// Changes a photo's listing as the edit will, and returns whether the photo stays in the list.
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
    Sticks,
    /// The system's wallpapers.
    Samples,
}

/// Each stops the one before it.
#[derive(Debug, PartialEq)]
pub enum ImportJob {
    /// There is no answer while the folders have the fingerprint that is `known`.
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
    /// One comes for each photo of a job that is not stopped.
    Copied {
        picture: Source,
        result: Result<Added, Refusal>,
    },
}

#[derive(Clone, Debug, PartialEq)]
pub struct Added {
    pub picture: Source,
    /// It was not here already.
    pub is_new: bool,
}

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum Refusal {
    #[error(transparent)]
    Picture(#[from] PictureError),
    #[error(transparent)]
    Disk(#[from] StoreProblem),
}

impl Refusal {
    /// The key of the translated text, which takes the photo's name.
    pub fn message_id(&self) -> &'static str {
        match self {
            Refusal::Picture(error) => error.message_id(),
            Refusal::Disk(problem) if problem.is_for_lack_of_room() => "photo-no-room",
            Refusal::Disk(_) => "photo-not-saved",
        }
    }
}

/// How the kiosk is.
#[derive(Debug, Default)]
pub struct Report {
    pub logbook: Logbook,
    pub skipped: Vec<(Source, PictureError)>,
    pub space: Option<Space>,
}

/// For a caption that comes from a phone.
pub const MOST_CAPTION_LETTERS: usize = 200;
