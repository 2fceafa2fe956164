//! Paints the cards and icons, whose SVG files in `assets/` the build script converts to paths.

use image::RgbaImage;
use tiny_skia::{FillRule, LineCap, LineJoin, Paint, Path, PathBuilder, Pixmap, Stroke, Transform};

use crate::geometry::{Rect, xy};
use crate::scene::{Atlas, Colour, Region};

pub const CARDS: &[Drawing] = include!(concat!(env!("OUT_DIR"), "/cards.rs"));
pub const ICONS: &[Drawing] = include!(concat!(env!("OUT_DIR"), "/icons.rs"));

/// A placeholder colour (magenta). Shapes in this colour are painted in the caller's `ink` instead.
const INK: [u8; 3] = [255, 0, 255];

pub struct Drawing {
    name: &'static str,
    pub size: [f32; 2],
    shapes: &'static [Shape],
}

struct Shape {
    pen: Pen,
    rgba: [u8; 4],
    /// One SVG command letter for each path segment: move, line, quadratic, cubic or close.
    verbs: &'static str,
    /// The x and y coordinates that the verbs consume in order, in 64ths of a drawing unit.
    points: &'static [i16],
}

enum Pen {
    Fill { even_odd: bool },
    Stroke { width: f32 },
}

pub fn find(drawings: &'static [Drawing], name: &str) -> Option<&'static Drawing> {
    let found = drawings.iter().find(|drawing| drawing.name == name);
    debug_assert!(found.is_some(), "no drawing is named {name}");
    found
}

/// Paints the named icon into the atlas in white, so that sprites can tint it any colour.
pub fn icon(atlas: &mut Atlas, name: &str, side: f32) -> Option<Region> {
    let size = [side as u32; 2];
    atlas.art(("icon", name), size, || {
        painted(size, |pixmap| {
            if let Some(icon) = find(ICONS, name) {
                icon.paint(pixmap, icon.placed(Rect::of_size(xy(side, side))), Colour::WHITE);
            }
        })
    })
}

/// Creates a transparent image of this size and lets `paint` draw on it.
pub fn painted([width, height]: [u32; 2], paint: impl FnOnce(&mut Pixmap)) -> RgbaImage {
    let pixels = Pixmap::new(width, height).and_then(|mut pixmap| {
        paint(&mut pixmap);
        RgbaImage::from_raw(width, height, pixmap.take())
    });
    pixels.unwrap_or_else(|| RgbaImage::new(width, height))
}

impl Drawing {
    /// The transform that stretches the drawing over `rect`.
    pub fn placed(&self, rect: Rect) -> Transform {
        Transform::from_row(
            rect.width() / self.size[0],
            0.0,
            0.0,
            rect.height() / self.size[1],
            rect.min.x,
            rect.min.y,
        )
    }

    pub fn paint(&self, pixmap: &mut Pixmap, place: Transform, ink: Colour) {
        for shape in self.shapes {
            let Some(path) = shape.path() else { continue };
            let [red, green, blue, _] = if shape.rgba[..3] == INK { ink.0 } else { shape.rgba };
            let mut paint = Paint::default();
            paint.set_color_rgba8(red, green, blue, shape.rgba[3]);
            match shape.pen {
                Pen::Fill { even_odd } => {
                    let rule = if even_odd { FillRule::EvenOdd } else { FillRule::Winding };
                    pixmap.fill_path(&path, &paint, rule, place, None);
                }
                Pen::Stroke { width } => {
                    let stroke = Stroke {
                        width,
                        line_cap: LineCap::Round,
                        line_join: LineJoin::Round,
                        ..Stroke::default()
                    };
                    pixmap.stroke_path(&path, &paint, &stroke, place, None);
                }
            }
        }
    }
}

impl Shape {
    fn path(&self) -> Option<Path> {
        let mut numbers = self.points.iter().map(|&number| f32::from(number) / 64.0);
        let mut n = || numbers.next().unwrap_or_default();
        let mut path = PathBuilder::new();
        for verb in self.verbs.chars() {
            match verb {
                'M' => path.move_to(n(), n()),
                'L' => path.line_to(n(), n()),
                'Q' => path.quad_to(n(), n(), n(), n()),
                'C' => path.cubic_to(n(), n(), n(), n(), n(), n()),
                _ => path.close(),
            }
        }
        path.finish()
    }
}
