//! Draws a gentle puzzle's board, in play or as a preview.

use super::layout::frame_width;
use crate::art::photo::Photo;
use crate::games::gentle::unit;
use crate::games::puzzle::art::cut_lines::cut_lines;
use crate::games::puzzle::pieces::{Brush, Camera, Halo};
use crate::games::puzzle::rules::{Piece, Puzzle, Spot};
use crate::geometry::{Rect, xy};
use crate::scene::Colour;
use crate::ui::Context;
use crate::ui::widgets::{CREAM, Painter};

const INK: Colour = Colour::hex(0x2b2620);

/// Draws the frame round a board, and the paper under it.
pub fn draw_frame(painter: &mut Painter, board: Rect, context: &Context) {
    let frame = frame_width(context);
    painter.shadow(board.grown(frame), frame, context.theme.px(6.0), 0.4);
    painter.rounded(board.grown(frame), frame, CREAM);
}

/// Draws the faint picture, each piece's outline and the `placed` pieces.
pub fn draw_in_play(
    painter: &mut Painter,
    puzzle: &Puzzle,
    photo: &Photo,
    board: Rect,
    placed: &[Piece],
    context: &Context,
) {
    painter.picture(photo, board, Colour::WHITE.faded(0.3));
    let width = line_width(puzzle, board, context);
    let lines = cut_lines(painter.atlas, puzzle.cut(), board.size(), width);
    painter.art(board, lines, INK.faded(if context.theme.high_contrast { 1.0 } else { 0.6 }));
    let camera = Camera::showing(puzzle.cut().board(), board);
    let brush = Brush::new(painter.atlas, puzzle, photo, camera, context.window);
    brush.group(painter, placed, |_| Spot::default(), Halo::Shadow);
}

/// Draws the picture with its cut lines. They are white with a dark shadow, so that they show on
/// both light and dark pictures.
pub fn draw_preview(
    painter: &mut Painter,
    puzzle: &Puzzle,
    photo: &Photo,
    board: Rect,
    context: &Context,
) {
    painter.picture(photo, board, Colour::WHITE);
    let width = line_width(puzzle, board, context);
    let lines = cut_lines(painter.atlas, puzzle.cut(), board.size(), width);
    painter.art(board.moved((xy(0.6, 0.6) * width).rounded()), lines, INK.faded(0.8));
    painter.art(board, lines, Colour::WHITE);
}

/// The lines are thinner round small pieces, which they would otherwise hide.
fn line_width(puzzle: &Puzzle, board: Rect, context: &Context) -> f32 {
    let cell = (board.area() / puzzle.cut().count() as f32).sqrt();
    (0.0035 * unit(context)).round().max(2.0).min(cell / 30.0).max(0.8)
}
