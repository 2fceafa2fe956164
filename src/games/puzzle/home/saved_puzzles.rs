//! The home screen's tiles for saved puzzles, and the dialog that offers to resume a chosen
//! picture's unfinished puzzles.

use crate::art::photo::Photo;
use crate::games::puzzle::art::table_picture;
use crate::games::puzzle::rules::{CutKind, Style};
use crate::games::puzzle::saves::PuzzleSummary;
use crate::geometry::Rect;
use crate::scene::Colour;
use crate::ui::widgets::{Block, Control, Cover, Look, Menu};
use crate::ui::{Action, Context, dates};
use crate::words::percent;

/// The dialog that asks whether to resume one of a picture's saved puzzles. A new puzzle is already
/// open behind the dialog, so the "new puzzle" button only has to close the dialog.
pub fn begun_menu<'a>(saves: &'a [PuzzleSummary], context: &'a Context) -> Menu<'a> {
    let mut blocks = vec![
        Block::Text(context.words.count("begun-text", saves.len())),
        Block::tiles(228.0, saves.len(), |index| tile(index, &saves[index], context)),
    ];
    // With more than one row of puzzles the button goes first, or it could be out of view.
    let new = Block::buttons(200.0, vec![context.button("new-puzzle", "new", Action::Close)]);
    blocks.insert(if saves.len() <= 2 { 2 } else { 0 }, new);
    let width = if saves.len() == 1 { 320.0 } else { 520.0 };
    Menu::titled(context.words.say("begun-title"), width, blocks)
}

fn title(save: &PuzzleSummary, context: &Context) -> String {
    match save.is_mystery {
        true => context.words.say("mystery"),
        false => context.gallery.title(&save.picture, &context.words),
    }
}

pub fn tile(index: usize, save: &PuzzleSummary, context: &Context) -> Control {
    let kind = if save.recipe.style == Style::Tiles { "tile-count" } else { "piece-count" };
    let cover =
        if save.is_mystery { Cover::Icon("mystery") } else { Cover::Picture(save.copy.clone()) };
    let mut tag = dates::when(save.saved, context.clock(), &context.words);
    let cut = save.recipe.cut.in_style(save.recipe.style);
    if cut != CutKind::Classic {
        tag = format!("{} · {tag}", context.words.say(cut.name()));
    }
    Control::new(format!("resume-{}", index + 1), title(save, context), Action::Resume(save.id))
        .tag(tag)
        .note(context.words.fill(
            kind,
            [("count", save.pieces.into()), ("percent", percent(save.progress).into())],
        ))
        .look(Look::Tile { cover, progress: Some(save.progress as f32) })
}

/// A cover that shows a puzzle as it lies, from the picture that the `Preview` job has painted.
pub fn table_cover(preview: Photo) -> Cover {
    Cover::painted(move |painter, rect, _| {
        // The board is kept whole, and as much of the table around it is shown as fills the cover.
        let board = preview.shape() / table_picture::SPAN;
        let scale = (0.9 * board.scale_to_fit(rect.size()))
            .max(1.0 / rect.size().scale_to_fit(preview.shape()));
        let place = Rect::around(rect.centre(), preview.shape() * scale).covering();
        painter.within(rect, |painter| painter.picture(&preview, place, Colour::WHITE));
    })
}
