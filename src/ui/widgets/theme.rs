//! The colours, fonts and sizes that all screens share, scaled for the current window.

use crate::art::text::Font;
use crate::geometry::Point;
use crate::scene::Colour;
use crate::settings::{Settings, TableColour};

pub const CREAM: Colour = Colour::hex(0xf4ecd8);
/// The window area, in pixels, at which the scale is 1. Smaller windows do not scale down.
const SMALL_WINDOW: f32 = 1024.0 * 600.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Theme {
    scale: f32,
    pub high_contrast: bool,
    pub backdrop: Colour,
    pub panel: Colour,
    pub button: Colour,
    pub text: Colour,
    pub muted: Colour,
    pub accent: Colour,
    pub on_accent: Colour,
}

impl Theme {
    pub fn new(window: Point, settings: &Settings) -> Theme {
        // Controls grow more slowly than the window, so a large screen leaves more room for the
        // game.
        let scale = (window.x * window.y / SMALL_WINDOW).powf(0.35).max(1.0);
        let palette = match settings.high_contrast {
            false => [0x161b22, 0x212833, 0x364050, 0xf5f1e8, 0xb0b9c7, 0xf2b544, 0x221a08],
            true => [0x000000, 0x000000, 0x1c1c1c, 0xffffff, 0xffffff, 0xffe100, 0x000000],
        };
        let [backdrop, panel, button, text, muted, accent, on_accent] = palette.map(Colour::hex);
        let scale = if settings.large_text { scale * 1.25 } else { scale };
        Theme {
            scale,
            high_contrast: settings.high_contrast,
            backdrop,
            panel,
            button,
            text,
            muted,
            accent,
            on_accent,
        }
    }

    /// Scales a size for this window and the large-text setting, and rounds it to whole pixels.
    pub fn px(self, size: f32) -> f32 {
        (size * self.scale).round()
    }

    /// The space between controls.
    pub fn gap(self) -> f32 {
        self.px(6.0)
    }

    pub fn radius(self) -> f32 {
        self.px(8.0)
    }

    /// The height of a control.
    pub fn row(self) -> f32 {
        self.px(48.0)
    }

    pub fn small(self) -> Font {
        Font::regular(self.px(13.0))
    }

    pub fn body(self) -> Font {
        Font::regular(self.px(16.0))
    }

    pub fn strong(self) -> Font {
        Font::bold(self.px(16.0))
    }

    pub fn heading(self) -> Font {
        Font::bold(self.px(21.0))
    }

    /// The banner font if `text` fits in `width` at that size, or else the smaller heading font.
    pub fn title(self, text: &str, width: f32) -> Font {
        if self.banner().width(text) <= width { self.banner() } else { self.heading() }
    }

    pub fn banner(self) -> Font {
        Font::bold(self.px(32.0))
    }
}

/// The colour of the jigsaw table. The mid-tone choices keep both black and white pieces visible.
pub fn table_colour(colour: TableColour) -> Colour {
    Colour::hex(match colour {
        TableColour::Slate => 0x566273,
        TableColour::Green => 0x3b6b55,
        TableColour::Blue => 0x3f6490,
        TableColour::Plum => 0x6f5068,
        TableColour::Charcoal => 0x33363c,
        TableColour::Linen => 0xcfc4ad,
    })
}

/// The colour of the card table in Spider and Pairs: a darker version of `table_colour`, against
/// which white cards and light text stand out.
pub fn felt(colour: TableColour) -> Colour {
    Colour::hex(match colour {
        TableColour::Slate => 0x414c5c,
        TableColour::Green => 0x1f5c46,
        TableColour::Blue => 0x1f4f70,
        TableColour::Plum => 0x5a2f4a,
        TableColour::Charcoal => 0x2a2c31,
        TableColour::Linen => 0x62533b,
    })
}
