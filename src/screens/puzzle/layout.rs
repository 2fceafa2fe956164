//! Where the board, the panel and the dock stand, and how far a jigsaw's view may go.

use super::PuzzleScreen;
use super::camera::Camera;
use super::dock::Dock;
use crate::geometry::{Point, Rect, TablePoint, TableRect, xy};
use crate::puzzle::{Piece, Spot};
use crate::screens::context::Context;
use crate::screens::widgets::Theme;

/// Tiles this large, in pixels, are a whole number of them.
const CRISP_CELL: f32 = 20.0;
/// The closest zoom shows a cell at this share of the view's shorter side.
const LARGEST_CELL: f64 = 0.45;
/// Fit all leaves this share of the view's shorter side free all round.
const FIT_MARGIN: f32 = 0.025;

/// The room that a finished picture leaves above it for its notice, if there is none beside it.
const NOTICE_HEIGHT: f32 = 58.0;

#[derive(Clone, Copy, Debug, Default)]
pub struct Layout {
    pub panel: Rect,
    /// The part of the window that shows the table.
    pub room: Rect,
    pub dock: Option<Dock>,
}

pub fn frame_width(theme: Theme) -> f32 {
    theme.px(5.0)
}

/// Whether a strip of this size beside the picture is enough for a notice.
fn takes_notice(size: Point, theme: Theme) -> bool {
    size.x >= theme.px(150.0) && size.y >= theme.px(200.0)
}

impl PuzzleScreen {
    /// A broken jigsaw has a table to pan and zoom. Otherwise the table is the window.
    pub(super) fn is_docked(&self) -> bool {
        self.progress.broken && self.puzzle.is_jigsaw()
    }

    pub(super) fn board(&self) -> Rect {
        self.camera.rect(self.puzzle.cut().board())
    }

    /// A cell's shorter side, in pixels.
    pub(super) fn cell_size(&self) -> f32 {
        self.camera.pixels(self.puzzle.cut().cell).shorter_side()
    }

    pub(super) fn lay_out(&mut self, context: &Context) {
        if self.is_docked() {
            let panel = self.bar(context).rect;
            let mut room = Rect { max: xy(panel.max.x, panel.min.y.max(1.0)), ..context.window };
            let dock = Dock::new(
                room,
                context.settings.box_picture.then(|| self.photo.shape()),
                self.view.tray.is_some(),
                context.theme,
            );
            room.max.x = dock.map_or(room.max.x, |dock| dock.rect.min.x.max(1.0));
            let resized = room != self.layout.room;
            self.layout = Layout { panel, room, dock };
            self.camera = self.within_limits(if resized {
                Camera::fitting(self.view.ground, room)
            } else {
                self.camera
            });
        } else {
            let (board, panel) = self.stand(context);
            self.layout = Layout { panel, room: context.window, dock: None };
            self.camera = Camera::showing(self.puzzle.cut().board(), board);
        }
    }

    /// The picture, and the panel under it.
    pub(super) fn stand(&self, context: &Context) -> (Rect, Rect) {
        let (window, theme) = (context.window, context.theme);
        let panel = xy(theme.px(600.0).min(window.width()), 2.0 * theme.row() + 3.0 * theme.gap());
        let (frame, under) = (frame_width(theme), frame_width(theme) + theme.px(8.0));
        let (cell, grid) = (self.puzzle.cut().cell, self.puzzle.recipe().grid);
        let cells = xy(grid.across as f32, grid.down as f32);
        let shape = xy(cell.x as f32 * cells.x, cell.y as f32 * cells.y);

        // Tiles need room to land beside the board.
        let share = if self.puzzle.is_jigsaw() || shape.x > 3.0 * shape.y { 0.88 } else { 0.54 };
        let most =
            xy(window.width() * share, (window.height() * 0.92 - panel.y - under - frame).max(1.0));
        let largest = shape * shape.scale_to_fit(most);
        let beside = xy((window.width() - largest.x) / 2.0 - frame - 1.0, largest.y);
        let needs_headroom =
            self.finished.is_some() && self.puzzle.is_jigsaw() && !takes_notice(beside, theme);
        let headroom = if needs_headroom { theme.px(NOTICE_HEIGHT).min(most.y / 4.0) } else { 0.0 };
        let mut size = shape * shape.scale_to_fit(most - xy(0.0, headroom));
        let one = xy(size.x / cells.x, size.y / cells.y);
        if !self.puzzle.is_jigsaw() && one.shorter_side() >= CRISP_CELL {
            let one = (one * (one.shorter_side().floor() / one.shorter_side())).rounded();
            size = xy(one.x * cells.x, one.y * cells.y);
        }
        let size = xy(size.x.round().max(1.0), size.y.round().max(1.0));

        let middle = window.centre() - xy(0.0, (under + panel.y - frame - headroom) / 2.0);
        let centre = self
            .stands_at
            .map_or(middle, |share| xy(share.x * window.width(), share.y * window.height()));
        let board = Rect::at((centre - size / 2.0).rounded(), size);
        let panel =
            Rect::at(xy(board.centre().x - panel.x / 2.0, board.max.y + under).rounded(), panel);
        let shift = board.grown(frame).union(panel).shift_into(window).rounded();
        (board.moved(shift), panel.moved(shift))
    }

    /// A whole picture is left uncovered if there is room above it or beside it.
    pub(super) fn room_for_notices(&self, context: &Context) -> Rect {
        let (room, board, theme) =
            (self.layout.room, self.board().grown(frame_width(context.theme)), context.theme);
        let beside = Rect {
            min: xy(board.max.x, board.min.y - theme.gap()),
            max: xy(room.max.x, board.max.y),
        };
        let fits = board.min.y < theme.px(110.0) && takes_notice(beside.size(), theme);
        if fits && !self.progress.broken { beside } else { room }
    }

    /// Where a group is shown when nobody holds it.
    pub(super) fn resting(&self, piece: Piece) -> Spot {
        self.kept_clear(piece, self.puzzle.arrangement().spot(piece))
    }

    /// A tile off the grid is shown on whole pixels, in the window and clear of the panel. The
    /// puzzle itself is not told, so a window that shrinks and grows again disturbs nothing.
    pub(super) fn kept_clear(&self, piece: Piece, spot: Spot) -> Spot {
        let cut = self.puzzle.cut();
        let bounds = spot.carry(cut.cell_of(piece));
        let on_grid = spot.offset.x % cut.cell.x == 0 && spot.offset.y % cut.cell.y == 0;
        if self.puzzle.is_jigsaw() || (on_grid && cut.board().encloses(bounds)) {
            return spot;
        }
        let (rect, room) = (self.camera.rect(bounds), self.layout.room);
        let clear = Rect::at(rect.min.rounded(), rect.size())
            .kept_in(room)
            .slid_clear(self.layout.panel, room);
        spot.moved(self.camera.on_table(clear.min) - bounds.min)
    }

    /// A piece's cell in the window.
    pub(super) fn cell_rect(&self, piece: Piece) -> Rect {
        self.camera.rect(self.resting(piece).carry(self.puzzle.cut().cell_of(piece)))
    }

    fn allowed_scale(&self, wanted: f64) -> f64 {
        let (room, cell) = (self.layout.room, self.puzzle.cut().cell);
        let closest =
            LARGEST_CELL * f64::from(room.size().shorter_side()) / f64::from(cell.shorter_side());
        wanted.min(closest).max(Camera::fitting(self.puzzle.table(), room).scale.x)
    }

    fn within_limits(&self, camera: Camera) -> Camera {
        let (room, scale) = (self.layout.room, self.allowed_scale(camera.scale.x));
        let camera = camera.zoomed(scale).pinning(camera.on_table(room.centre()), room.centre());
        camera.slid(-room.shift_into(camera.rect(self.puzzle.table())))
    }

    pub(super) fn can_slide(&self, by: Point) -> bool {
        self.within_limits(self.camera.slid(by)).origin != self.camera.origin
    }

    pub(super) fn aim(&mut self, camera: Camera) {
        if self.is_docked() {
            self.camera = self.within_limits(camera);
            self.view.ground = self.camera.ground(self.layout.room).clipped(self.puzzle.table());
        }
    }

    /// Zooms with `point` of the table staying `at` a pixel.
    pub(super) fn zoom(&mut self, scale: f64, point: TablePoint, at: Point, context: &Context) {
        self.aim(self.camera.zoomed(self.allowed_scale(scale)).pinning(point, at));
        self.zoomed_at = Some(context.now);
    }

    pub(super) fn zoom_by(&mut self, factor: f64, at: Point, context: &Context) {
        self.zoom(self.camera.scale.x * factor, self.camera.on_table(at), at, context);
    }

    /// Shows the board and every piece on the table.
    pub(super) fn fit_all(&mut self) {
        let cut = self.puzzle.cut();
        let pieces = cut.grid.pieces().filter(|&piece| self.puzzle.is_on_table(piece));
        let all = pieces.map(|piece| self.puzzle.bounds(piece)).fold(cut.board(), TableRect::union);
        let room = self.layout.room;
        self.aim(Camera::fitting(all, room.grown(-FIT_MARGIN * room.size().shorter_side())));
    }

    pub(super) fn bring_into_view(&mut self, ground: TableRect) {
        let (rect, room) = (self.camera.rect(ground), self.layout.room);
        if !room.encloses(rect) {
            self.aim(self.camera.slid(rect.grown(self.cell_size() / 2.0).shift_into(room)));
        }
    }
}
