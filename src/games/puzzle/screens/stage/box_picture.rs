//! The box picture: a reference picture, like the one on a jigsaw's box, that floats over the table
//! and can be moved, resized and zoomed.

use crate::games::puzzle::pieces::Camera;
use crate::games::puzzle::settings::PuzzleSettings;
use crate::geometry::{Point, Rect, TableRect, xy};
use crate::settings::Settings;
use crate::ui::Context;
use crate::ui::widgets::{LEAST_CONTROL, Theme};

const MOST_ZOOM: f64 = 8.0;
/// The number of buttons in the title strip. The strip leaves at least one more button's width free
/// for dragging.
pub const BUTTONS: usize = 3;

/// The box picture's position and size as percentages, so that they suit a window of any size.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Place {
    /// A percentage of the free space on each axis: 0 is the left or top, and 100 the right or
    /// bottom.
    position: Point,
    /// A percentage of the width of the table's view.
    width: f32,
}

/// What dragging does, which depends on the part of the box picture that was pressed.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Handle {
    Move,
    Resize,
    Pan,
}

pub struct BoxPicture {
    place: Place,
    room: Rect,
    /// The height of the title strip, which is also the side of the square resize grip.
    strip: f32,
    board: TableRect,
    /// The part of the board that the box picture shows at its current zoom.
    ground: TableRect,
}

impl BoxPicture {
    pub fn new(ground: TableRect, board: TableRect, room: Rect, context: &Context) -> BoxPicture {
        let &PuzzleSettings { box_x, box_y, box_width, .. } = context.settings().puzzle();
        let place = Place { position: xy(box_x.into(), box_y.into()), width: box_width.into() };
        let ground = if ground.is_empty() || !board.encloses(ground) { board } else { ground };
        let mut picture = BoxPicture { place, room, strip: 0.0, board, ground };
        picture.lay_out(room, context.theme);
        picture
    }

    pub fn lay_out(&mut self, room: Rect, theme: Theme) {
        (self.room, self.strip) =
            (room.grown(-theme.gap()), theme.px(LEAST_CONTROL).max(LEAST_CONTROL));
    }

    /// Stores the position and the width in the settings.
    pub fn remember(&self, settings: &mut Settings) {
        let Place { position, width } = self.place;
        let settings = settings.puzzle_mut();
        [settings.box_x, settings.box_y, settings.box_width] =
            [position.x, position.y, width].map(|share| share.round() as u8);
    }

    pub fn rect(&self) -> Rect {
        let (room, tall) = (self.room.size(), self.height_ratio());
        let widest = room.x.min((room.y - self.strip) / tall);
        let width = (room.x * self.place.width / 100.0).min(widest).max(self.narrowest()).round();
        let size =
            xy(width, ((width * tall).min(room.y - self.strip).max(1.0) + self.strip).round());
        let (free, position) = (room - size, self.place.position / 100.0);
        Rect::at((self.room.min + xy(free.x * position.x, free.y * position.y)).rounded(), size)
    }

    /// The title strip along the top, which holds the buttons.
    pub fn strip(&self) -> Rect {
        let rect = self.rect();
        Rect::at(rect.min, xy(rect.width(), self.strip))
    }

    /// The area below the title strip, where the picture is drawn.
    pub fn pane(&self) -> Rect {
        let rect = self.rect();
        Rect { min: rect.min + xy(0.0, self.strip), ..rect }
    }

    /// The resize grip, in the bottom corner that faces the middle of the view.
    pub fn grip(&self) -> Rect {
        let (rect, side) = (self.rect(), self.strip);
        let left = if self.grows_leftwards() { rect.min.x } else { rect.max.x - side };
        Rect::new(left, rect.max.y - side, side, side)
    }

    pub fn grows_leftwards(&self) -> bool {
        self.place.position.x > 50.0
    }

    /// The window rectangle of the whole picture at its current zoom. When zoomed in, it extends
    /// beyond `pane` and only part of it is visible.
    pub fn board(&self) -> Rect {
        self.camera().rect(self.board)
    }

    pub fn ground(&self) -> TableRect {
        self.ground
    }

    pub fn is_zoomed(&self) -> bool {
        self.ground != self.board
    }

    pub fn handle_at(&self, point: Point) -> Option<Handle> {
        self.rect().contains(point).then(|| match point {
            _ if self.grip().contains(point) => Handle::Resize,
            _ if self.is_zoomed() && self.pane().contains(point) => Handle::Pan,
            _ => Handle::Move,
        })
    }

    /// Continues a drag. `start` is the box's rectangle at the press, `travel` is the pointer's
    /// total movement since then, and `step` is its latest movement.
    pub fn drag(&mut self, handle: Handle, start: Rect, travel: Point, step: Point) {
        match handle {
            Handle::Pan => self.aim(self.camera().slid(step)),
            Handle::Move => self.put_at(start.min + travel),
            Handle::Resize => {
                let is_leftwards = start.centre().x > self.room.centre().x;
                let wider = if is_leftwards { -travel.x } else { travel.x };
                self.place.width = (100.0 * (start.width() + wider) / self.room.width().max(1.0))
                    .clamp(10.0, 100.0);
                let growth = if is_leftwards { self.rect().width() - start.width() } else { 0.0 };
                self.put_at(start.min - xy(growth, 0.0));
            }
        }
    }

    pub fn zoom_by(&mut self, factor: f64, at: Point) {
        let (camera, whole) = (self.camera(), Camera::fitting(self.board, self.pane()).scale.x);
        let scale = (camera.scale.x * factor).min(MOST_ZOOM * whole);
        if scale < 1.02 * whole {
            self.ground = self.board;
        } else {
            self.aim(camera.zoomed(scale).pinning(camera.on_table(at), at));
        }
    }

    fn camera(&self) -> Camera {
        Camera::fitting(self.ground, self.pane())
    }

    fn aim(&mut self, camera: Camera) {
        let ground = camera.ground(self.pane());
        let size = self.ground.size();
        // Keep the old size when only panning, so that rounding errors cannot change the zoom.
        let size = if camera.scale == self.camera().scale { size } else { ground.size() };
        let ground =
            TableRect::around(ground.centre(), size).kept_in(self.board).clipped(self.board);
        if !ground.is_empty() {
            self.ground = ground;
        }
    }

    fn put_at(&mut self, corner: Point) {
        let (free, offset) = (self.room.size() - self.rect().size(), corner - self.room.min);
        let share = |offset: f32, free: f32| (100.0 * offset / free.max(1.0)).clamp(0.0, 100.0);
        self.place.position = xy(share(offset.x, free.x), share(offset.y, free.y));
    }

    /// The pane's height divided by its width. This follows the picture, but is limited for very
    /// wide or very tall pictures.
    fn height_ratio(&self) -> f32 {
        (self.board.height() as f32 / self.board.width() as f32).clamp(0.4, 1.6)
    }

    fn narrowest(&self) -> f32 {
        (BUTTONS + 1) as f32 * self.strip
    }
}
