//! Draws the board: empty, or as the whole picture in its frame.

use crate::art::felt;
use crate::games::puzzle::art::cut_lines;
use crate::games::puzzle::pieces::Brush;
use crate::games::puzzle::screens::playfield::Playfield;
use crate::games::puzzle::screens::stage::frame_width;
use crate::geometry::Rect;
use crate::scene::Colour;
use crate::ui::Context;
use crate::ui::widgets::{Painter, table_colour};

const FRAME: Colour = Colour::hex(0xe9dfc8);

pub fn colour(context: &Context) -> Colour {
    let shade = if context.theme.high_contrast { 0.5 } else { 0.24 };
    table_colour(context.settings().table_colour).mixed(Colour::BLACK, shade)
}

/// Draws the felt texture. Its tiles are aligned to the layer's origin, so that it moves with a
/// pan.
pub fn draw_cloth(painter: &mut Painter, rect: Rect, context: &Context) {
    if context.theme.high_contrast {
        return;
    }
    let (tile, side) = (
        felt::tile(painter.atlas, table_colour(context.settings().table_colour)),
        felt::SIDE as f32,
    );
    let span = |from: f32, to: f32| (from / side).floor() as i32..(to / side).ceil() as i32;
    for row in span(rect.min.y, rect.max.y) {
        for column in span(rect.min.x, rect.max.x) {
            painter.art(
                Rect::new(column as f32 * side, row as f32 * side, side, side),
                tile,
                Colour::WHITE,
            );
        }
    }
}

/// Draws the placeholder that hides a mystery puzzle's picture.
pub fn draw_veil(painter: &mut Painter, board: Rect, context: &Context) {
    painter.fill(board, colour(context));
    let side = (0.4 * board.size().shorter_side()).clamp(1.0, 256.0).round();
    painter.icon("mystery", board.centre(), side, FRAME);
}

pub fn draw_frame(painter: &mut Painter, board: Rect, context: &Context) {
    let frame = frame_width(context.theme);
    painter.shadow(board.grown(frame), 0.0, context.theme.px(8.0), 0.45);
    painter.frame(board, frame, FRAME);
}

/// Paints the empty board, its frame and guides, and the shading beyond the table's edges. It uses
/// unpanned coordinates, for a cached layer.
pub fn paint(painter: &mut Painter, brush: &Brush, field: &Playfield, context: &Context) {
    let (puzzle, guides, camera) =
        (field.puzzle(), field.session().shown_guides(context), field.layout().camera.unpanned());
    let board = camera.rect(puzzle.cut().board()).rounded();
    let mut frame = frame_width(context.theme);
    if field.table().is_some() {
        let table = camera.rect(puzzle.table()).rounded().grown(2.0);
        painter.frame(table, context.window.size().longer_side(), Colour::BLACK.faded(0.18));
        frame = (field.layout().cell_size(puzzle) / 20.0).round().clamp(1.0, 5.0);
    }
    painter.frame(board, frame, FRAME);
    painter.fill(board, colour(context));
    if !puzzle.cut().fills_board() && !field.session().is_strict(context) {
        let footprint = cut_lines::footprint(painter.atlas, puzzle.cut(), puzzle.part());
        painter.art(board, footprint, Colour::BLACK.faded(0.2));
    }
    if guides.grid && puzzle.cut().grid().is_none() {
        puzzle.cut().pieces().for_each(|piece| brush.imprint(painter, piece, colour(context)));
    }
    if guides.ghost {
        painter.picture(field.session().photo(), board, Colour::WHITE.faded(0.3));
    }
    if let Some(grid) = puzzle.cut().grid().filter(|_| guides.grid) {
        let line = FRAME.faded(if context.theme.high_contrast { 0.8 } else { 0.3 });
        let corner = |piece: usize| camera.rect(puzzle.cut().cell_of(piece)).min.rounded();
        for column in 1..grid.across {
            painter.fill(Rect::new(corner(column).x, board.min.y, 1.0, board.height()), line);
        }
        for row in 1..grid.down {
            painter.fill(
                Rect::new(board.min.x, corner(row * grid.across).y, board.width(), 1.0),
                line,
            );
        }
    }
}
