//! Shapes a line of text in any script into glyphs. Loading the system's fonts is slow, so it is
//! put off until some text needs a glyph that the built-in font lacks.

use std::cell::RefCell;
use std::rc::Rc;
use std::sync::Arc;

use cosmic_text::fontdb::{Database, Source};
use cosmic_text::{
    Align, Attrs, AttrsList, CacheKey, CacheKeyFlags, Family, FontSystem, Hinting, LayoutGlyph,
    ShapeLine, Shaping, SwashCache, SwashImage, Weight, Wrap,
};
use rustc_hash::FxHashMap;

/// Each cache of lines or glyph images is emptied when it exceeds this many entries, so that memory
/// use stays bounded however long the program runs.
const MAX_CACHE_ENTRIES: usize = 2000;
/// The glyph id that a font returns for a character that it lacks.
pub const MISSING_GLYPH: u16 = 0;

thread_local! {
    static FONTS: RefCell<Fonts> = RefCell::new(Fonts::built_in());
}

/// A shaped line of text. Its width and glyph positions are in ems.
#[derive(Default)]
pub struct Line {
    pub width: f32,
    pub glyphs: Vec<LayoutGlyph>,
}

struct Fonts {
    system: FontSystem,
    /// Whether the system's fonts have been loaded.
    has_fallbacks: bool,
    /// Caches of shaped lines: one for regular text, then one for bold.
    lines: [FxHashMap<String, Rc<Line>>; 2],
    painter: SwashCache,
    images: FxHashMap<CacheKey, Option<Rc<SwashImage>>>,
}

pub fn line(text: &str, bold: bool) -> Rc<Line> {
    FONTS.with_borrow_mut(|fonts| fonts.line(text, bold))
}

pub fn image(glyph: CacheKey) -> Option<Rc<SwashImage>> {
    FONTS.with_borrow_mut(|Fonts { system, painter, images, .. }| {
        if images.len() > MAX_CACHE_ENTRIES {
            images.clear();
        }
        let paint = || painter.get_image_uncached(system, glyph).map(Rc::new);
        images.entry(glyph).or_insert_with(paint).clone()
    })
}

#[cfg(test)]
pub fn has_read_system_fonts() -> bool {
    FONTS.with_borrow(|fonts| fonts.has_fallbacks)
}

impl Fonts {
    fn built_in() -> Fonts {
        let mut faces = Database::new();
        for bytes in [notosans::REGULAR_TTF, notosans::BOLD_TTF] {
            faces.load_font_source(Source::Binary(Arc::new(bytes)));
        }
        // The locale decides between the Chinese, Japanese and Korean forms of a character.
        let locale = sys_locale::get_locale().unwrap_or_default();
        Fonts {
            system: FontSystem::new_with_locale_and_db(locale, faces),
            has_fallbacks: false,
            lines: Default::default(),
            painter: SwashCache::new(),
            images: FxHashMap::default(),
        }
    }

    fn line(&mut self, text: &str, bold: bool) -> Rc<Line> {
        if let Some(line) = self.lines[usize::from(bold)].get(text) {
            return Rc::clone(line);
        }
        let mut line = self.shape(text, bold);
        if !self.has_fallbacks && line.glyphs.iter().any(|glyph| glyph.glyph_id == MISSING_GLYPH) {
            self.system.db_mut().load_system_fonts();
            self.has_fallbacks = true;
            line = self.shape(text, bold);
        }
        let (known, line) = (&mut self.lines[usize::from(bold)], Rc::new(line));
        if known.len() > MAX_CACHE_ENTRIES {
            known.clear();
        }
        known.insert(text.to_owned(), Rc::clone(&line));
        line
    }

    fn shape(&mut self, text: &str, bold: bool) -> Line {
        let style = Attrs::new()
            .family(Family::Name("Noto Sans"))
            .weight(if bold { Weight::BOLD } else { Weight::NORMAL })
            .cache_key_flags(CacheKeyFlags::DISABLE_HINTING);
        // Replace paragraph breaks with spaces. The shaper expects one paragraph, and panics if a
        // second has the opposite text direction.
        let text = text.replace(|letter: char| letter.is_control() || letter == '\u{2029}', " ");
        let shaped =
            ShapeLine::new(&mut self.system, &text, &AttrsList::new(&style), Shaping::Advanced, 1);
        let mut lines =
            shaped.layout(1.0, None, Wrap::None, Some(Align::Left), None, Hinting::Disabled);
        lines.pop().map_or_else(Line::default, |line| Line { width: line.w, glyphs: line.glyphs })
    }
}
