//! Why a picture will not play.

use std::io;

/// The text is one line, without the file's name.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum PictureError {
    #[error("there is no such file or folder; check the path, and that its drive is plugged in")]
    Missing,
    #[error("it cannot be read ({0}); check its permissions and its drive")]
    Unreadable(io::ErrorKind),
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
    Unsupported(&'static str),
    #[error("HEIC and AVIF pictures need libheif; install the package libheif-examples")]
    NeedsLibheif,
    #[error("HEIC and AVIF pictures need temporary files ({0}); free some space, or set TMPDIR")]
    NoTemporarySpace(io::ErrorKind),
    #[error("the folder has no pictures; choose another")]
    NoPictures,
    #[error("there are too many files, so only the first ones are used; choose a smaller folder")]
    TooMany,
}

impl PictureError {
    /// The key of the translated text for the screen.
    pub fn message_id(&self) -> &'static str {
        match self {
            Self::Missing => "picture-missing",
            Self::Unreadable(_) | Self::NoTemporarySpace(_) => "picture-unreadable",
            Self::Empty => "picture-empty",
            Self::CutOff => "picture-cut-off",
            Self::NotAFile | Self::NotAPicture => "picture-not-a-picture",
            Self::Damaged => "picture-damaged",
            Self::TooLarge(_) => "picture-too-large",
            Self::Unsupported(_) => "picture-unsupported",
            Self::NeedsLibheif => "picture-needs-libheif",
            Self::NoPictures => "picture-no-pictures",
            Self::TooMany => "picture-too-many",
        }
    }
}

impl From<io::Error> for PictureError {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::NotFound | io::ErrorKind::NotADirectory => Self::Missing,
            io::ErrorKind::UnexpectedEof => Self::CutOff,
            io::ErrorKind::InvalidData | io::ErrorKind::InvalidInput => Self::Damaged,
            kind => Self::Unreadable(kind),
        }
    }
}
