//! The results of background work, which are sent back to the screens.

use std::path::PathBuf;
use std::time::Duration;

use super::job::Answer;
use super::sound_report::SoundReport;
use crate::library::{Household, ImportNews, ListedPhoto, Refusal, Remark, Report};
use crate::machine::{self, Hotspot};
use crate::parcel::ParcelNews;
use crate::picture::{Found, Listing, PhotoLabel, Picture, PictureError, Source};
use crate::store::{LoggedVisit, PersonId, StoreProblem};

#[derive(Debug)]
pub enum Outcome {
    /// The answer to a game's `Job`.
    Answer(Box<dyn Answer>),
    Thumbnail {
        picture: Source,
        label: PhotoLabel,
        result: Result<Picture, PictureError>,
    },
    /// The list of all the photos. `edits` is how many staff edits had been applied when the list
    /// was made, so that an out-of-date list can be recognised.
    Collected {
        photos: Vec<ListedPhoto>,
        edits: u64,
    },
    Import(ImportNews),
    Parcel(ParcelNews),
    Household(Household),
    PersonAdded(PersonId),
    Visits(Vec<LoggedVisit>),
    /// A face or a logo could not be made from this photo.
    EmblemRefused(Source, Refusal),
    Phone(PhoneNews),
    Report(Box<Report>),
    Sound(SoundReport),
    Machine(machine::Reply),
    /// The system would not restart or shut down, for this reason.
    PowerRefused(String),
    /// What was found in the `paths` that were dropped on the window, with any remarks on the first
    /// picture.
    Dropped {
        paths: Vec<PathBuf>,
        found: Box<Found>,
        remarks: Vec<Remark>,
    },
    Listed(Listing),
    GameCount(usize),
    StoreProblem(StoreProblem),
    /// A worker panicked, so the answer to its job will never come.
    Fault,
}

#[derive(Debug)]
pub enum PhoneNews {
    /// The phone's page is being served at this address.
    Listening(String),
    /// Whether the machine could open a hotspot, and the one that the page is on, if any. It comes
    /// before `Listening`.
    Hotspot {
        is_possible: bool,
        open: Option<Hotspot>,
    },
    /// The hotspot is not open yet, so the request must be made again.
    OpeningHotspot,
    /// A phone has joined the hotspot.
    Joined,
    NoNetwork,
    CannotListen,
    /// A phone has made a request with the right secret, so somebody is still using the page.
    Heard,
    /// Whether any phone has photos that it has yet to send.
    Expecting(bool),
    Arrived(Source),
}

impl PhoneNews {
    /// How long to wait for a phone that has photos left, but has gone silent. It is probably locked.
    pub const SILENCE: Duration = Duration::from_secs(15 * 60);
}

impl<A: Answer> From<A> for Outcome {
    fn from(answer: A) -> Outcome {
        Outcome::Answer(Box::new(answer))
    }
}

impl Outcome {
    /// What went wrong, as lines for the log.
    pub fn problems(&self) -> Vec<String> {
        match self {
            Outcome::Answer(answer) => Vec::from_iter(answer.problem()),
            Outcome::Thumbnail { picture, result: Err(error), .. } => {
                vec![picture.complaint(error)]
            }
            Outcome::Dropped { found, .. } => found
                .problems
                .iter()
                .map(|(path, error)| Source::File(path.clone()).complaint(error))
                .collect(),
            Outcome::StoreProblem(problem) => vec![problem.to_string()],
            Outcome::Import(ImportNews::Copied { picture, result: Err(refusal) }) => {
                vec![format!("{} was not copied: {refusal}", picture.path())]
            }
            Outcome::Parcel(ParcelNews::Written(Err(error)) | ParcelNews::Opened(Err(error))) => {
                vec![format!("a file was not copied: {error}")]
            }
            Outcome::PowerRefused(reason) => {
                vec![format!("the machine would not restart or shut down: {reason}")]
            }
            Outcome::Machine(machine::Reply::Failed(reason)) => {
                vec![format!("the machine's helper failed: {reason}")]
            }
            _ => Vec::new(),
        }
    }
}
