//! Calibrates a touch panel from a touch on each of four targets. The last only checks the rest.

use crate::geometry::{Point, Rect, xy};
use crate::scene::{Calibration, Millis, Screen};
use crate::screens::context::Context;
use crate::screens::widgets::{Align, Label, Page, Painter};

/// As shares of the screen.
const TARGETS: [Point; 4] = [xy(0.12, 0.15), xy(0.88, 0.15), xy(0.12, 0.85), xy(0.88, 0.85)];
const MOST_MISS: f32 = 0.06;
/// There is no button to go back, as none may be within reach.
const PATIENCE: Millis = 30_000;

#[derive(Default)]
pub struct Calibrating {
    /// As the panel reported them, in shares of the window.
    touches: Vec<Point>,
    has_missed: bool,
}

impl Calibrating {
    /// Returns the calibration once it is known.
    pub fn touch(&mut self, at: Point, context: &Context) -> Option<Calibration> {
        self.touches.push(context.usual.kiosk.touch.undo(share_of_window(at, context)));
        let [a, b, c, check] = self.touches[..].try_into().ok()?;
        let [targets @ .., last] =
            TARGETS.map(|target| share_of_window(place(target, context), context));
        let found = Calibration::fitting([a, b, c], targets)
            .filter(|it| (it.apply(check) - last).length() <= MOST_MISS);
        *self = Calibrating { touches: Vec::new(), has_missed: found.is_none() };
        found
    }

    pub fn is_given_up(context: &Context) -> bool {
        !context.is_before(context.last_input + PATIENCE)
    }

    pub fn target(&self, context: &Context) -> Rect {
        Rect::around(
            place(TARGETS[self.touches.len()], context),
            xy(2.0, 2.0) * context.theme.px(32.0),
        )
        .rounded()
    }

    pub fn page(&self, context: &Context) -> Page {
        let (font, window) = (context.theme.heading(), context.window);
        let text = context.words.count(
            if self.has_missed { "calibrate-again" } else { "calibrate-text" },
            self.touches.len() + 1,
        );
        let lines = font.wrap(&text, (0.8 * window.width()).min(context.theme.px(560.0)));
        let top = window.centre().y - lines.len() as f32 * font.line_height() / 2.0;
        let label = |(index, line)| {
            let rect = Rect::new(
                0.0,
                top + index as f32 * font.line_height(),
                window.width(),
                font.line_height(),
            );
            Label::new(line, font, context.theme.text, rect).aligned(Align::Centre)
        };
        Page { labels: lines.into_iter().enumerate().map(label).collect(), ..Page::default() }
    }

    pub fn draw(&self, painter: &mut Painter, context: &Context) {
        let target = self.target(context);
        painter.icon("target", target.centre(), target.width(), context.theme.accent);
    }
}

fn place(share: Point, context: &Context) -> Point {
    Rect::UNIT.map(share, context.window).rounded()
}

fn share_of_window(at: Point, context: &Context) -> Point {
    let screen = Screen { size: context.window.size(), turns: context.turns };
    Rect::of_size(screen.window_size()).map(screen.in_window(at), Rect::UNIT)
}
