//! The results that the puzzle's background jobs send back to the screens.

use std::path::PathBuf;

use rustc_hash::FxHashSet;

use crate::games::puzzle::saves::{Finished, PuzzleSave, PuzzleSummary};
use crate::picture::PhotoLabel;
use crate::picture::{DailyPicture, Picture, PictureError, Source};
use crate::protocol::Answer;
use crate::store::{Origin, SaveId};

#[derive(Debug)]
pub enum PuzzleNews {
    Opened {
        ticket: u64,
        picture: Source,
        result: Result<Box<Opened>, PictureError>,
    },
    /// A small version of the picture that the job with this ticket is opening.
    Glimpse {
        ticket: u64,
        pixels: Picture,
    },
    Detail {
        origin: Origin,
        result: Result<Picture, PictureError>,
    },
    /// The unfinished puzzles, newest first.
    Saves(Vec<ListedPuzzle>),
    /// The finished puzzles, newest first.
    Shelf(Vec<Shelved>),
    Standings(Standings),
    Daily(DailyFiles),
    /// A small picture of an unfinished puzzle as it lies.
    Preview {
        id: SaveId,
        pixels: Picture,
    },
    /// The path of the image to which a finished puzzle was exported, or why the export failed.
    Exported(Result<PathBuf, String>),
}

/// The pictures that gentle play's home screen marks, with their paths made absolute.
#[derive(Debug, Default)]
pub struct Standings {
    /// The pictures that have a puzzle which gentle play can carry on.
    pub half_done: FxHashSet<Source>,
    /// The pictures of the finished puzzles whose saves are still kept.
    pub finished: FxHashSet<Source>,
}

/// The files of the pictures of the day.
#[derive(Clone, Debug, PartialEq)]
pub struct DailyFiles {
    pub folder: PathBuf,
    pub present: Vec<DailyPicture>,
}

#[derive(Debug)]
pub struct ListedPuzzle {
    pub summary: PuzzleSummary,
    pub label: PhotoLabel,
}

#[derive(Debug)]
pub struct Shelved {
    pub record: Finished,
    /// Whether the finished puzzle's save is still there to be opened.
    pub is_saved: bool,
    /// The picture for the finished puzzle's tile on the home screen. `None` if the picture's file
    /// no longer exists.
    pub cover: Option<Source>,
}

/// A decoded picture, and the saves that go with it.
#[derive(Debug)]
pub struct Opened {
    pub picture: Picture,
    /// Where the picture was really read from. For a saved puzzle, that is its copy of the photo.
    pub origin: Origin,
    pub label: PhotoLabel,
    /// The puzzle to carry on with, if one was asked for and found.
    pub save: Option<PuzzleSave>,
    /// For `Resume::EveryFitting`, the saves that are older than `save`, newest first.
    pub other_saves: Vec<PuzzleSave>,
    /// For `Resume::Offer`, the picture's puzzles that could be carried on, newest first.
    pub begun: Vec<PuzzleSummary>,
}

#[cfg(any(test, feature = "bench"))]
impl Opened {
    /// Wraps a decoded picture, with no label and no saved puzzles.
    pub fn plain(source: &Source, picture: Picture) -> Opened {
        let (origin, (other_saves, begun)) = (Origin::new(source, None), Default::default());
        Opened { picture, origin, label: PhotoLabel::default(), save: None, other_saves, begun }
    }
}

impl Answer for PuzzleNews {
    fn problem(&self) -> Option<String> {
        match self {
            PuzzleNews::Opened { result: Err(PictureError::Cancelled), .. }
            | PuzzleNews::Detail { result: Err(PictureError::Cancelled), .. } => None,
            PuzzleNews::Opened { picture, result: Err(error), .. } => {
                Some(picture.complaint(error))
            }
            PuzzleNews::Detail { origin, result: Err(error) } => {
                Some(format!("no finer detail from {}", origin.source().complaint(error)))
            }
            PuzzleNews::Exported(Err(cause)) => Some(format!("the picture was not saved: {cause}")),
            _ => None,
        }
    }

    fn opened_picture(&self) -> Option<&Source> {
        if let PuzzleNews::Opened { picture, .. } = self { Some(picture) } else { None }
    }
}
