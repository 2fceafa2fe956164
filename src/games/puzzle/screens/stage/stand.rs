//! Lays out a framed picture with the control panel under it. This layout is used for assembled
//! puzzles and for tile puzzles.

use super::layout::Layout;
use crate::games::puzzle::pieces::Camera;
use crate::games::puzzle::rules::Puzzle;
use crate::geometry::{Point, Rect, xy};
use crate::ui::Context;
use crate::ui::widgets::Theme;

/// Tiles at least this many pixels across are sized to whole pixels, so that their edges are sharp.
const CRISP_CELL: f32 = 20.0;
/// The height reserved above a finished picture for the notice that announces the finish, when the
/// notice does not fit beside the picture.
const NOTICE_HEIGHT: f32 = 58.0;

pub fn frame_width(theme: Theme) -> f32 {
    theme.px(5.0)
}

/// Positions the picture and the panel under it. `centre` is where the picture has been dragged to,
/// in fractions of the window's size. If `has_notice` is true, room is left for the notice that
/// announces a finished jigsaw.
pub fn lay_out(
    puzzle: &Puzzle,
    centre: Option<Point>,
    has_notice: bool,
    context: &Context,
) -> Layout {
    let (window, theme) = (context.window, context.theme);
    let panel = xy(theme.px(600.0).min(window.width()), 2.0 * theme.row() + 3.0 * theme.gap());
    let (frame, under) = (frame_width(theme), frame_width(theme) + theme.px(8.0));
    let (board, grid) = (puzzle.cut().board(), puzzle.recipe().grid);
    let cells = xy(grid.across as f32, grid.down as f32);
    let shape = board.size().to_f32();

    // A tile puzzle's board is narrower, to leave room beside it for the scattered tiles.
    let share = if puzzle.is_jigsaw() || shape.x > 3.0 * shape.y { 0.88 } else { 0.54 };
    let most =
        xy(window.width() * share, (window.height() * 0.92 - panel.y - under - frame).max(1.0));
    let largest = shape * shape.scale_to_fit(most);
    let beside = xy((window.width() - largest.x) / 2.0 - frame - 1.0, largest.y);
    let needs_headroom = has_notice && puzzle.is_jigsaw() && !takes_notice(beside, theme);
    let headroom = if needs_headroom { theme.px(NOTICE_HEIGHT).min(most.y / 4.0) } else { 0.0 };
    let mut size = shape * shape.scale_to_fit(most - xy(0.0, headroom));
    let one = xy(size.x / cells.x, size.y / cells.y);
    if !puzzle.is_jigsaw() && one.shorter_side() >= CRISP_CELL {
        let one = (one * (one.shorter_side().floor() / one.shorter_side())).rounded();
        size = xy(one.x * cells.x, one.y * cells.y);
    }
    let size = xy(size.x.round().max(1.0), size.y.round().max(1.0));

    let middle = window.centre() - xy(0.0, (under + panel.y - frame - headroom) / 2.0);
    let centre =
        centre.map_or(middle, |share| xy(share.x * window.width(), share.y * window.height()));
    let board = Rect::at((centre - size / 2.0).rounded(), size);
    let panel =
        Rect::at(xy(board.centre().x - panel.x / 2.0, board.max.y + under).rounded(), panel);
    let shift = board.grown(frame).union(panel).shift_into(window).rounded();
    let camera = Camera::showing(puzzle.cut().board(), board.moved(shift));
    Layout { camera, room: window, panel: panel.moved(shift) }
}

/// The window area to the right of an assembled picture, if a notice fits there and would not fit
/// above the picture.
pub fn room_beside(board: Rect, context: &Context) -> Option<Rect> {
    let (theme, framed) = (context.theme, board.grown(frame_width(context.theme)));
    let beside = Rect {
        min: xy(framed.max.x, framed.min.y - theme.gap()),
        max: xy(context.window.max.x, framed.max.y),
    };
    (framed.min.y < theme.px(110.0) && takes_notice(beside.size(), theme)).then_some(beside)
}

/// Whether a strip of this size beside the picture is enough for a notice.
fn takes_notice(size: Point, theme: Theme) -> bool {
    size.x >= theme.px(150.0) && size.y >= theme.px(200.0)
}
