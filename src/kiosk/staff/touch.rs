//! Calibrates a touch panel from a touch on each of four targets. The first three touches determine
//! the calibration, and the fourth checks it.

use crate::geometry::{Point, Rect, xy};
use crate::kiosk::app_context::AppContext;
use crate::scene::{Calibration, Millis, Screen};
use crate::ui::widgets::{Align, Label, Page, Painter};

/// The targets' positions, as fractions of the screen's width and height.
const TARGETS: [Point; 4] = [xy(0.12, 0.15), xy(0.88, 0.15), xy(0.12, 0.85), xy(0.88, 0.85)];
/// How far the calibrated fourth touch may be from its target, as a fraction of the window.
const MAX_ERROR: f32 = 0.06;
/// Calibration is abandoned after this long without input. It has no Back button, because on a
/// badly calibrated panel it may be impossible to press one.
const TIMEOUT: Millis = 30_000;

#[derive(Default)]
pub struct Calibrating {
    /// The touches so far, as fractions of the window, with the existing calibration undone.
    touches: Vec<Point>,
    /// The last attempt failed, so the text asks staff to try again.
    has_missed: bool,
}

impl Calibrating {
    /// Records a touch, and returns the new calibration after the fourth. If the check fails,
    /// returns `None` and starts again from the first target.
    pub fn touch(&mut self, at: Point, context: &AppContext) -> Option<Calibration> {
        self.touches.push(context.visitor_defaults.kiosk.touch.undo(share_of_window(at, context)));
        let [a, b, c, check] = self.touches[..].try_into().ok()?;
        let [targets @ .., last] =
            TARGETS.map(|target| share_of_window(place(target, context), context));
        let found = Calibration::fitting([a, b, c], targets)
            .filter(|it| (it.apply(check) - last).length() <= MAX_ERROR);
        *self = Calibrating { touches: Vec::new(), has_missed: found.is_none() };
        found
    }

    pub fn is_given_up(context: &AppContext) -> bool {
        !context.wait_until(context.last_input + TIMEOUT)
    }

    pub fn target(&self, context: &AppContext) -> Rect {
        Rect::around(
            place(TARGETS[self.touches.len()], context),
            xy(2.0, 2.0) * context.theme.px(32.0),
        )
        .rounded()
    }

    pub fn page(&self, context: &AppContext) -> Page {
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
            Label::new(line, font, context.theme.paper().text, rect).aligned(Align::Centre)
        };
        Page { labels: lines.into_iter().enumerate().map(label).collect(), ..Page::default() }
    }

    pub fn draw(&self, painter: &mut Painter, context: &AppContext) {
        let (target, theme) = (self.target(context), context.theme.paper());
        painter.fill(context.window, theme.panel);
        painter.icon("target", target.centre(), target.width(), theme.emphasis);
    }
}

fn place(share: Point, context: &AppContext) -> Point {
    Rect::UNIT.map(share, context.window).rounded()
}

fn share_of_window(at: Point, context: &AppContext) -> Point {
    let screen = Screen { size: context.window.size(), turns: context.turns };
    Rect::of_size(screen.window_size()).map(screen.in_window(at), Rect::UNIT)
}
