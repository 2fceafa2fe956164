//! The mystery puzzle, whose picture is hidden until it is finished.

use rand::seq::IndexedRandom;

use super::loading::Loading;
use super::shelf::Shelf;
use crate::games::puzzle::options::{PuzzleOptions, Resume};
use crate::picture::{Collection, Source};
use crate::ui::Context;

/// Opens a mystery puzzle of a random picture, preferring pictures that have never been finished.
pub fn open(shelf: &Shelf, context: &mut Context) -> Loading {
    let all = context.gallery.pictures();
    let is_new = |it: &&Source| {
        shelf.last_finished(it).is_none() && it.collection() != Some(Collection::Children)
    };
    let mut choices: Vec<&Source> = all.iter().filter(is_new).collect();
    if choices.is_empty() {
        choices = all.iter().collect();
    }
    let picture = choices.choose(&mut context.random).map_or(&all[0], |picture| picture).clone();
    let options = PuzzleOptions { broken: true, mystery: true, ..PuzzleOptions::default() };
    Loading::new(picture, Resume::No, context.now).with(options)
}
