//! Draws the lesson: a paper card on which a hand or a mouse zooms in on a few of the puzzle's
//! pieces, and then selects some and moves them.

use crate::games::puzzle::pieces::{Brush, Camera, Halo, enlarged};
use crate::games::puzzle::rules::Spot;
use crate::games::puzzle::screens::lesson::{Scene, Topic};
use crate::games::puzzle::screens::playfield::Playfield;
use crate::geometry::{Point, Rect, xy};
use crate::scene::Colour;
use crate::ui::Context;
use crate::ui::widgets::{Align, CREAM, Painter, felt};

/// The card's least and greatest width, before UI scaling. Between them it follows the board's.
const WIDTHS: [f32; 2] = [300.0, 400.0];
/// The height of the card's little table, as a share of its width.
const TABLE_SHAPE: f32 = 0.44;
const CAPTION_LINES: usize = 3;
/// With reduced motion, each scene stands still at this share of its time.
const STILL: f32 = 0.47;
/// Where the hand's fingertip is in its icon.
const FINGERTIP: Point = xy(9.0 / 24.0, 2.0 / 24.0);

/// The little table on the card, at one moment of a scene.
struct Demo<'a> {
    rect: Rect,
    time: f32,
    is_by_touch: bool,
    field: &'a Playfield,
    context: &'a Context,
}

pub fn draw(painter: &mut Painter, scene: Scene, field: &Playfield, context: &Context) {
    let (theme, layout) = (context.theme.paper(), field.layout());
    let (board, font, padding) = (layout.board(field.puzzle()), theme.body(), theme.px(10.0));
    let width = (0.9 * board.width()).clamp(theme.px(WIDTHS[0]), theme.px(WIDTHS[1]));
    let inner = (width.min(layout.room.width()) - 2.0 * padding).max(padding).round();
    let lines = font.wrap_within(&scene.caption(field, context), inner, CAPTION_LINES);
    let text_height = lines.len().max(2) as f32 * font.line_height();
    let table = xy(inner, (inner * TABLE_SHAPE).round());
    let size = table + xy(2.0 * padding, 3.0 * padding + text_height);
    let card = Rect::around(board.centre(), size).kept_in(layout.room).rounded();
    painter.panel(card, theme);

    let rect = Rect::at(card.min + xy(padding, padding), table);
    let top = rect.max.y + padding + (text_height - lines.len() as f32 * font.line_height()) / 2.0;
    for (row, line) in lines.iter().enumerate() {
        let place =
            Rect::new(rect.min.x, top + row as f32 * font.line_height(), inner, font.line_height());
        painter.text(font, line, place, Align::Centre, theme.text);
    }
    painter.rounded(rect, theme.radius(), felt(context.settings().table_colour));
    let time = if context.settings().reduced_motion { STILL } else { scene.progress(context) };
    let demo = Demo { rect, time, is_by_touch: scene.is_by_touch, field, context };
    painter.within(rect.grown(-theme.px(3.0)), |painter| match scene.topic {
        Topic::Zoom => demo.zoom(painter),
        Topic::Select => demo.select(painter),
    });
}

impl Demo<'_> {
    /// The pieces grow and then shrink again, as two fingers spread or the wheel turns.
    fn zoom(&self, painter: &mut Painter) {
        let closeness = self.eased(0.1, 0.42) - self.eased(0.62, 0.92);
        let scale = 0.42 + 0.58 * closeness;
        for (number, (x, y)) in (-5..=5).flat_map(|x| (-2..=2).map(move |y| (x, y))).enumerate() {
            let place = xy(x as f32, y as f32) * (0.55 * scale);
            self.piece(painter, number, self.at(place), scale, false);
        }
        if self.is_by_touch {
            let reach = xy(0.1, -0.04).towards(xy(0.5, -0.2), closeness);
            self.finger(painter, self.at(-reach), true);
            self.finger(painter, self.at(reach), true);
        } else {
            self.mouse(painter, self.at(xy(0.85, 0.1)), Some(closeness), false);
        }
    }

    /// A box is dragged round four pieces, which then move together.
    fn select(&self, painter: &mut Painter) {
        let (drawn, back, moved) =
            (self.eased(0.1, 0.42), self.eased(0.5, 0.6), self.eased(0.62, 0.85));
        let (from, to, grip) = (xy(-0.66, -0.42), xy(0.14, 0.38), xy(-0.06, 0.18));
        let carried = xy(0.62, 0.0) * moved;
        for (number, (x, y)) in (0..3).flat_map(|x| (0..2).map(move |y| (x, y))).enumerate() {
            let place = xy(-0.88 + 0.41 * x as f32, -0.22 + 0.4 * y as f32);
            let is_selected = x > 0 && drawn == 1.0;
            let place = if is_selected { place + carried } else { place };
            self.piece(painter, 7 * number, self.at(place), 0.66, is_selected);
        }
        let (corner, theme) = (from.towards(to, drawn), self.context.theme);
        let is_boxing = (0.06..0.5).contains(&self.time);
        if is_boxing {
            let band = Rect::spanning(self.at(from), self.at(corner)).rounded();
            painter.fill(band, theme.accent.faded(0.15));
            painter.frame(band, theme.px(2.0), theme.accent);
        }
        let tip = self.at(corner.towards(grip, back) + carried);
        if self.is_by_touch {
            self.finger(painter, tip, is_boxing || (0.6..0.88).contains(&self.time));
        } else {
            let side = theme.px(26.0);
            painter.icon("pointer", tip + xy(side, side) * (10.0 / 24.0), side, Colour::WHITE);
            self.mouse(painter, self.at(xy(0.92, 0.1)), None, is_boxing);
        }
    }

    /// How far a movement has run that lasts between these shares of the scene's time.
    fn eased(&self, from: f32, to: f32) -> f32 {
        let time = ((self.time - from) / (to - from)).clamp(0.0, 1.0);
        time * time * (3.0 - 2.0 * time)
    }

    /// The pixel at an offset from the table's centre, which is measured in the table's heights.
    fn at(&self, offset: Point) -> Point {
        self.rect.centre() + offset * self.rect.height()
    }

    /// Draws one of the puzzle's pieces. Any `number` picks a piece, and the same one each time.
    fn piece(
        &self,
        painter: &mut Painter,
        number: usize,
        at: Point,
        scale: f32,
        is_selected: bool,
    ) {
        let (puzzle, theme) = (self.field.puzzle(), self.context.theme);
        let (cut, side) = (puzzle.cut(), 0.34 * self.rect.height());
        if !self.rect.grown(side * scale).contains(at) {
            return;
        }
        let piece = (cut.count() / 2 + 37 * number) % cut.count();
        let camera = Camera::fitting(cut.board(), self.rect)
            .zoomed(f64::from(side) / f64::from(cut.cell().longer_side()))
            .pinning(cut.cell_of(piece).centre(), self.rect.centre());
        let brush =
            Brush::new(painter.atlas, puzzle, self.field.session().photo(), camera, self.rect);
        let sprites = Painter::gather(painter.atlas, |painter| {
            if is_selected {
                brush.border(painter, piece, Spot::default(), theme.accent, theme.px(3.0));
            }
            brush.group(painter, &[piece], |_| Spot::default(), Halo::Shadow);
        });
        for sprite in sprites {
            painter
                .sprite(enlarged(sprite, self.rect.centre(), scale).moved(at - self.rect.centre()));
        }
    }

    fn finger(&self, painter: &mut Painter, tip: Point, is_down: bool) {
        let (theme, side) = (self.context.theme, (0.45 * self.rect.height()).round());
        if is_down {
            let radius = theme.px(13.0);
            let spot = Rect::around(tip.rounded(), xy(radius, radius) * 2.0);
            painter.rounded(spot, radius, theme.accent.faded(0.8));
        }
        painter.icon("hand", tip + (xy(0.5, 0.5) - FINGERTIP) * side, side, Colour::WHITE);
    }

    /// Draws a mouse. `wheel` lights its wheel and says how far that has turned, from 0 to 1.
    fn mouse(&self, painter: &mut Painter, at: Point, wheel: Option<f32>, is_right_down: bool) {
        let (theme, unit) = (self.context.theme, (self.rect.height() / 30.0).round().max(1.0));
        let body = Rect::around(at.rounded(), xy(10.0, 16.0) * unit);
        let part = |x, y, width, height| {
            Rect::new(x, y, width, height).scaled(unit).moved(body.min).rounded()
        };
        painter.rounded(body.grown(2.0), 5.0 * unit + 2.0, theme.on_accent);
        painter.rounded(body, 5.0 * unit, CREAM);
        if is_right_down {
            painter
                .within(part(5.0, 0.0, 5.0, 7.0), |it| it.rounded(body, 5.0 * unit, theme.accent));
        }
        painter.fill(part(0.0, 7.0, 10.0, 0.3), theme.on_accent);
        painter.fill(part(4.85, 0.0, 0.3, 7.0), theme.on_accent);
        let roller = part(3.8, 1.5, 2.4, 4.5);
        painter.rounded(roller, unit, theme.on_accent);
        if let Some(turned) = wheel {
            painter.rounded(roller.grown(-1.0), unit, theme.accent);
            let up = (3.0 * turned).fract();
            painter.fill(part(4.0, 5.0 - 3.0 * up, 2.0, 0.5), theme.on_accent);
        }
    }
}
