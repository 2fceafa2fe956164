//! Why a parcel could not be read or written.

use std::io::{self, ErrorKind};

use crate::library::Refusal;
use crate::picture::{PictureError, printable};
use crate::store::StoreProblem;

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum ParcelError {
    #[error("there is no such file; check the path")]
    Missing,
    #[error("it is not a file that Parlour has made")]
    NotAParcel,
    #[error("it is incomplete or damaged ({0}); copy it again")]
    Damaged(String),
    #[error("a newer Parlour made it; update Parlour to open it")]
    Newer,
    #[error("it is too large ({0})")]
    TooLarge(String),
    #[error("it is not a backup")]
    NotABackup,
    #[error("it is a desktop's backup, and this is a kiosk, or the other way round")]
    OtherMachine,
    #[error("another Parlour is running; close it first")]
    InUse,
    #[error("there is not enough room on the disk; free some space")]
    NoRoom,
    #[error("a stick that is formatted as FAT cannot hold a file of 4 GiB; format it as exFAT")]
    TooLargeForStick,
    #[error("what was written does not read back the same; try another drive")]
    NotVerified,
    /// The system's reason why a file could not be read or written.
    #[error("{0}")]
    Failed(String),
    #[error("it was stopped")]
    Cancelled,
}

impl ParcelError {
    pub fn damaged(detail: impl ToString) -> ParcelError {
        ParcelError::Damaged(printable(detail.to_string().chars().take(200).collect::<String>()))
    }

    /// The id of the translated message.
    pub fn message_id(&self) -> &'static str {
        match self {
            ParcelError::NotAParcel | ParcelError::NotABackup => "parcel-foreign",
            ParcelError::Damaged(_) => "parcel-damaged",
            ParcelError::Newer => "parcel-newer",
            ParcelError::TooLarge(_) => "parcel-too-large",
            ParcelError::OtherMachine => "parcel-other-machine",
            ParcelError::InUse => "parcel-in-use",
            ParcelError::NoRoom => "parcel-no-room",
            ParcelError::TooLargeForStick => "parcel-fat",
            ParcelError::NotVerified => "parcel-not-verified",
            ParcelError::Missing | ParcelError::Failed(_) | ParcelError::Cancelled => {
                "parcel-failed"
            }
        }
    }
}

impl From<io::Error> for ParcelError {
    fn from(error: io::Error) -> ParcelError {
        match error.kind() {
            ErrorKind::StorageFull | ErrorKind::QuotaExceeded => ParcelError::NoRoom,
            // These come from unpacking, and not from the system.
            _ if error.raw_os_error().is_none() => ParcelError::damaged(error),
            kind => ParcelError::Failed(format!("it cannot be read or written ({kind})")),
        }
    }
}

impl From<rawzip::Error> for ParcelError {
    fn from(error: rawzip::Error) -> ParcelError {
        match error.into_kind() {
            rawzip::ErrorKind::IO(error) => error.into(),
            other => ParcelError::Failed(format!("{other:?}")),
        }
    }
}

impl From<PictureError> for ParcelError {
    fn from(error: PictureError) -> ParcelError {
        match error {
            PictureError::Missing => ParcelError::Missing,
            PictureError::Cancelled => ParcelError::Cancelled,
            PictureError::ZipDamaged => ParcelError::damaged("as a zip file"),
            PictureError::ZipLocked => ParcelError::NotAParcel,
            PictureError::ZipTooLarge(excess) => ParcelError::TooLarge(excess),
            other => ParcelError::Failed(other.to_string()),
        }
    }
}

impl From<StoreProblem> for ParcelError {
    fn from(problem: StoreProblem) -> ParcelError {
        match problem.is_for_lack_of_room() {
            true => ParcelError::NoRoom,
            false => ParcelError::Failed(problem.to_string()),
        }
    }
}

impl From<Refusal> for ParcelError {
    fn from(refusal: Refusal) -> ParcelError {
        match refusal {
            Refusal::Picture(error) => error.into(),
            Refusal::Disk(problem) => problem.into(),
        }
    }
}
