//! Choosing the rectangle of a picture that a puzzle is cut from.

use crate::geometry::{Point, Rect, xy};
use crate::puzzle::Part;
use crate::scene::{Colour, Phase, Pointer, PointerId};
use crate::screens::context::Context;
use crate::screens::puzzle::action::AsideAction;
use crate::screens::puzzle::commands;
use crate::screens::puzzle::playfield::Playfield;
use crate::screens::puzzle::session::Session;
use crate::screens::widgets::{Control, Painter, Theme};

/// The least share of each side that is kept.
const LEAST: f32 = 0.1;
const ZOOM_STEP: f32 = 1.15;
/// The share of a side that an arrow key moves by.
const KEY_STEP: f32 = 0.02;
/// A press this near a side takes hold of it.
const REACH: f32 = 26.0;
/// A press that moves less than this is a tap.
const WOBBLE: f32 = 6.0;

pub struct Cropper {
    /// In shares of the picture's sides.
    crop: Rect,
    /// The whole picture's.
    shape: Point,
    drag: Option<Drag>,
}

#[derive(Clone, Copy)]
struct Drag {
    id: PointerId,
    from: Point,
    start: Rect,
    /// The side that it holds across, and down. With neither, it moves the whole crop.
    sides: [Option<Side>; 2],
    has_moved: bool,
}

#[derive(Clone, Copy)]
enum Side {
    Low,
    High,
}

pub fn tools(context: &Context) -> Vec<Control> {
    vec![
        context.button("cancel", "close", AsideAction::Cancel),
        context.button("crop-whole", "fit", AsideAction::Whole),
        context.button("crop-square", "square", AsideAction::Square),
        context.button("crop-wider", "zoom-out", AsideAction::ZoomOut),
        context.button("crop-closer", "zoom-in", AsideAction::ZoomIn),
        context.button("ok", "check", AsideAction::Done).primary(true),
    ]
}

impl Cropper {
    pub fn new(session: &Session) -> Cropper {
        let (crop, shape) = (session.chosen_part().shares(), session.picture().whole().shape());
        Cropper { crop, shape, drag: None }
    }

    /// Returns whether the cropping goes on.
    pub fn act(
        &mut self,
        action: AsideAction,
        field: &mut Playfield,
        context: &mut Context,
    ) -> bool {
        match action {
            AsideAction::ZoomIn => self.zoom_by(ZOOM_STEP),
            AsideAction::ZoomOut => self.zoom_by(1.0 / ZOOM_STEP),
            AsideAction::Whole => self.crop = Rect::UNIT,
            AsideAction::Square => {
                let side =
                    Rect::UNIT.map_rect(self.crop, Rect::of_size(self.shape)).size().shorter_side();
                self.resize(xy(side / self.shape.x, side / self.shape.y));
            }
            // An outline stays unless its crop has been changed.
            AsideAction::Done if self.crop == field.session().chosen_part().shares() => {
                return false;
            }
            AsideAction::Done => {
                commands::choose_part(Part::cropped(self.crop), field, context);
                return false;
            }
            _ => {}
        }
        true
    }

    /// It keeps its shape.
    pub fn zoom_by(&mut self, factor: f32) {
        let size = self.crop.size();
        self.resize(size / factor.min(size.shorter_side() / LEAST).max(size.longer_side()));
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
        let (picture, theme) = (self.picture(room, context.theme), context.theme);
        if phase == Phase::Press {
            let sides = sides_near(at, Rect::UNIT.map_rect(self.crop, picture), theme);
            self.drag = Some(Drag { id, from: at, start: self.crop, sides, has_moved: false });
            return context.notices.dismiss();
        }
        let Some(drag) = self.drag.as_mut().filter(|drag| drag.id == id) else { return };
        drag.has_moved |= (at - drag.from).length() > theme.px(WOBBLE);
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
        let (theme, picture) = (context.theme, self.picture(room, context.theme));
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

    fn picture(&self, room: Rect, theme: Theme) -> Rect {
        let fitted = room.grown(-theme.px(REACH)).fit(self.shape).rounded();
        Rect::at(fitted.min, xy(fitted.width().max(1.0), fitted.height().max(1.0)))
    }

    fn resize(&mut self, size: Point) {
        let size = xy(size.x.min(1.0), size.y.min(1.0));
        self.crop = Rect::around(self.crop.centre(), size).kept_in(Rect::UNIT);
    }
}

/// The middle of even a small crop is left to move it by.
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
        Some(Side::Low) => ((low + by).min(high - LEAST).max(0.0), high),
        Some(Side::High) => (low, (high + by).max(low + LEAST).min(1.0)),
        None => (low, high),
    };
    let (left, right) = along(sides[0], crop.min.x, crop.max.x, by.x);
    let (top, bottom) = along(sides[1], crop.min.y, crop.max.y, by.y);
    Rect { min: xy(left, top), max: xy(right, bottom) }
}
