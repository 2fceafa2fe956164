//! Measures text and paints its glyphs.

use cosmic_text::{SwashContent, SwashImage};
use image::{Rgba, RgbaImage};
use unicode_segmentation::UnicodeSegmentation;

use super::fonts;
use crate::geometry::{Point, Rect, xy};
use crate::scene::{Atlas, Colour, Sprite};

/// The height of Noto Sans's capital letters, as a fraction of the font size.
const CAPITAL_HEIGHT: f32 = 0.714;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Font {
    /// The font size, in pixels per em.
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

    pub fn width(self, text: &str) -> f32 {
        fonts::line(text, self.bold).width * self.size as f32
    }

    /// The distance from the line's left end to a cursor placed before the byte offset `at`.
    pub fn cursor_x(self, text: &str, at: usize) -> f32 {
        let line = fonts::line(text, self.bold);
        let before = line.glyphs.iter().filter(|glyph| glyph.start <= at).rev();
        let Some(glyph) = before.max_by_key(|glyph| glyph.start) else { return 0.0 };
        // Interpolate within the glyph, which may be a ligature of several letters. Clamp to 1,
        // because the cursor may be past the end of the text.
        let share = ((at - glyph.start) as f32 / (glyph.end - glyph.start).max(1) as f32).min(1.0);
        let share = if glyph.level.is_rtl() { 1.0 - share } else { share };
        (glyph.x + share * glyph.w) * self.size as f32
    }

    /// The text, truncated with an ellipsis if it is wider than `width`.
    pub fn shortened(self, text: &str, width: f32) -> String {
        if self.width(text) <= width {
            return text.to_owned();
        }
        let cut_short = |start: &str| start.trim_end().to_owned() + "…";
        cut_short(longest_prefix(text, |start| self.width(&cut_short(start)) <= width))
    }

    /// Breaks text into lines, between words where it can.
    pub fn wrap(self, text: &str, width: f32) -> Vec<String> {
        let mut lines = Vec::new();
        for mut rest in text.lines() {
            while let Some(too_wide) = self.start_wider_than(rest, width) {
                let first_letter = rest.graphemes(true).next().map_or(0, str::len);
                let fitting = longest_prefix(too_wide, |start| self.width(start) <= width)
                    .len()
                    .max(first_letter);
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

    /// A start of the text that is wider than `width`, or `None` if all of it fits. It is found by
    /// doubling, so that wrapping a long story never shapes much more than a line at a time.
    fn start_wider_than(self, text: &str, width: f32) -> Option<&str> {
        let end = |letters| text.grapheme_indices(true).nth(letters).map_or(text.len(), |it| it.0);
        let mut letters = 128;
        loop {
            let start = &text[..end(letters)];
            if !start.is_empty() && self.width(start) > width {
                return Some(start);
            } else if start.len() == text.len() {
                return None;
            }
            letters *= 2;
        }
    }

    /// Like `wrap`, but returns at most `most` lines, truncating the last with an ellipsis if need
    /// be.
    pub fn wrap_within(self, text: &str, width: f32, most: usize) -> Vec<String> {
        let mut lines = self.wrap(text, width);
        if lines.len() > most {
            let rest = lines.split_off(most.saturating_sub(1)).join(" ");
            lines.push(self.shortened(&rest, width));
        }
        lines
    }

    /// One sprite for each glyph in a line of text. `origin` is the left end of the baseline.
    pub fn sprites(self, atlas: &mut Atlas, text: &str, origin: Point, ink: Colour) -> Vec<Sprite> {
        let line = fonts::line(text, self.bold);
        let places = line.glyphs.iter().map(|it| it.physical((origin.x, 0.0), self.size as f32));
        let sprites = places.filter_map(|glyph| {
            let image = fonts::image(glyph.cache_key)?;
            let (bounds, is_emoji) = (image.placement, image.content == SwashContent::Color);
            let size = [bounds.width, bounds.height];
            let source = atlas.art(glyph.cache_key, size, || pixels(&image))?;
            let corner = xy((glyph.x + bounds.left) as f32, (glyph.y - bounds.top) as f32);
            let rect = Rect::at(corner + xy(0.0, origin.y.round()), source.rect.size());
            Some(Sprite::new(rect, source, if is_emoji { Colour([ink.0[3]; 4]) } else { ink }))
        });
        sprites.collect()
    }
}

/// The longest prefix of `text` that `fits`. It never separates a letter from its accents.
fn longest_prefix(text: &str, fits: impl Fn(&str) -> bool) -> &str {
    let ends: Vec<usize> = text.grapheme_indices(true).map(|(at, it)| at + it.len()).collect();
    let count = ends.partition_point(|&end| fits(&text[..end]));
    &text[..count.checked_sub(1).map_or(0, |last| ends[last])]
}

fn pixels(image: &SwashImage) -> RgbaImage {
    let (width, height) = (image.placement.width, image.placement.height);
    RgbaImage::from_fn(width, height, |x, y| {
        let index = (y * width + x) as usize;
        if image.content == SwashContent::Color {
            let [red, green, blue, alpha] = image.data.as_chunks().0[index];
            return Rgba(Colour([red, green, blue, 255]).faded(f32::from(alpha) / 255.0).0);
        }
        // Blending in sRGB makes light text on a dark background look thin. Raising the coverage a
        // little compensates.
        Rgba([((f32::from(image.data[index]) / 255.0).powf(0.8) * 255.0).round() as u8; 4])
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn glyphs(text: &str) -> Vec<u16> {
        let mut glyphs = fonts::line(text, false).glyphs.clone();
        glyphs.sort_by(|a, b| a.x.total_cmp(&b.x));
        let ids: Vec<u16> = glyphs.iter().map(|glyph| glyph.glyph_id).collect();
        assert!(!ids.contains(&fonts::MISSING_GLYPH), "no font has {text}");
        ids
    }

    #[test]
    fn wrapped_lines_fit_and_lose_no_letter() {
        let font = Font::regular(16.0);
        for text in [
            "Größe of a very_long_file_name_with_no_spaces_at_all.jpg here",
            "一九五零年夏天的老港口和渔船",
            "قوارب الصيد في الميناء صيف عام 1950 عند الفجر",
        ] {
            let lines = font.wrap(text, 120.0);
            assert!(lines.len() > 1 && lines.iter().all(|line| font.width(line) <= 120.0));
            assert_eq!(lines.concat().replace(' ', ""), text.replace(' ', ""));
            assert!(font.width(&font.shortened(text, 90.0)) <= 90.0);
        }
    }

    #[test]
    fn a_line_never_breaks_between_a_letter_and_its_accent() {
        let lines = Font::regular(16.0).wrap(&"e\u{301}".repeat(3), 1.0);
        assert_eq!(lines[..3], ["e\u{301}"; 3]);
    }

    #[test]
    fn the_systems_fonts_are_read_only_when_a_glyph_is_missing() {
        assert_eq!(glyphs("Le\u{301}o Mu\u{308}ller"), glyphs("Léo Müller"));
        glyphs("Ελλάδα Россия … · – • “”’ −");
        assert!(!fonts::has_read_system_fonts());
        assert_eq!(glyphs("港口").len(), 2);
    }

    #[test]
    fn arabic_is_joined_and_runs_from_right_to_left() {
        let (word, alone) = (glyphs("بيت"), ["ب", "ي", "ت"].map(glyphs));
        assert!(word != alone.concat() && alone.iter().all(|letter| letter[0] != word[0]));
        let line = fonts::line("بيت", false);
        let x_of = |byte| line.glyphs.iter().find(|glyph| glyph.start == byte).unwrap().x;
        assert!(x_of(0) > x_of(2) && x_of(2) > x_of(4));
        assert!(line.glyphs.iter().all(|glyph| (-0.01..line.width).contains(&glyph.x)));
    }

    #[test]
    fn hindi_puts_a_short_i_before_its_consonant_and_fuses_a_conjunct() {
        assert_eq!(glyphs("कि")[1], glyphs("क")[0]);
        assert_eq!(glyphs("क्ष").len(), 1);
    }

    #[test]
    fn an_emoji_keeps_its_own_colours() {
        let (mut atlas, ink) = (Atlas::new(1024), Colour::hex(0x0000ff));
        let sprites = Font::bold(32.0).sprites(&mut atlas, "a🎈", xy(0.0, 40.0), ink);
        assert_eq!([sprites[0].tint, sprites[1].tint], [ink, Colour::WHITE]);
        let balloon = atlas.take_uploads().pop().unwrap().pixels;
        assert!(balloon.pixels().any(|pixel| pixel[0] > 200 && pixel[2] < 100));
    }

    #[test]
    fn paragraphs_that_run_both_ways_make_one_line() {
        for parting in ['\n', '\r', '\u{1c}', '\u{85}', '\u{2029}'] {
            assert_eq!(glyphs(&format!("a{parting}ب")), glyphs("a ب"));
        }
    }
}
