//! The tiles of saved puzzles, and which of them a kiosk's home screen shows.

use std::cmp::Reverse;

use crate::puzzle::{CutKind, Style};
use crate::screens::action::Action;
use crate::screens::context::Context;
use crate::screens::cover::Cover;
use crate::screens::dates;
use crate::screens::widgets::{Block, Control, Look, Menu};
use crate::screens::words::percent;
use crate::store::PuzzleSummary;

/// A kiosk that keeps games shows the latest, and of the rest those that are furthest along.
const LATEST: usize = 16;
const FURTHEST: usize = 4;

/// Takes the saves newest first. Any that a kiosk leaves out is found by choosing its picture.
pub fn for_home_screen(mut saves: Vec<PuzzleSummary>, context: &Context) -> Vec<PuzzleSummary> {
    if context.clears_screen() {
        saves.retain(|save| context.visit.puzzles.contains(&save.id));
    }
    if let Some(older) = saves.get_mut(LATEST..).filter(|_| context.kiosk) {
        older.sort_by_key(|save| Reverse((save.progress * save.pieces as f64) as u64));
        saves.truncate(LATEST + FURTHEST);
    }
    saves
}

/// Asks whether to carry on with one of a picture's puzzles. A new one lies behind it.
pub fn begun_menu<'a>(saves: &'a [PuzzleSummary], context: &'a Context) -> Menu<'a> {
    let blocks = vec![
        Block::Text(context.words.count("begun-text", saves.len())),
        Block::buttons(200.0, vec![context.button("new-puzzle", "new", Action::Close)]),
        Block::tiles(228.0, saves.len(), |index| tile(index, &saves[index], context)),
    ];
    let width = if saves.len() == 1 { 340.0 } else { 520.0 };
    Menu::titled(context.words.say("begun-title"), width, blocks)
}

pub fn tile(index: usize, save: &PuzzleSummary, context: &Context) -> Control {
    let kind = if save.recipe.style == Style::Tiles { "tile-count" } else { "piece-count" };
    let (title, cover) = match save.is_mystery {
        true => (context.words.say("mystery"), Cover::Icon("mystery")),
        false => (
            context.gallery.title(&save.picture, &context.words),
            Cover::Picture(save.copy.clone()),
        ),
    };
    let mut tag = dates::when(save.saved, context.clock(), &context.words);
    let cut = save.recipe.cut.in_style(save.recipe.style);
    if cut != CutKind::Classic {
        tag = format!("{} · {tag}", context.words.say(cut.name()));
    }
    Control::new(format!("resume-{}", index + 1), title, Action::Resume(save.id))
        .tag(tag)
        .note(context.words.fill(
            kind,
            [("count", save.pieces.into()), ("percent", percent(save.progress).into())],
        ))
        .look(Look::Tile { cover, progress: Some(save.progress as f32) })
}
