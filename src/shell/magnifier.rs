//! The magnifier: shows a picture over the whole window, where it can be zoomed and dragged.

use crate::art::photo::Photo;
use crate::geometry::{Point, Rect, xy};
use crate::kiosk::AppContext;
use crate::scene::{Colour, Key};
use crate::ui::Action;
use crate::ui::widgets::{Control, Page, Painter};

/// The zoom factor for one step of the wheel.
const STEP: f32 = 1.26;
/// A key or button zooms as far as this many steps of the wheel.
const STEPS_PER_PRESS: f32 = 2.0;
const MOST_STEPS: f32 = 6.0;
/// The largest size at which to request the photo, in pixels along its longer side. A larger
/// request would select a copy that is too big for the texture atlas.
const MOST_DETAIL: f32 = 1200.0;

pub struct Magnifier {
    photo: Photo,
    steps: f32,
    /// The offset of the picture's centre from the window's centre.
    offset: Point,
}

impl Magnifier {
    pub fn new(photo: Photo) -> Magnifier {
        Magnifier { photo, steps: 0.0, offset: Point::default() }
    }

    pub fn is_zoomed(&self) -> bool {
        self.steps > 0.0
    }

    /// Where the picture is drawn. On each axis it is centred if it is smaller than the window, and
    /// otherwise leaves no gap at the edges.
    fn rect(&self, context: &AppContext) -> Rect {
        let room = context.window.grown(-context.theme.px(12.0));
        let size = room.fit(self.photo.shape()).size() * STEP.powf(self.steps);
        let wanted = Rect::around(room.centre() + self.offset, size);
        wanted.moved(-room.shift_into(wanted))
    }

    /// Zooms by `steps`, keeping the part of the picture under `at` in place.
    pub fn zoom(&mut self, steps: f32, at: Point, context: &AppContext) {
        let steps = (self.steps + steps).clamp(0.0, MOST_STEPS);
        let centre = at.towards(self.rect(context).centre(), STEP.powf(steps - self.steps));
        (self.steps, self.offset) = (steps, centre - context.window.centre());
    }

    pub fn slide(&mut self, by: Point, context: &AppContext) {
        self.offset = self.rect(context).centre() + by - context.window.centre();
    }

    /// Returns whether the key zoomed or slid the picture.
    pub fn key(&mut self, key: Key, context: &AppContext) -> bool {
        let window = context.window;
        match key.direction() {
            _ if key.zooms_in() => self.zoom(STEPS_PER_PRESS, window.centre(), context),
            _ if key.zooms_out() => self.zoom(-STEPS_PER_PRESS, window.centre(), context),
            Some(way) if self.is_zoomed() => self.slide(way * (-window.height() / 6.0), context),
            _ => return false,
        }
        true
    }

    pub fn page(&self, context: &AppContext) -> Page {
        let (side, gap) = (context.theme.row(), context.theme.gap());
        let buttons = [
            ("close", Action::Close, true),
            ("zoom-in", Action::Magnify(STEPS_PER_PRESS), self.steps < MOST_STEPS),
            ("zoom-out", Action::Magnify(-STEPS_PER_PRESS), self.is_zoomed()),
        ];
        let place = |(row, (name, action, enabled)): (usize, (&'static str, Action, bool))| {
            let corner = xy(context.window.max.x - side - gap, gap + row as f32 * (side + gap));
            let control = Control::new(name, String::new(), action).icon(name).enabled(enabled);
            control.at(Rect::at(corner, xy(side, side)))
        };
        Page { controls: buttons.into_iter().enumerate().map(place).collect(), ..Page::default() }
    }

    pub fn draw(&self, painter: &mut Painter, context: &AppContext) {
        let rect = self.rect(context).rounded();
        let detail = rect.size() * (MOST_DETAIL / rect.size().longer_side()).min(1.0);
        let picture = self.photo.whole(painter.atlas, detail);
        painter.art(rect, picture, Colour::WHITE);
    }
}
