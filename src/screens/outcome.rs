//! What comes back from the work that screens ask for.

use std::path::PathBuf;

use super::collection::{ImportNews, ListedPhoto, Report};
use super::effect::CoachJob;
use crate::picture::{Found, Listing, Picture, PictureError, Source};
use crate::spider::coach::{Coach, Effort, Plan, Remark};
use crate::spider::{Table, Verdict};
use crate::store::{Finished, Origin, PuzzleSave, PuzzleSummary, SpiderSave, StoreProblem};

#[derive(Debug)]
pub enum Outcome {
    Opened {
        ticket: u64,
        picture: Source,
        result: Result<Box<Opened>, PictureError>,
    },
    Detail {
        origin: Origin,
        result: Result<Picture, PictureError>,
    },
    Thumbnail {
        picture: Source,
        caption: Option<String>,
        result: Result<Picture, PictureError>,
    },
    Rescanned(Vec<Source>),
    /// A kiosk's photos, and how many of the staff's `edits` had been carried out by then.
    Collected {
        photos: Vec<ListedPhoto>,
        edits: u64,
    },
    Import(ImportNews),
    Phone(PhoneNews),
    Report(Box<Report>),
    /// The system would not restart or shut down, for this reason.
    PowerRefused(String),
    Dropped(Found),
    Listed(Listing),
    Saves(Vec<ListedPuzzle>),
    /// Newest first.
    SpiderGames(Vec<SpiderSave>),
    GameCount(usize),
    /// Newest first.
    Shelf(Vec<Shelved>),
    /// The picture's file, or why there is none.
    Exported(Result<PathBuf, String>),
    Solved {
        table: Box<Table>,
        relaxed: bool,
        verdict: Verdict,
    },
    Advised(Advice),
    StoreProblem(StoreProblem),
    /// A worker panicked, so its answer will never come.
    Fault,
}

/// The coach's answer: plans or remarks, as the job asked.
#[derive(Debug)]
pub struct Advice {
    pub job: CoachJob,
    pub plans: Vec<Plan>,
    pub remarks: Vec<Remark>,
}

impl Advice {
    /// Does the job, which is slow.
    pub fn work_out(job: CoachJob, effort: Effort, should_stop: &dyn Fn() -> bool) -> Advice {
        let (plans, remarks) = match &job {
            CoachJob::Plans { sight, relaxed } => {
                (Coach::new(*relaxed, effort).plans(sight), Vec::new())
            }
            CoachJob::Review(game) => {
                (Vec::new(), Coach::new(game.relaxed, effort).review(game, should_stop))
            }
        };
        Advice { job, plans, remarks }
    }
}

#[derive(Debug)]
pub enum PhoneNews {
    /// With the page's address.
    Listening(String),
    NoNetwork,
    CannotListen,
    /// A phone that has the secret is in use.
    Heard,
    Arrived(Source),
}

#[derive(Debug)]
pub struct ListedPuzzle {
    pub summary: PuzzleSummary,
    pub caption: Option<String>,
}

#[derive(Debug)]
pub struct Shelved {
    pub record: Finished,
    /// Its save is still kept, and still finished.
    pub is_saved: bool,
    /// `None` if the picture has gone.
    pub cover: Option<Source>,
}

#[derive(Debug)]
pub struct Opened {
    pub picture: Picture,
    /// Where the picture was really read, which for a save is its own copy.
    pub origin: Origin,
    pub caption: Option<String>,
    pub save: Option<PuzzleSave>,
    /// For `Resume::EveryFitting`, the saves that are older than `save`, newest first.
    pub other_saves: Vec<PuzzleSave>,
    /// For `Resume::Offer`, the picture's puzzles that could be carried on, newest first.
    pub begun: Vec<PuzzleSummary>,
}

#[cfg(any(test, feature = "bench"))]
impl Opened {
    /// A picture that has no caption and no puzzles.
    pub fn plain(source: &Source, picture: Picture) -> Opened {
        let (origin, (other_saves, begun)) = (Origin::new(source, None), Default::default());
        Opened { picture, origin, caption: None, save: None, other_saves, begun }
    }
}

impl Outcome {
    /// What went wrong, as lines for the log.
    pub fn problems(&self) -> Vec<String> {
        match self {
            Outcome::Opened { result: Err(PictureError::Cancelled), .. }
            | Outcome::Detail { result: Err(PictureError::Cancelled), .. } => Vec::new(),
            Outcome::Detail { origin, result: Err(error) } => {
                vec![format!("no finer detail from {}", origin.source().complaint(error))]
            }
            Outcome::Opened { picture, result: Err(error), .. }
            | Outcome::Thumbnail { picture, result: Err(error), .. } => {
                vec![picture.complaint(error)]
            }
            Outcome::Dropped(found) => found
                .problems
                .iter()
                .map(|(path, error)| Source::File(path.clone()).complaint(error))
                .collect(),
            Outcome::StoreProblem(problem) => vec![problem.to_string()],
            Outcome::Import(ImportNews::Copied { picture, result: Err(refusal) }) => {
                vec![format!("{} was not copied: {refusal}", picture.path())]
            }
            Outcome::Exported(Err(cause)) => vec![format!("the picture was not saved: {cause}")],
            Outcome::PowerRefused(reason) => {
                vec![format!("the machine would not restart or shut down: {reason}")]
            }
            _ => Vec::new(),
        }
    }
}
