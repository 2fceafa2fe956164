//! The jobs that decode a puzzle's picture and load the saves to be resumed.

use super::news::{Opened, PuzzleNews};
use super::resume;
use crate::games::puzzle::options::Resume;
use crate::games::puzzle::saves::{PuzzleSave, PuzzleSummary};
use crate::library::Library;
use crate::picture::{Detail, Patience, Picture, PictureError, Source};
use crate::protocol::{Answer, Job, Queue};
use crate::store::Origin;

#[derive(Debug)]
pub enum Decode {
    /// Decodes a picture and loads its saves. The answer repeats `ticket`, so that the screen can
    /// recognise an answer that it no longer wants.
    Open { ticket: u64, picture: Source, resume: Resume },
    /// Loads an open picture again at full resolution, for a deep zoom.
    Detail(Origin),
}

impl Job for Decode {
    fn queue(&self) -> Queue {
        Queue::Pictures
    }

    fn gives_way(&self) -> bool {
        matches!(self, Decode::Open { .. })
    }

    fn run(
        self: Box<Self>,
        library: &Library,
        is_superseded: &dyn Fn() -> bool,
    ) -> Option<Box<dyn Answer>> {
        let patience = Patience { is_wanted: &|| !is_superseded(), ..Patience::FULL };
        Some(Box::new(self.answer(library, &patience)))
    }
}

impl Decode {
    pub fn answer(self, library: &Library, patience: &Patience) -> PuzzleNews {
        match self {
            Decode::Open { ticket, picture, resume } => PuzzleNews::Opened {
                ticket,
                result: open(library, &picture, resume, patience),
                picture,
            },
            Decode::Detail(origin) => {
                PuzzleNews::Detail { result: detail(library, &origin, patience), origin }
            }
        }
    }
}

/// Loads the saves that `resume` asks for, newest first, and returns them with the newest one's
/// summary. Only `Resume::EveryFitting` gives more than one.
fn saved(
    library: &Library,
    picture: &Source,
    resume: Resume,
) -> Option<(PuzzleSummary, Vec<PuzzleSave>)> {
    let store = library.store()?;
    let mut candidates = resume::candidates(store, picture, resume).into_iter();
    let (latest, summary) =
        candidates.find_map(|summary| Some((store.open_puzzle(summary.id)?, summary)))?;
    let mut saves = vec![latest];
    if matches!(resume, Resume::EveryFitting(_)) {
        saves.extend(resume::open_alike(store, &summary, candidates));
    }
    saves.iter_mut().for_each(|save| save.picture = picture.clone());
    Some((summary, saves))
}

/// Decodes a picture and loads its saves. A saved puzzle uses its own copy of the photo, and
/// falls back to the original if the copy is unusable.
fn open(
    library: &Library,
    picture: &Source,
    resume: Resume,
    patience: &Patience,
) -> Result<Box<Opened>, PictureError> {
    library.begin_opening(picture)?;
    let (summary, saves) = saved(library, picture, resume).unzip();
    let copy_name = summary.as_ref().and_then(|summary| summary.copy_name.as_deref());
    let read = |source: &Source| {
        let mut origin = Origin::new(source, copy_name);
        let kept = library.keeper_of_decoded(source).and_then(|store| store.decoded(&origin));
        origin.was_kept_decoded = kept.is_some();
        let pixels = kept.map_or_else(|| library.load(source, Detail::Base, patience), Ok);
        pixels.map(|pixels| (pixels, origin))
    };
    let copy = summary.as_ref().map(|summary| &summary.copy).filter(|&copy| copy != picture);
    let (pixels, mut origin) = match copy.map(read) {
        Some(Ok(found)) => found,
        Some(Err(error)) if error.may_pass() => return Err(error),
        _ => read(picture).inspect_err(|error| library.note_failure(picture, error))?,
    };
    origin.turns = library.turns(picture);
    if let Some(summary) = &summary {
        origin.turns = turns_to_fit(origin.turns, pixels.original, summary.picture_size);
    }
    let pixels = pixels.turned(origin.turns);
    let mut saves = saves.into_iter().flatten();
    let (save, other_saves) = (saves.next(), saves.collect());
    let asked = library.store().filter(|_| resume == Resume::Offer);
    let mut begun = asked.map(|store| resume::begun(store, picture)).unwrap_or_default();
    for save in &mut begun {
        (save.picture, save.copy) = (picture.clone(), picture.clone());
    }
    let label = library.label(picture);
    Ok(Box::new(Opened { picture: pixels, origin, label, save, other_saves, begun }))
}

/// The turn to give a saved puzzle's photo. `size` is the photo's size unturned, and `cut_size` is
/// the size that the puzzle was cut from. The result is `wanted`, unless that would swap the width
/// and height that the board has.
fn turns_to_fit(wanted: u8, size: [u32; 2], cut_size: [u32; 2]) -> u8 {
    let needs_odd_turn = size != cut_size && [size[1], size[0]] == cut_size;
    match wanted % 2 == 1 {
        is_odd if is_odd == needs_odd_turn || size[0] == size[1] => wanted,
        _ => u8::from(needs_odd_turn),
    }
}

/// Reloads an open puzzle's picture at full resolution. If the file has changed since the puzzle
/// was opened, the store's copy is used.
pub fn detail(
    library: &Library,
    origin: &Origin,
    patience: &Patience,
) -> Result<Picture, PictureError> {
    if origin.is_unchanged() {
        let loaded = library.load(origin.source(), Detail::Full, patience);
        if origin.is_unchanged() {
            return loaded.map(|pixels| pixels.turned(origin.turns));
        }
    }
    let copy = library.store().and_then(|store| store.copy_of(origin));
    let pixels = library.load(&copy.ok_or(PictureError::Missing)?, Detail::Full, patience)?;
    Ok(pixels.turned(origin.turns))
}
