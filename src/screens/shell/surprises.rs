//! The puzzles that Parlour picks: one for each day, and a mystery.

use rand::seq::IndexedRandom;

use super::loading::Loading;
use super::shelf::Shelf;
use crate::picture::Source;
use crate::screens::action::Action;
use crate::screens::context::Context;
use crate::screens::cover::Cover;
use crate::screens::puzzle_options::{PuzzleOptions, Resume};
use crate::screens::widgets::{Control, Look};

/// A prime, so every picture has its day before any has a second.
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

/// It carries on with today's, if that is under way.
pub fn daily(context: &Context) -> Loading {
    let (day, picture) = today(context);
    let options = PuzzleOptions { seed: Some(day), ..PuzzleOptions::default() };
    Loading::new(picture, Resume::Fitting(options), context.now).with(options)
}

/// A picture that has not been finished, while there is one.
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
