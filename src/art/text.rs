//! Measures text and paints its glyphs.

use std::sync::LazyLock;

use ab_glyph::{Font as _, FontRef, GlyphId, PxScaleFont, ScaleFont};
use image::{Rgba, RgbaImage};

use crate::geometry::{Point, Rect, xy};
use crate::scene::{Atlas, Region};

/// Of Noto Sans, as a share of its size.
const CAPITAL_HEIGHT: f32 = 0.714;
/// Glyphs are painted at this many positions within a pixel, so that spacing stays even.
const PHASES: f32 = 3.0;

static FACES: LazyLock<[FontRef<'static>; 2]> = LazyLock::new(|| {
    [notosans::REGULAR_TTF, notosans::BOLD_TTF]
        .map(|bytes| FontRef::try_from_slice(bytes).expect("the embedded font is valid"))
});

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Font {
    /// Pixels to the em.
    pub size: u32,
    pub bold: bool,
}

impl Font {
    pub fn regular(size: f32) -> Font {
        Font { size: size.round() as u32, bold: false }
    }

    pub fn bold(size: f32) -> Font {
        Font { bold: true, ..Font::regular(size) }
    }

    pub fn capital_height(self) -> f32 {
        (self.size as f32 * CAPITAL_HEIGHT).round()
    }

    pub fn line_height(self) -> f32 {
        (self.size as f32 * 1.36).round()
    }

    fn face(self) -> PxScaleFont<&'static FontRef<'static>> {
        let face = &FACES[usize::from(self.bold)];
        face.as_scaled(
            self.size as f32 * face.height_unscaled() / face.units_per_em().unwrap_or(1000.0),
        )
    }

    pub fn width(self, text: &str) -> f32 {
        let face = self.face();
        text.chars().map(|letter| face.h_advance(face.glyph_id(letter))).sum()
    }

    /// The text cut short, if need be, to fit.
    pub fn shortened(self, text: &str, width: f32) -> String {
        if self.width(text) <= width {
            return text.to_owned();
        }
        text[..self.fitting(text, width - self.width("…"))].trim_end().to_owned() + "…"
    }

    /// Breaks text into lines, between words where it can.
    pub fn wrap(self, text: &str, width: f32) -> Vec<String> {
        let mut lines = Vec::new();
        for mut rest in text.lines() {
            while self.width(rest) > width {
                let fitting =
                    self.fitting(rest, width).max(rest.chars().next().map_or(0, char::len_utf8));
                let at_space = if rest[fitting..].starts_with(' ') {
                    None
                } else {
                    rest[..fitting].rfind(' ')
                };
                let (line, after) =
                    rest.split_at(at_space.filter(|&space| space > 0).unwrap_or(fitting));
                lines.push(line.to_owned());
                rest = after.trim_start();
            }
            lines.push(rest.to_owned());
        }
        lines
    }

    /// How many bytes of the text fit in `width`.
    fn fitting(self, text: &str, mut width: f32) -> usize {
        let face = self.face();
        let mut letters = text.char_indices();
        let too_far = letters.find(|&(_, letter)| {
            width -= face.h_advance(face.glyph_id(letter));
            width < 0.0
        });
        too_far.map_or(text.len(), |(index, _)| index)
    }

    /// Each glyph's rectangle and art, for a line whose baseline starts at `origin`.
    pub fn glyphs(self, atlas: &mut Atlas, text: &str, origin: Point) -> Vec<(Rect, Region)> {
        let face = self.face();
        let mut pen = origin.x;
        let place = |letter: char| {
            let (glyph, x) = (face.glyph_id(letter), (pen * PHASES).round() / PHASES);
            pen += face.h_advance(glyph);
            let (rect, region) = self
                .glyph(atlas, glyph, ((x - x.floor()) * PHASES).round())
                .filter(|_| letter != ' ')?;
            Some((rect.moved(xy(x.floor(), origin.y.round())), region))
        };
        text.chars().filter_map(place).collect()
    }

    fn glyph(self, atlas: &mut Atlas, id: GlyphId, phase: f32) -> Option<(Rect, Region)> {
        // A box that needs only the advance, so that a glyph already painted is never outlined.
        let (face, em) = (self.face(), self.size as f32);
        let rect = Rect {
            min: xy(-0.1 * em, -0.96 * em),
            max: xy(face.h_advance(id) + 0.1 * em + 1.0, 0.26 * em),
        }
        .covering();
        let size = [rect.width() as u32, rect.height() as u32];
        let region = atlas.art((self, id.0, phase as u8), size, || {
            let mut pixels = RgbaImage::new(size[0], size[1]);
            let position = ab_glyph::point(phase / PHASES - rect.min.x, -rect.min.y);
            if let Some(outline) =
                face.outline_glyph(id.with_scale_and_position(face.scale(), position))
            {
                let corner = outline.px_bounds().min;
                outline.draw(|x, y, cover| {
                    let (x, y) = (
                        x.wrapping_add_signed(corner.x as i32),
                        y.wrapping_add_signed(corner.y as i32),
                    );
                    if let Some(pixel) = pixels.get_pixel_mut_checked(x, y) {
                        // Blending in sRGB thins light strokes on a dark ground; this puts it back.
                        *pixel = Rgba([(cover.min(1.0).powf(0.8) * 255.0).round() as u8; 4]);
                    }
                });
            }
            pixels
        })?;
        Some((rect, region))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn wrapped_lines_fit_and_lose_no_letter() {
        let font = Font::regular(16.0);
        let text = "Größe of a very_long_file_name_with_no_spaces_at_all.jpg here";
        let lines = font.wrap(text, 120.0);
        assert!(lines.iter().all(|line| font.width(line) <= 120.0));
        assert_eq!(lines.concat().replace(' ', ""), text.replace(' ', ""));
        assert!(font.width(&font.shortened(text, 90.0)) <= 90.0);
    }
}
