//! The shelf: the home screen's list of puzzles that the player has finished.

use std::collections::BTreeSet;

use rustc_hash::FxHashMap;

use crate::games::puzzle::jobs::Shelved;
use crate::games::puzzle::saves::Finished;
use crate::picture::{DailyPicture, Source};
use crate::store::SaveId;
use crate::ui::widgets::{Block, Control, Cover, Look};
use crate::ui::{Action, Context, clock, dates};

#[derive(Default)]
pub struct Shelf {
    /// Newest first.
    puzzles: Vec<Shelved>,
    last_finished: FxHashMap<Source, u64>,
    days: BTreeSet<i64>,
}

impl Shelf {
    pub fn new(puzzles: Vec<Shelved>) -> Shelf {
        let dates = puzzles.iter().rev().map(|it| (it.record.picture.clone(), it.record.date));
        let dailies = puzzles.iter().filter_map(|it| DailyPicture::of_source(&it.record.picture));
        Shelf { last_finished: dates.collect(), days: dailies.map(|it| it.day).collect(), puzzles }
    }

    /// Newest first.
    pub fn records(&self) -> impl ExactSizeIterator<Item = &Finished> {
        self.puzzles.iter().map(|it| &it.record)
    }

    /// The days whose puzzle of the day has been finished.
    pub fn days(&self) -> &BTreeSet<i64> {
        &self.days
    }

    pub fn is_empty(&self) -> bool {
        self.puzzles.is_empty()
    }

    /// When a puzzle of `picture` was last finished, in milliseconds since 1970.
    pub fn last_finished(&self, picture: &Source) -> Option<u64> {
        self.last_finished.get(&picture.absolute()).copied()
    }

    pub fn picture_of(&self, id: SaveId) -> Option<&Source> {
        self.puzzles.iter().find(|it| it.record.id == id).map(|it| &it.record.picture)
    }

    pub fn tiles<'a>(&'a self, width: f32, context: &'a Context) -> Block<'a> {
        Block::tiles(width, self.puzzles.len(), move |index| self.tile(index, context))
    }

    /// Makes the tile that reopens a finished puzzle. If the puzzle's save is no longer kept, the
    /// tile starts a new puzzle of the same picture.
    fn tile(&self, index: usize, context: &Context) -> Control {
        let (Shelved { record, is_saved, cover }, words) = (&self.puzzles[index], &context.words);
        let daily = DailyPicture::of_source(&record.picture);
        let title = match daily {
            // The same scenes come round again, so a daily jigsaw is known by its date.
            Some(daily) => dates::day_in_words(daily.day, words),
            None => context.gallery.title(&record.picture, words),
        };
        let action = match daily {
            _ if *is_saved => Action::Resume(record.id),
            Some(daily) => Action::Daily(daily.day),
            None => Action::Picture(record.picture.clone()),
        };
        let kind = if record.is_jigsaw { "finished-pieces" } else { "finished-tiles" };
        let figures = [("count", record.pieces.into()), ("time", clock::exact(record.time).into())];
        let cover = cover.clone().map_or(Cover::Icon("puzzle"), Cover::Picture);
        Control::new(format!("finished-{}", index + 1), title, action)
            .note(words.fill(kind, figures))
            .badge(if self.is_best(record) { "star" } else { "" })
            .look(Look::Tile { cover, progress: None })
    }

    fn is_best(&self, one: &Finished) -> bool {
        one.standing(self.puzzles.iter().map(|it| &it.record)).is_best()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_best_is_the_quickest_of_its_style_and_about_its_size() {
        let games = [
            (500, true, 90),
            (504, true, 80),
            (96, true, 20),
            (96, false, 30),
            (108, true, 40),
            (500, true, 1),
        ];
        let shelved = |(pieces, is_jigsaw, time)| {
            let (id, picture) = (SaveId::new(), Source::BuiltIn("reef"));
            let hints = if time == 1 { 51 } else { 9 };
            let record =
                Finished { id, started: 0, picture, pieces, is_jigsaw, hints, time, date: 0 };
            Shelved { record, is_saved: false, cover: None }
        };
        let shelf = Shelf::new(games.map(shelved).into());
        let bests: Vec<bool> = shelf.puzzles.iter().map(|it| shelf.is_best(&it.record)).collect();
        assert_eq!(bests, [false, true, true, true, true, false]);
    }
}
