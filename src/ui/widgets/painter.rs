//! Adds shapes, text and icons to a frame, all as sprites from the atlas.

use super::theme::Theme;
use crate::art;
use crate::art::photo::Photo;
use crate::art::shapes::{self, Rounded};
use crate::art::text::Font;
use crate::geometry::{Point, Rect, xy};
use crate::scene::{Atlas, Colour, DrawList, Item, Layer, Region, Sprite};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Align {
    Left,
    Centre,
    Right,
}

pub struct Painter<'a> {
    pub atlas: &'a mut Atlas,
    pub list: DrawList,
    pub clip: Rect,
}

impl<'a> Painter<'a> {
    pub fn new(atlas: &'a mut Atlas, size: Point) -> Painter<'a> {
        Painter { atlas, list: DrawList::new(size), clip: Rect::of_size(size) }
    }

    /// Runs `paint` and returns the sprites that it draws, unclipped, for use in a `Layer`.
    pub fn gather(atlas: &mut Atlas, paint: impl FnOnce(&mut Painter)) -> Vec<Sprite> {
        let mut painter = Painter::new(atlas, Point::default());
        paint(&mut painter);
        let sprite = |(item, _)| if let Item::Sprite(sprite) = item { Some(sprite) } else { None };
        painter.list.items.into_iter().filter_map(sprite).collect()
    }

    pub fn within(&mut self, clip: Rect, paint: impl FnOnce(&mut Self)) {
        let outer = self.clip;
        self.clip = outer.clipped(clip);
        paint(self);
        self.clip = outer;
    }

    pub fn sprite(&mut self, sprite: Sprite) {
        self.list.items.push((Item::Sprite(sprite), self.clip));
    }

    pub fn layer(&mut self, layer: Layer) {
        self.list.items.push((Item::Layer(layer), self.clip));
    }

    /// Draws the whole photo as large as fits in `room`, keeping its aspect ratio.
    pub fn picture_within(&mut self, photo: &Photo, room: Rect) {
        self.picture(photo, room.fit(photo.shape()).rounded(), Colour::WHITE);
    }

    /// Draws the whole photo, stretched over `rect`.
    pub fn picture(&mut self, photo: &Photo, rect: Rect, tint: Colour) {
        let whole = photo.whole(self.atlas, rect.size());
        self.art(rect, whole, tint);
    }

    /// Draws `source` over `rect`. Draws nothing if `source` is `None`, as it is when the atlas has
    /// no room.
    pub fn art(&mut self, rect: Rect, source: Option<Region>, tint: Colour) {
        if let Some(source) = source.filter(|_| !rect.is_empty()) {
            self.sprite(Sprite::new(rect, source, tint));
        }
    }

    pub fn fill(&mut self, rect: Rect, colour: Colour) {
        let white = shapes::white(self.atlas);
        self.art(rect, white, colour);
    }

    /// Draws a square-cornered border just outside `rect`.
    pub fn frame(&mut self, rect: Rect, width: f32, colour: Colour) {
        rect.grown(width).without(rect).for_each(|strip| self.fill(strip, colour));
    }

    pub fn rounded(&mut self, rect: Rect, radius: f32, colour: Colour) {
        self.nine_slices(rect, [radius, 0.0, 0.0], true, colour);
    }

    /// Draws a menu's or a notice's background, with its shadow.
    pub fn panel(&mut self, rect: Rect, theme: Theme) {
        let edge = if theme.high_contrast { theme.text } else { theme.button };
        self.shadow(rect, theme.panel_radius(), theme.px(10.0), 0.5);
        self.rounded(rect, theme.panel_radius(), theme.panel);
        self.outline(rect, theme.panel_radius(), 1.0, edge);
    }

    /// Covers `rect` with felt of this colour.
    pub fn felt(&mut self, rect: Rect, colour: Colour) {
        let (tile, side) = (art::felt::tile(self.atlas, colour), art::felt::SIDE as f32);
        let [across, down] = [rect.width(), rect.height()].map(|it| (it / side).ceil() as u32);
        self.within(rect, |painter| {
            for (x, y) in (0..across).flat_map(|x| (0..down).map(move |y| (x, y))) {
                let corner = rect.min + xy(x as f32, y as f32) * side;
                painter.art(Rect::at(corner, xy(side, side)), tile, Colour::WHITE);
            }
        });
    }

    /// Draws a rounded border, `line` pixels thick, just inside `rect`.
    pub fn outline(&mut self, rect: Rect, radius: f32, line: f32, colour: Colour) {
        self.nine_slices(rect, [radius, line, 0.0], false, colour);
    }

    /// Draws the drop shadow of an opaque object at `rect`. The middle of the shadow is left out,
    /// since the object would hide it.
    pub fn shadow(&mut self, rect: Rect, radius: f32, blur: f32, opacity: f32) {
        let rect = rect.grown(blur).moved(xy(0.0, blur / 2.0));
        self.nine_slices(rect, [radius, 0.0, blur], false, Colour::BLACK.faded(opacity));
    }

    /// Draws a rounded rectangle as four corners, four stretched edges and, if `middle` is true, a
    /// stretched centre.
    fn nine_slices(
        &mut self,
        rect: Rect,
        [radius, line, blur]: [f32; 3],
        middle: bool,
        colour: Colour,
    ) {
        let rect = rect.rounded();
        let half = rect.size().shorter_side() / 2.0;
        let blur = blur.min(half / 2.0).floor();
        let shape = Rounded {
            radius: radius.min(half - 2.0 * blur) as u32,
            line: line as u32,
            blur: blur as u32,
        };
        let Some(region) = shape.art(self.atlas) else { return };
        let corner = shape.corner();
        let spans = |min: f32, max: f32| {
            [
                (min, min + corner, 0.0, corner),
                (min + corner, max - corner, corner + 0.5, 1.0),
                (max - corner, max, corner + 2.0, corner),
            ]
        };
        for (row, (top, bottom, y, height)) in spans(rect.min.y, rect.max.y).into_iter().enumerate()
        {
            for (column, (left, right, x, width)) in
                spans(rect.min.x, rect.max.x).into_iter().enumerate()
            {
                if middle || (row, column) != (1, 1) {
                    let slice = Rect { min: xy(left, top), max: xy(right, bottom) };
                    self.art(slice, Some(region.part(Rect::new(x, y, width, height))), colour);
                }
            }
        }
    }

    pub fn icon(&mut self, name: &str, centre: Point, side: f32, colour: Colour) {
        let (source, size) = (art::icon(self.atlas, name, side), xy(side, side));
        self.art(Rect::at((centre - size / 2.0).rounded(), size), source, colour);
    }

    /// Like `text`, but breaks text that is much too wide into two lines of about equal length.
    pub fn text_in_two(&mut self, font: Font, text: &str, rect: Rect, align: Align, ink: Colour) {
        let spaces = text.match_indices(' ').map(|(at, _)| [&text[..at], &text[at + 1..]]);
        let width_of = |lines: &[&str; 2]| font.width(lines[0]).max(font.width(lines[1]));
        let lines = (0.92 * font.width(text) > rect.width())
            .then(|| spaces.min_by(|a, b| width_of(a).total_cmp(&width_of(b))))
            .flatten();
        let Some(lines) = lines else { return self.text(font, text, rect, align, ink) };
        let scale = (rect.width() / width_of(&lines)).clamp(0.84, 0.92);
        let font = Font { size: (font.size as f32 * scale) as u32, ..font };
        for (text, down) in lines.into_iter().zip([-0.66, 0.58]) {
            self.text(font, text, rect.moved(xy(0.0, down * font.size as f32)), align, ink);
        }
    }

    /// Draws one line of text, centred vertically in `rect`. Text that is too wide is first made
    /// slightly smaller, then truncated.
    pub fn text(&mut self, font: Font, text: &str, rect: Rect, align: Align, colour: Colour) {
        let (mut font, mut width, mut text) =
            (font, font.width(text), std::borrow::Cow::from(text));
        if width > rect.width() {
            font.size = (font.size as f32 * (rect.width() / width).max(0.84)) as u32;
            text = font.shortened(&text, rect.width()).into();
            width = font.width(&text);
        }
        let x = match align {
            Align::Left => rect.min.x,
            Align::Centre => rect.centre().x - width / 2.0,
            Align::Right => rect.max.x - width,
        };
        let baseline = xy(x.round(), rect.centre().y + font.capital_height() / 2.0);
        // Accents can be stacked without limit, so the text is clipped to about its own line.
        let line = Rect::around(xy(x + width / 2.0, rect.centre().y), xy(width, 0.0));
        #[cfg(test)]
        let first = self.list.items.len();
        self.within(line.grown(0.7 * font.line_height()).covering(), |painter| {
            for sprite in font.sprites(painter.atlas, &text, baseline, colour) {
                painter.sprite(sprite);
            }
        });
        #[cfg(test)]
        self.list.texts.push(crate::scene::DrawnText {
            text: text.into_owned(),
            glyphs: first..self.list.items.len(),
            colour,
            clip: self.clip,
            control: None,
            is_disabled: false,
        });
    }
}
