//! The picture on the box's lid, which floats over a jigsaw's table.

use crate::geometry::{Point, Rect, TableRect, xy};
use crate::screens::context::Context;
use crate::screens::pieces::Camera;
use crate::screens::widgets::{LEAST_CONTROL, Theme};
use crate::store::Settings;

const MOST_ZOOM: f64 = 8.0;
/// Its strip has this many buttons, and as much room as one more to take hold of.
pub const BUTTONS: usize = 3;

/// Where it lies, in hundredths, so that it suits a window of any size.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Place {
    /// Of the room that it leaves free.
    position: Point,
    /// Of the room's width.
    width: f32,
}

/// What a press takes hold of.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Handle {
    Move,
    Resize,
    Pan,
}

pub struct BoxPicture {
    place: Place,
    room: Rect,
    /// The height of its strip, and the side of its grip.
    strip: f32,
    board: TableRect,
    /// The part of the board that it shows.
    ground: TableRect,
}

impl BoxPicture {
    pub fn new(ground: TableRect, board: TableRect, room: Rect, context: &Context) -> BoxPicture {
        let Settings { box_x, box_y, box_width, .. } = context.settings;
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

    pub fn remember(&self, settings: &mut Settings) {
        let Place { position, width } = self.place;
        [settings.box_x, settings.box_y, settings.box_width] =
            [position.x, position.y, width].map(|share| share.round() as u8);
    }

    pub fn rect(&self) -> Rect {
        let (room, tall) = (self.room.size(), self.tallness());
        let widest = room.x.min((room.y - self.strip) / tall);
        let width = (room.x * self.place.width / 100.0).min(widest).max(self.narrowest()).round();
        let size =
            xy(width, ((width * tall).min(room.y - self.strip).max(1.0) + self.strip).round());
        let (free, position) = (room - size, self.place.position / 100.0);
        Rect::at((self.room.min + xy(free.x * position.x, free.y * position.y)).rounded(), size)
    }

    /// Along its top, with the buttons.
    pub fn strip(&self) -> Rect {
        let rect = self.rect();
        Rect::at(rect.min, xy(rect.width(), self.strip))
    }

    /// Where the picture shows.
    pub fn pane(&self) -> Rect {
        let rect = self.rect();
        Rect { min: rect.min + xy(0.0, self.strip), ..rect }
    }

    /// The lower corner that faces the middle of the room.
    pub fn grip(&self) -> Rect {
        let (rect, side) = (self.rect(), self.strip);
        let left = if self.grows_leftwards() { rect.min.x } else { rect.max.x - side };
        Rect::new(left, rect.max.y - side, side, side)
    }

    pub fn grows_leftwards(&self) -> bool {
        self.place.position.x > 50.0
    }

    /// Where the whole picture would lie, of which the pane shows a part.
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

    /// The pointer has gone `step` further, and `travel` in all since the box lay at `start`.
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
        // Rounding must not let a pan change the zoom.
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

    /// The pane has the picture's shape, short of a panorama's.
    fn tallness(&self) -> f32 {
        (self.board.height() as f32 / self.board.width() as f32).clamp(0.4, 1.6)
    }

    fn narrowest(&self) -> f32 {
        (BUTTONS + 1) as f32 * self.strip
    }
}
