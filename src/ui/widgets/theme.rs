//! The design language: the colours, fonts, sizes and motions that all screens share, scaled for
//! the current window.
//!
//! Parlour is a warm room with a games table. There are three surfaces. *Felt* is what games and
//! pictures lie on. *Wood* is the table's rim, which holds the toolbars. *Paper* is whatever is laid
//! on the table to be read: menus, notices and the cards of the home screen. A `Theme` has the
//! colours of wood, whose text also reads well on felt, and `Theme::paper` gives those of paper.
//! Amber marks the one obvious thing to do, on every surface.

use crate::art::text::Font;
use crate::geometry::Point;
use crate::scene::{Colour, Millis};
use crate::settings::{Settings, TableColour};

pub const CREAM: Colour = Colour::hex(0xf4ecd8);
/// How long a motion takes: a response to a press, a thing going to its place, and a change of scene.
pub const QUICK: Millis = 150;
pub const MOVING: Millis = 350;
pub const GRAND: Millis = 900;
/// The window area, in pixels, at which the scale is 1. Smaller windows do not scale down.
const SMALL_WINDOW: f32 = 1024.0 * 600.0;
/// The height of a control before scaling, in pixels, and the least that a finger needs.
const ROW: f32 = 48.0;
const FINGER_MM: f32 = 9.0;
/// The longer and shorter sides, before scaling, that a window keeps when controls grow for fingers.
const LEAST_ROOM: [f32; 2] = [585.0, 330.0];

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Theme {
    scale: f32,
    pub high_contrast: bool,
    pub is_paper: bool,
    /// What lies behind panels.
    pub backdrop: Colour,
    pub panel: Colour,
    pub button: Colour,
    pub text: Colour,
    /// Text that matters less.
    pub muted: Colour,
    /// Text and outlines that must stand out. Amber would be unreadable on paper.
    pub emphasis: Colour,
    /// The fill of the main button, and of highlights on the table.
    pub accent: Colour,
    pub on_accent: Colour,
    /// The colours that a venue has chosen for the wood and for the amber.
    own_colours: [Option<Colour>; 2],
}

impl Theme {
    /// `pixels_per_mm` is `None` if the screen's real size is unknown.
    pub fn new(window: Point, pixels_per_mm: Option<f32>, settings: &Settings) -> Theme {
        // Controls grow more slowly than the window, so a large screen leaves more room for the
        // game.
        let scale = (window.x * window.y / SMALL_WINDOW).powf(0.35).max(1.0);
        let enlargement = if settings.large_text { 1.25 } else { 1.0 };
        let for_fingers = pixels_per_mm.map_or(0.0, |density| (FINGER_MM * density).ceil() / ROW);
        let most =
            (window.longer_side() / LEAST_ROOM[0]).min(window.shorter_side() / LEAST_ROOM[1]);
        let scale = (scale * enlargement).max((for_fingers * enlargement).min(most));
        let own_colours = [settings.bar_colour, settings.accent_colour];
        Theme::of_surface(scale, settings.high_contrast, false, own_colours)
    }

    /// The same theme in the colours of paper. High contrast stays white on black.
    pub fn paper(self) -> Theme {
        Theme::of_surface(self.scale, self.high_contrast, true, self.own_colours)
    }

    /// The same theme in the colours of wood.
    pub fn wood(self) -> Theme {
        Theme::of_surface(self.scale, self.high_contrast, false, self.own_colours)
    }

    fn of_surface(
        scale: f32,
        high_contrast: bool,
        is_paper: bool,
        own_colours: [Option<Colour>; 2],
    ) -> Theme {
        let palette = match (high_contrast, is_paper) {
            (true, _) => [0x000000, 0x000000, 0x1c1c1c, 0xffffff, 0xffffff, 0xffe100, 0xffe100],
            (_, false) => [0x21150f, 0x35231a, 0x54392a, 0xfff6e6, 0xe3d0b4, 0xf7c566, 0xf2b544],
            (_, true) => [0xe6d7b9, 0xfcf6e8, 0xf0e2c4, 0x33241a, 0x66503a, 0x963a14, 0xf2b544],
        };
        let [mut backdrop, mut panel, mut button, text, muted, mut emphasis, mut accent] =
            palette.map(Colour::hex);
        let [own_bar, own_accent] = own_colours.map(|colour| colour.filter(|_| !high_contrast));
        // A venue's colours are darkened or lightened until the text on them can be read.
        if let Some(bar) = own_bar.filter(|_| !is_paper) {
            panel = shifted(bar, Colour::BLACK, |it| it.luminance() <= 0.03);
            (backdrop, button) = (panel.mixed(Colour::BLACK, 0.4), panel.mixed(Colour::WHITE, 0.1));
        }
        if let Some(own) = own_accent {
            accent = shifted(own, Colour::WHITE, |it| it.luminance() >= 0.4);
            emphasis = match is_paper {
                true => shifted(own, Colour::BLACK, |it| it.luminance() <= 0.06),
                false => shifted(own, Colour::WHITE, |it| it.luminance() >= 0.62),
            };
        }
        let on_accent = if high_contrast { Colour::BLACK } else { Colour::hex(0x221a08) };
        Theme {
            scale,
            high_contrast,
            is_paper: is_paper && !high_contrast,
            backdrop,
            panel,
            button,
            text,
            muted,
            emphasis,
            accent,
            on_accent,
            own_colours,
        }
    }

    /// The colour of a thin dividing line on a panel.
    pub fn rule(self) -> Colour {
        self.panel.mixed(self.muted, if self.high_contrast { 0.7 } else { 0.3 })
    }

    /// Scales a size for this window and the large-text setting, and rounds it to whole pixels.
    pub fn px(self, size: f32) -> f32 {
        (size * self.scale).round()
    }

    /// The space between controls.
    pub fn gap(self) -> f32 {
        self.px(6.0)
    }

    /// The space round a page's contents, and between groups of controls.
    pub fn margin(self) -> f32 {
        self.px(16.0)
    }

    /// The radius of a control's corners.
    pub fn radius(self) -> f32 {
        self.px(10.0)
    }

    /// The radius of a panel's corners.
    pub fn panel_radius(self) -> f32 {
        self.px(16.0)
    }

    /// The height of a control.
    pub fn row(self) -> f32 {
        self.px(ROW)
    }

    pub fn small(self) -> Font {
        Font::regular(self.px(13.0))
    }

    /// The font of a quiet button.
    pub fn caption(self) -> Font {
        Font::regular(self.px(14.0))
    }

    pub fn body(self) -> Font {
        Font::regular(self.px(16.0))
    }

    /// The font of a photo's story.
    pub fn prose(self) -> Font {
        Font::regular(self.px(19.0))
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
/// Mixes as little of `towards` into `colour` as is needed for it to be `good_enough`.
fn shifted(colour: Colour, towards: Colour, good_enough: fn(Colour) -> bool) -> Colour {
    let mut mixtures = (0..20u8).map(|step| colour.mixed(towards, f32::from(step) / 20.0));
    mixtures.find(|&it| good_enough(it)).unwrap_or(towards)
}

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
