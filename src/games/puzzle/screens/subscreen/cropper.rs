//! The subscreen in which the player crops the picture that a puzzle is cut from.

use crate::games::puzzle::rules::Part;
use crate::games::puzzle::screens::action::SubscreenAction;
use crate::games::puzzle::screens::commands;
use crate::games::puzzle::screens::playfield::Playfield;
use crate::games::puzzle::screens::session::Session;
use crate::geometry::{Point, Rect, xy};
use crate::scene::{Colour, Phase, Pointer, PointerId};
use crate::ui::Context;
use crate::ui::widgets::{Align, Control, Label, Painter, Theme};

/// The smallest crop, as a fraction of each side of the picture.
const SMALLEST_CROP: f32 = 0.1;
const ZOOM_STEP: f32 = 1.15;
/// How far an arrow key moves or resizes the crop, as a fraction of the picture's side.
const KEY_STEP: f32 = 0.02;
/// A press within this many pixels of a side of the crop grabs that side.
const REACH: f32 = 26.0;
/// A press that moves less than this many pixels, before UI scaling, is a tap.
const TAP_SLOP: f32 = 6.0;

pub struct Cropper {
    /// The crop, in fractions (0 to 1) of the picture's width and height.
    crop: Rect,
    /// The size of the uncropped picture.
    shape: Point,
    drag: Option<Drag>,
}

#[derive(Clone, Copy)]
struct Drag {
    id: PointerId,
    from: Point,
    start: Rect,
    /// The side being dragged on the x axis and on the y axis. If both are `None`, the drag moves
    /// the whole crop.
    sides: [Option<Side>; 2],
    has_moved: bool,
}

/// `Low` is the left or top side of the crop, and `High` the right or bottom.
#[derive(Clone, Copy)]
enum Side {
    Low,
    High,
}

pub fn tools(context: &Context) -> Vec<Control> {
    vec![
        context.button("cancel", "close", SubscreenAction::Cancel),
        context.button("crop-whole", "fit", SubscreenAction::Whole),
        context.button("crop-square", "square", SubscreenAction::Square),
        context.button("crop-wider", "zoom-out", SubscreenAction::ZoomOut),
        context.button("crop-closer", "zoom-in", SubscreenAction::ZoomIn),
        context.button("ok", "check", SubscreenAction::Done).primary(true),
    ]
}

/// Lays out the tip along the top of `room`. Returns its lines, and the rest of `room`.
pub fn tip(room: Rect, context: &Context) -> (Vec<Label>, Rect) {
    let (theme, font) = (context.theme, context.theme.body());
    let width = room.width() - 2.0 * theme.margin();
    let mut rest = Rect { min: room.min + xy(0.0, 2.0 * theme.gap()), ..room };
    let label = |line: String| {
        let rect = Rect::at(rest.min + xy(theme.margin(), 0.0), xy(width, font.line_height()));
        rest.min.y = rect.max.y;
        Label::new(line, font, theme.text, rect).aligned(Align::Centre)
    };
    let lines = font.wrap(&context.words.say("crop-how"), width).into_iter().map(label).collect();
    (lines, rest)
}

impl Cropper {
    pub fn new(session: &Session) -> Cropper {
        let (crop, shape) = (session.chosen_part().shares(), session.picture().whole().shape());
        Cropper { crop, shape, drag: None }
    }

    /// Returns whether the cropper stays open.
    pub fn act(
        &mut self,
        action: SubscreenAction,
        field: &mut Playfield,
        context: &mut Context,
    ) -> bool {
        match action {
            SubscreenAction::ZoomIn => self.zoom_by(ZOOM_STEP),
            SubscreenAction::ZoomOut => self.zoom_by(1.0 / ZOOM_STEP),
            SubscreenAction::Whole => self.crop = Rect::UNIT,
            SubscreenAction::Square => {
                let side =
                    Rect::UNIT.map_rect(self.crop, Rect::of_size(self.shape)).size().shorter_side();
                self.resize(xy(side / self.shape.x, side / self.shape.y));
            }
            // Leave an unchanged crop alone, because choosing it again would discard a cut along
            // the picture's outline.
            SubscreenAction::Done if self.crop == field.session().chosen_part().shares() => {
                return false;
            }
            SubscreenAction::Done => {
                commands::choose_part(Part::cropped(self.crop), field, context);
                return false;
            }
            _ => {}
        }
        true
    }

    /// Shrinks the crop by `factor`, keeping its aspect ratio.
    pub fn zoom_by(&mut self, factor: f32) {
        let size = self.crop.size();
        self.resize(size / factor.min(size.shorter_side() / SMALLEST_CROP).max(size.longer_side()));
    }

    pub fn step(&mut self, way: Point, resizes: bool) {
        self.crop = dragged(self.crop, [resizes.then_some(Side::High); 2], way * KEY_STEP);
    }

    pub fn pointer(
        &mut self,
        Pointer { id, phase, at }: Pointer,
        room: Rect,
        context: &mut Context,
    ) {
        let (picture, theme) = (self.picture(room, context), context.theme);
        if phase == Phase::Press {
            let sides = sides_near(at, Rect::UNIT.map_rect(self.crop, picture), theme);
            self.drag = Some(Drag { id, from: at, start: self.crop, sides, has_moved: false });
            return context.notices.dismiss();
        }
        let Some(drag) = self.drag.as_mut().filter(|drag| drag.id == id) else { return };
        drag.has_moved |= (at - drag.from).length() > theme.px(TAP_SLOP);
        if drag.has_moved && phase != Phase::Cancel {
            self.crop = dragged(
                drag.start,
                drag.sides,
                picture.map(at, Rect::UNIT) - picture.map(drag.from, Rect::UNIT),
            );
        } else if phase == Phase::Release {
            self.crop =
                Rect::around(picture.map(at, Rect::UNIT), self.crop.size()).kept_in(Rect::UNIT);
        }
        self.drag.take_if(|_| phase != Phase::Move);
    }

    pub fn draw(&self, painter: &mut Painter, session: &Session, room: Rect, context: &Context) {
        let (theme, picture) = (context.theme, self.picture(room, context));
        painter.picture(session.picture().whole(), picture, Colour::WHITE);
        let crop = Rect::UNIT.map_rect(self.crop, picture).rounded();
        picture.without(crop).for_each(|rest| painter.fill(rest, Colour::BLACK.faded(0.62)));
        painter.frame(crop, theme.px(2.0), Colour::WHITE);
        let (corners, radius) = (crop.corners(), theme.px(8.0));
        let middles = [xy(0.5, 0.0), xy(0.0, 0.5), xy(1.0, 0.5), xy(0.5, 1.0)];
        for handle in corners.into_iter().chain(middles.map(|share| Rect::UNIT.map(share, crop))) {
            let disc = Rect::around(handle.rounded(), xy(radius, radius) * 2.0);
            painter.rounded(disc.grown(2.0), radius + 2.0, theme.on_accent);
            painter.rounded(disc, radius, theme.accent);
        }
    }

    fn picture(&self, room: Rect, context: &Context) -> Rect {
        let (_, room) = tip(room, context);
        let fitted = room.grown(-context.theme.px(REACH)).fit(self.shape).rounded();
        Rect::at(fitted.min, xy(fitted.width().max(1.0), fitted.height().max(1.0)))
    }

    fn resize(&mut self, size: Point) {
        let size = xy(size.x.min(1.0), size.y.min(1.0));
        self.crop = Rect::around(self.crop.centre(), size).kept_in(Rect::UNIT);
    }
}

/// Returns the sides that a press grabs. Each grab zone reaches at most a quarter of the way in, so
/// that even a small crop can be moved by its middle.
fn sides_near(at: Point, crop: Rect, theme: Theme) -> [Option<Side>; 2] {
    let reach = theme.px(REACH);
    let side = |at: f32, low: f32, high: f32| match reach.min((high - low) / 4.0) {
        inside if at < low + inside => Some(Side::Low),
        inside if at > high - inside => Some(Side::High),
        _ => None,
    };
    if !crop.grown(reach).contains(at) {
        return [None; 2];
    }
    [side(at.x, crop.min.x, crop.max.x), side(at.y, crop.min.y, crop.max.y)]
}

fn dragged(crop: Rect, sides: [Option<Side>; 2], by: Point) -> Rect {
    if let [None, None] = sides {
        return crop.moved(by).kept_in(Rect::UNIT);
    }
    let along = |side: Option<Side>, low: f32, high: f32, by: f32| match side {
        Some(Side::Low) => ((low + by).min(high - SMALLEST_CROP).max(0.0), high),
        Some(Side::High) => (low, (high + by).max(low + SMALLEST_CROP).min(1.0)),
        None => (low, high),
    };
    let (left, right) = along(sides[0], crop.min.x, crop.max.x, by.x);
    let (top, bottom) = along(sides[1], crop.min.y, crop.max.y, by.y);
    Rect { min: xy(left, top), max: xy(right, bottom) }
}
