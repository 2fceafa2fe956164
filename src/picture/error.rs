//! The reasons why a picture cannot be loaded.

use std::io;

use serde::{Deserialize, Serialize};

/// Why a picture could not be loaded. Each message is one line, and does not include the file's
/// name.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, thiserror::Error)]
pub enum PictureError {
    #[error("there is no such file or folder; check the path, and that its drive is plugged in")]
    Missing,
    #[error("it cannot be read ({0}); check its permissions and its drive")]
    Unreadable(String),
    #[error("it is a folder, pipe or device, not a file; name a picture file")]
    NotAFile,
    #[error("the file is empty; copy it again")]
    Empty,
    #[error("the file is cut off before the end of the picture; copy it again")]
    CutOff,
    #[error("it is not a picture; use JPEG, PNG, WebP, GIF, BMP, TIFF, JPEG XL, HEIC or AVIF")]
    NotAPicture,
    #[error("the picture is damaged; copy or export it again")]
    Damaged,
    #[error("the picture is too large ({0}); use a smaller copy")]
    TooLarge(String),
    #[error("{0} is not supported; convert it to an ordinary JPEG or PNG")]
    Unsupported(String),
    #[error("HEIC and AVIF pictures need libheif; install the package libheif1")]
    NeedsLibheif,
    /// The string says how much memory was needed and available, or is empty if that is unknown.
    #[error("the picture is too large for the memory that is free{0}; use a smaller copy")]
    NoMemory(String),
    #[error("it takes over {0} seconds to decode; use a smaller copy, or an ordinary JPEG")]
    TooSlow(u64),
    #[error("its drive or its decoder stopped answering; check the drive, or export it again")]
    Stalled,
    #[error("its decoder crashed; export it again, as an ordinary JPEG or PNG")]
    Crashed,
    #[error(
        "the kiosk has twice crashed or frozen while opening it; export it again, or remove it"
    )]
    CrashedKiosk,
    #[error("it is no longer wanted")]
    Cancelled,
    #[error("the folder has no pictures; choose another")]
    NoPictures,
    #[error("there are too many files, so only the first ones are used; choose a smaller folder")]
    TooMany,
    #[error("it is a zip file, which is not played in place; add its photos to Parlour first")]
    IsZip,
    #[error("the zip file is incomplete or damaged; download or copy it again")]
    ZipDamaged,
    #[error("the zip file has a password; unpack it on a computer first")]
    ZipLocked,
    #[error("the zip file is too large ({0}); unpack it on a computer first")]
    ZipTooLarge(String),
}

impl PictureError {
    pub(super) fn unsupported(kind: &str) -> PictureError {
        Self::Unsupported(kind.to_owned())
    }

    /// Whether the error may be temporary, so that the same file might load on a less busy machine.
    pub fn may_pass(&self) -> bool {
        matches!(self, Self::NoMemory(_) | Self::TooSlow(_) | Self::Stalled | Self::Cancelled)
    }

    /// The id of the translated message that shows this error on screen.
    pub fn message_id(&self) -> &'static str {
        match self {
            Self::Missing => "picture-missing",
            Self::Unreadable(_) | Self::Stalled | Self::Cancelled => "picture-unreadable",
            Self::Empty => "picture-empty",
            Self::CutOff => "picture-cut-off",
            Self::NotAFile | Self::NotAPicture => "picture-not-a-picture",
            Self::Damaged | Self::Crashed | Self::CrashedKiosk => "picture-damaged",
            Self::NoMemory(_) => "picture-no-memory",
            Self::TooSlow(_) => "picture-too-slow",
            Self::TooLarge(_) => "picture-too-large",
            Self::Unsupported(_) => "picture-unsupported",
            Self::NeedsLibheif => "picture-needs-libheif",
            Self::NoPictures => "picture-no-pictures",
            Self::TooMany => "picture-too-many",
            Self::IsZip => "picture-is-zip",
            Self::ZipDamaged => "picture-zip-damaged",
            Self::ZipLocked => "picture-zip-locked",
            Self::ZipTooLarge(_) => "picture-zip-too-large",
        }
    }
}

impl From<io::Error> for PictureError {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::NotFound | io::ErrorKind::NotADirectory => Self::Missing,
            io::ErrorKind::UnexpectedEof => Self::CutOff,
            io::ErrorKind::InvalidData | io::ErrorKind::InvalidInput => Self::Damaged,
            kind => Self::Unreadable(kind.to_string()),
        }
    }
}
