//! Anything that can be pressed.

use super::theme::Theme;
use crate::geometry::Rect;
use crate::scene::Colour;
use crate::screens::action::Action;
use crate::screens::cover::Cover;

#[derive(Clone, Debug)]
pub struct Control {
    /// As `--describe` gives it.
    pub name: String,
    pub action: Action,
    pub label: String,
    /// A drop-down's caption, or a tile's second line.
    pub note: String,
    /// A few words in the corner of a tile's picture.
    pub tag: String,
    pub icon: &'static str,
    /// An icon on a disc, in the corner of a tile.
    pub badge: &'static str,
    pub look: Look,
    pub on: bool,
    pub primary: bool,
    pub enabled: bool,
    /// It takes only a press that looks deliberate.
    pub guarded: bool,
    pub rect: Rect,
    /// The part of the window that it shows in, if it scrolls.
    pub clip: Option<Rect>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Look {
    /// Icon and label, centred.
    Button,
    /// Icon and label, from the left.
    Entry,
    /// The icon above the label.
    Tool,
    /// The same, with no ground of its own. A toggle has a small switch, and a line may stand before it.
    Flat {
        is_toggle: bool,
        is_divided: bool,
    },
    /// Only the icon, with no ground. The label is spoken.
    Icon,
    DropDown,
    Switch,
    Swatch(Colour),
    /// A coloured tab: its icon, or else its note, above the label.
    Tray(Colour),
    /// A game under way has its progress, from 0 to 1.
    Tile {
        cover: Cover,
        progress: Option<f32>,
    },
    /// A disc that its icon fills. The label is only spoken.
    Round,
    /// A picture in a frame, and the same.
    Framed(Cover),
    /// A pile of framed pictures, with the label on the top one.
    Album(Cover),
    /// A button with one large letter.
    Key,
    /// The screen draws it.
    Bare,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Touch {
    None,
    Hover,
    Press,
}

impl Control {
    pub fn new(name: impl Into<String>, label: String, action: Action) -> Control {
        Control {
            name: name.into(),
            action,
            label,
            note: String::new(),
            tag: String::new(),
            icon: "",
            badge: "",
            look: Look::Button,
            on: false,
            primary: false,
            enabled: true,
            guarded: false,
            rect: Rect::default(),
            clip: None,
        }
    }

    pub fn icon(self, icon: &'static str) -> Control {
        Control { icon, ..self }
    }

    pub fn badge(self, badge: &'static str) -> Control {
        Control { badge, ..self }
    }

    pub fn look(self, look: Look) -> Control {
        Control { look, ..self }
    }

    pub fn note(self, note: String) -> Control {
        Control { note, ..self }
    }

    pub fn tag(self, tag: String) -> Control {
        Control { tag, ..self }
    }

    pub fn on(self, on: bool) -> Control {
        Control { on, ..self }
    }

    pub fn switch(self, on: bool) -> Control {
        self.look(Look::Switch).on(on)
    }

    pub fn primary(self, primary: bool) -> Control {
        Control { primary, ..self }
    }

    pub fn enabled(self, enabled: bool) -> Control {
        Control { enabled, ..self }
    }

    pub fn guarded(self) -> Control {
        Control { guarded: true, ..self }
    }

    pub fn at(self, rect: Rect) -> Control {
        Control { rect: rect.rounded(), ..self }
    }

    pub fn visible(&self) -> Rect {
        self.clip.map_or(self.rect, |clip| self.rect.clipped(clip))
    }

    /// The width at which the label shows whole.
    pub fn natural_width(&self, theme: Theme) -> f32 {
        let width = match self.look {
            Look::Tool | Look::Flat { .. } => theme.small().width(&self.label) + theme.px(8.0),
            Look::DropDown => {
                theme.strong().width(&self.label).max(theme.small().width(&self.note))
                    + theme.px(36.0)
            }
            _ if self.label.is_empty() => 0.0,
            _ => {
                theme.strong().width(&self.label)
                    + theme.px(if self.icon.is_empty() { 28.0 } else { 58.0 })
            }
        };
        width.ceil().max(theme.px(46.0))
    }
}
