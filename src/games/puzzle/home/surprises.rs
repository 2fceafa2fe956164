//! The two puzzles whose picture the program chooses: the daily puzzle, and the mystery puzzle,
//! whose picture is hidden until it is finished.

use rand::seq::IndexedRandom;

use super::loading::Loading;
use super::shelf::Shelf;
use crate::games::puzzle::options::{PuzzleOptions, Resume};
use crate::picture::Source;
use crate::ui::widgets::{Control, Cover, Look};
use crate::ui::{Action, Context};

/// How far the daily picture moves through the gallery each day. The stride is prime, so every
/// picture is used once before any is repeated.
const STRIDE: u64 = 2_654_435_761;

pub fn tiles(shelf: &Shelf, context: &Context) -> [Control; 2] {
    let tile = |cover: Cover| Look::Tile { cover, progress: None };
    let (_, picture) = today(context);
    let is_done = shelf.last_finished(&picture) >= Some(context.clock().midnight());
    let badge = if is_done { "check" } else { "" };
    let daily = context.button("daily-puzzle", "", Action::Daily).badge(badge);
    let mystery = context.button("mystery", "", Action::Mystery);
    [daily.look(tile(Cover::Picture(picture))), mystery.look(tile(Cover::Icon("mystery")))]
}

/// Opens today's puzzle, resuming it if it is under way.
pub fn daily(context: &Context) -> Loading {
    let (day, picture) = today(context);
    let options = PuzzleOptions { seed: Some(day), ..PuzzleOptions::default() };
    Loading::new(picture, Resume::Fitting(options), context.now).with(options)
}

/// Opens a mystery puzzle of a random picture, preferring pictures that have never been finished.
pub fn mystery(shelf: &Shelf, context: &mut Context) -> Loading {
    let all = context.gallery.pictures();
    let mut choices: Vec<&Source> =
        all.iter().filter(|it| shelf.last_finished(it).is_none()).collect();
    if choices.is_empty() {
        choices = all.iter().collect();
    }
    let picture = choices.choose(&mut context.random).map_or(&all[0], |picture| picture).clone();
    let options = PuzzleOptions { broken: true, mystery: true, ..PuzzleOptions::default() };
    Loading::new(picture, Resume::No, context.now).with(options)
}

fn today(context: &Context) -> (u64, Source) {
    let (day, all) = (context.today() as u64, context.gallery.pictures());
    (day, all[(day.wrapping_mul(STRIDE) % all.len() as u64) as usize].clone())
}
