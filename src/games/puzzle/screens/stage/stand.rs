//! Lays out a framed picture with a panel under it. This layout is used for assembled puzzles and
//! for tile puzzles.

use super::card_plans::{ResultsPlan, StartPlan, is_upright};
use super::layout::Layout;
use crate::games::puzzle::pieces::Camera;
use crate::games::puzzle::rules::Puzzle;
use crate::geometry::{Point, Rect, xy};
use crate::ui::Context;
use crate::ui::widgets::Theme;

/// Tiles at least this many pixels across are sized to whole pixels, so that their edges are sharp.
const CRISP_CELL: f32 = 20.0;
/// The picture and its panel take at most these fractions of the window's width and height.
const MOST_OF_WINDOW: Point = xy(0.9, 0.94);

/// What stands under the picture.
#[derive(Clone, Copy, PartialEq)]
pub enum Panel {
    StartCard,
    /// The tools of a tile puzzle that is under way.
    Tools,
    ResultsCard,
}

pub fn frame_width(theme: Theme) -> f32 {
    theme.px(5.0)
}

/// Positions the picture and the panel under it. `centre` is where the picture has been dragged to,
/// in fractions of the window's size.
pub fn lay_out(puzzle: &Puzzle, centre: Option<Point>, panel: Panel, context: &Context) -> Layout {
    let (window, theme) = (context.window, context.theme);
    let (frame, under) = (frame_width(theme), frame_width(theme) + theme.px(10.0));
    let size_of = |panel: Panel| match panel {
        Panel::StartCard => StartPlan::new(context).size,
        Panel::Tools => {
            xy(theme.px(600.0).min(window.width()), 2.0 * theme.row() + 3.0 * theme.gap())
        }
        Panel::ResultsCard => ResultsPlan::new(context).size,
    };
    // A tile puzzle's board must stay where it is when the panel changes, so it always leaves room
    // for the largest one.
    let reserved = size_of(if puzzle.is_jigsaw() { panel } else { Panel::StartCard });
    let shape = puzzle.cut().board().size().to_f32();
    let height = window.height() * MOST_OF_WINDOW.y - reserved.y - under - frame;
    let most = xy(window.width() * MOST_OF_WINDOW.x, height.max(1.0));
    let largest = shape * shape.scale_to_fit(most);
    let size = if puzzle.is_jigsaw() { largest } else { tile_board(puzzle, most, context) };
    let size = xy(size.x.round().max(1.0), size.y.round().max(1.0));

    // The picture's lower edge does not depend on the style, so that choosing one does not move
    // the panel.
    let bottom = window.centre().y + (largest.y + frame - under - reserved.y) / 2.0;
    let middle = xy(window.centre().x.floor(), bottom.round() - size.y / 2.0);
    let centre =
        centre.map_or(middle, |share| xy(share.x * window.width(), share.y * window.height()));
    let board = Rect::at((centre - size / 2.0).rounded(), size);
    let below = |size: Point, drop: f32| {
        Rect::at(
            xy(board.centre().x.floor() - size.x / 2.0, board.max.y + under + drop).rounded(),
            size,
        )
    };
    // The tools go at the bottom of the reserved room, and tiles can lie in the rest of it.
    let own = size_of(panel);
    let panel = below(own, if panel == Panel::Tools { reserved.y - own.y } else { 0.0 });
    let all = board.grown(frame).union(below(reserved, 0.0));
    let shift = all.shift_into(window).rounded();
    let camera = Camera::showing(puzzle.cut().board(), board.moved(shift));
    Layout { camera, room: window, panel: panel.moved(shift).kept_in(window) }
}

/// The size of a tile puzzle's board. It is narrower than `most`, to leave room beside it for the
/// scattered tiles.
fn tile_board(puzzle: &Puzzle, most: Point, context: &Context) -> Point {
    let (shape, grid) = (puzzle.cut().board().size().to_f32(), puzzle.recipe().grid);
    let share = if is_upright(context) { 0.72 } else { 0.54 };
    let width = if shape.x > 3.0 * shape.y { most.x } else { context.window.width() * share };
    let size = shape * shape.scale_to_fit(xy(width, most.y));
    let cells = xy(grid.across as f32, grid.down as f32);
    let one = xy(size.x / cells.x, size.y / cells.y);
    if one.shorter_side() < CRISP_CELL {
        return size;
    }
    let one = (one * (one.shorter_side().floor() / one.shorter_side())).rounded();
    xy(one.x * cells.x, one.y * cells.y)
}

/// The window area to the right of an assembled picture, if a notice fits there and would not fit
/// above the picture.
pub fn room_beside(board: Rect, context: &Context) -> Option<Rect> {
    let (theme, framed) = (context.theme, board.grown(frame_width(context.theme)));
    let beside = Rect {
        min: xy(framed.max.x, framed.min.y - theme.gap()),
        max: xy(context.window.max.x, framed.max.y),
    };
    let takes_notice = beside.width() >= theme.px(150.0) && beside.height() >= theme.px(200.0);
    (framed.min.y < theme.px(110.0) && takes_notice).then_some(beside)
}
