//! Lists the puzzles that the home screen shows.

use super::news::{ListedPuzzle, PuzzleNews, Shelved, Standings};
use super::resume;
use crate::games::puzzle::options::PuzzleOptions;
use crate::games::puzzle::saves::{Finished, PuzzleSummary};
use crate::library::Library;
use crate::picture::{DailyPicture, Source};
use crate::protocol::{Answer, Job, Queue};
use crate::store::file_key;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum List {
    /// The unfinished puzzles.
    Saves,
    /// The finished puzzles.
    Shelf,
    /// Which pictures are half done or finished, for gentle play.
    Standings,
}

impl Job for List {
    fn queue(&self) -> Queue {
        Queue::Saves
    }

    fn run(self: Box<Self>, library: &Library, _: &dyn Fn() -> bool) -> Option<Box<dyn Answer>> {
        Some(Box::new(self.answer(library)?))
    }
}

impl List {
    /// `None` if the library has no store.
    pub fn answer(self, library: &Library) -> Option<PuzzleNews> {
        match self {
            List::Saves => saves(library).map(PuzzleNews::Saves),
            List::Shelf => shelf(library).map(PuzzleNews::Shelf),
            List::Standings => standings(library).map(PuzzleNews::Standings),
        }
    }
}

fn saves(library: &Library) -> Option<Vec<ListedPuzzle>> {
    let mut saves = library.store()?.puzzles();
    saves.retain(|save| !save.finished && library.may_show(&save.picture));
    if library.store().is_some_and(|store| store.is_kiosk() && store.person().is_none()) {
        resume::keep_latest_and_furthest(&mut saves);
    }
    saves.iter_mut().for_each(prefer_original);
    let listed =
        |summary: PuzzleSummary| ListedPuzzle { label: library.label(&summary.picture), summary };
    Some(saves.into_iter().map(listed).collect())
}

fn standings(library: &Library) -> Option<Standings> {
    let (gentle, mut standings) =
        (PuzzleOptions { gentle: true, ..PuzzleOptions::default() }, Standings::default());
    for save in library.store()?.puzzles() {
        if save.finished {
            standings.finished.insert(save.picture);
        } else if save.progress > 0.0 && gentle.fits(&save) {
            standings.half_done.insert(save.picture);
        }
    }
    Some(standings)
}

fn shelf(library: &Library) -> Option<Vec<Shelved>> {
    let store = library.store()?;
    let mut records = store.shelf();
    records.retain(|record| library.may_show(&record.picture));
    let mut saves = if records.is_empty() { Vec::new() } else { store.puzzles() };
    saves.iter_mut().for_each(prefer_original);
    let shelved = |record: Finished| {
        let save = saves.iter().find(|save| save.id == record.id && save.finished);
        let is_gone = |it: &Source| matches!(it, Source::File(path) if !path.is_file());
        let cover = save.map_or(&record.picture, |save| &save.copy);
        let standard = DailyPicture::of_source(&record.picture).map(DailyPicture::standard);
        Shelved {
            is_saved: save.is_some(),
            cover: Some(cover.clone()).filter(|it| !is_gone(it)).or(standard),
            record,
        }
    };
    Some(records.into_iter().map(shelved).collect())
}

/// Points the save's `copy` at the original photo if that is unchanged. The save then shares the
/// gallery's thumbnail, and does not depend on a copy that may be damaged.
fn prefer_original(save: &mut PuzzleSummary) {
    if matches!(&save.picture, Source::File(path) if file_key(path).is_some_and(|key| Some(key) == save.copy_name))
    {
        save.copy = save.picture.clone();
    }
}
