//! The view of a jigsaw's table, and how far it may pan and zoom.

use crate::games::puzzle::pieces::Camera;
use crate::games::puzzle::rules::Puzzle;
use crate::geometry::{Point, Rect, TablePoint, TableRect};
use crate::scene::Millis;

/// At maximum zoom, a piece's cell measures this fraction of the view's shorter side.
const LARGEST_CELL: f64 = 0.45;
/// Zooming to fit leaves a margin of this fraction of the view's shorter side.
const FIT_MARGIN: f32 = 0.025;

pub struct Viewport {
    camera: Camera,
    room: Rect,
    /// The part of the table that the player last chose to look at. It stays in view when the
    /// window is resized.
    ground: TableRect,
    /// The area that the view may show: the table, and anything beyond it that `fit_within` needed.
    table: TableRect,
    /// The limits that `fit_within` last widened the view to, which outlast later moves.
    widened: Option<TableRect>,
    cell: TablePoint,
    zoomed_at: Option<Millis>,
}

impl Viewport {
    pub fn new(ground: TableRect, room: Rect, puzzle: &Puzzle) -> Viewport {
        Viewport::over(puzzle.table(), ground, room, puzzle.cut().cell())
    }

    /// Creates a viewport that starts by showing `ground` and can be panned over all of `table`.
    pub fn over(table: TableRect, ground: TableRect, room: Rect, cell: TablePoint) -> Viewport {
        let camera = Camera::fitting(ground, room);
        let mut viewport =
            Viewport { camera, room, ground, table, widened: None, cell, zoomed_at: None };
        viewport.camera = viewport.within_limits(camera);
        viewport
    }

    /// Updates the view after a change to its window area (`room`) or to the table's size.
    pub fn update(&mut self, room: Rect, puzzle: &Puzzle) {
        if room == self.room {
            self.table = self.widened.map_or(puzzle.table(), |it| it.union(puzzle.table()));
            self.camera = self.within_limits(self.camera);
        } else {
            *self = Viewport::new(self.ground, room, puzzle);
        }
    }

    pub fn camera(&self) -> Camera {
        self.camera
    }

    pub fn room(&self) -> Rect {
        self.room
    }

    pub fn ground(&self) -> TableRect {
        self.ground
    }

    pub fn zoomed_at(&self) -> Option<Millis> {
        self.zoomed_at
    }

    pub fn can_slide(&self, by: Point) -> bool {
        self.within_limits(self.camera.slid(by)).origin != self.camera.origin
    }

    pub fn slide(&mut self, by: Point) {
        self.aim(self.camera.slid(by));
    }

    /// Pans so that the table's `point` appears at the pixel `at`.
    pub fn pin(&mut self, point: TablePoint, at: Point) {
        self.aim(self.camera.pinning(point, at));
    }

    /// Zooms to `scale`, keeping the table's `point` at the pixel `at`.
    fn zoom(&mut self, scale: f64, point: TablePoint, at: Point, now: Millis) {
        self.aim(self.camera.zoomed(self.allowed_scale(scale)).pinning(point, at));
        self.zoomed_at = Some(now);
    }

    /// Follows a pan or a pinch. Each grip is the table point that a pointer grabbed and that
    /// pointer's window position. One grip pans the table, and two zoom it as well.
    pub fn pull(&mut self, mut grips: impl Iterator<Item = (TablePoint, Point)>, now: Millis) {
        match (grips.next(), grips.next()) {
            (Some((a, a_at)), Some((b, b_at))) if a != b => {
                let scale =
                    f64::from((a_at - b_at).length()) / (a.distance_squared(b) as f64).sqrt();
                self.zoom(scale, a + (b - a) / 2, a_at.towards(b_at, 0.5), now);
            }
            (Some((grip, at)), _) => self.pin(grip, at),
            (None, _) => {}
        }
    }

    pub fn zoom_by(&mut self, factor: f64, at: Point, now: Millis) {
        self.zoom(self.camera.scale.x * factor, self.camera.on_table(at), at, now);
    }

    pub fn fit(&mut self, ground: TableRect) {
        self.aim(fitting(ground, self.room));
    }

    /// Shows `ground` inside `rect`, a part of the view. The rest of the view may have to look past
    /// the table's edge, so the limits on panning and zooming widen to allow that.
    pub fn fit_within(&mut self, ground: TableRect, rect: Rect) {
        let camera = fitting(ground, rect);
        let camera = camera.zoomed(camera.scale.x.min(self.closest_scale()));
        let camera = camera.pinning(ground.centre(), rect.centre());
        self.table = self.table.union(camera.ground(self.room));
        self.widened = Some(self.table);
        self.aim(camera);
    }

    pub fn bring_into_view(&mut self, ground: TableRect) {
        let (rect, cell) = (self.camera.rect(ground), self.camera.pixels(self.cell).shorter_side());
        if !self.room.encloses(rect) {
            self.slide(rect.grown(cell / 2.0).shift_into(self.room));
        }
    }

    fn aim(&mut self, camera: Camera) {
        self.camera = self.within_limits(camera);
        self.ground = self.camera.ground(self.room).clipped(self.table);
    }

    fn closest_scale(&self) -> f64 {
        LARGEST_CELL * f64::from(self.room.size().shorter_side())
            / f64::from(self.cell.shorter_side())
    }

    fn allowed_scale(&self, wanted: f64) -> f64 {
        wanted.min(self.closest_scale()).max(Camera::fitting(self.table, self.room).scale.x)
    }

    fn within_limits(&self, camera: Camera) -> Camera {
        let (room, scale) = (self.room, self.allowed_scale(camera.scale.x));
        let camera = camera.zoomed(scale).pinning(camera.on_table(room.centre()), room.centre());
        camera.slid(-room.shift_into(camera.rect(self.table)))
    }
}

fn fitting(ground: TableRect, rect: Rect) -> Camera {
    Camera::fitting(ground, rect.grown(-FIT_MARGIN * rect.size().shorter_side()))
}
