//! The description of a control: a button, switch, tile or anything else that can be pressed.

use super::cover::Cover;
use super::theme::Theme;
use crate::geometry::Rect;
use crate::scene::Colour;
use crate::ui::action::Action;

#[derive(Clone, Debug)]
pub struct Control {
    /// The control's identifier, which `--describe` prints and `Page::named` looks up.
    pub name: String,
    pub action: Action,
    pub label: String,
    /// Secondary text, such as a drop-down's caption or the small text to the right of a tile's
    /// label.
    pub note: String,
    /// A sentence that says what the control does. An entry or a switch shows it under its label,
    /// for which `Block::list` makes room.
    pub explanation: String,
    /// A few words in the corner of a tile's picture, or under a framed one.
    pub tag: String,
    pub icon: &'static str,
    /// The name of an icon shown on a disc in the corner of a tile. Empty for none.
    pub badge: &'static str,
    pub look: Look,
    /// Whether the control is selected or switched on.
    pub on: bool,
    /// Whether this is a main action, which is drawn in the accent colour.
    pub primary: bool,
    pub enabled: bool,
    /// Whether the control ignores a press that looks accidental, such as one that slides or is
    /// held too long. A second press soon afterwards always counts.
    pub guarded: bool,
    pub rect: Rect,
    /// A press that began on the control also counts if it is released in this area.
    pub release_area: Option<Rect>,
    /// The scrolling view that the control is clipped to, or `None` if it does not scroll.
    pub clip: Option<Rect>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Look {
    /// Icon and label, centred.
    Button,
    /// Icon and label, aligned to the left.
    Entry,
    /// The icon above the label.
    Tool,
    /// Like `Tool`, but with no background of its own. `is_toggle` adds a small switch, and
    /// `is_divided` adds a dividing line on the left.
    Flat {
        is_toggle: bool,
        is_divided: bool,
    },
    /// Only the icon, with no background. The label is spoken but not shown.
    Icon,
    /// A small button with only an outline, for what is rarely wanted.
    Quiet {
        is_destructive: bool,
    },
    DropDown,
    Switch,
    Swatch(Colour),
    /// The coloured tab of a sorting tray. Above the label is its icon or, if it has none, its
    /// note.
    Tray(Colour),
    /// A picture with the label below it. `progress`, from 0 to 1, adds a bar for a game under way.
    Tile {
        cover: Cover,
        progress: Option<f32>,
    },
    /// A disc filled by its icon. The label is spoken but not shown.
    Round,
    /// A picture in a frame. The label is spoken but not shown.
    Framed(Cover),
    /// A pile of framed pictures, with the label on the top one.
    Album(Cover),
    /// A key of an on-screen keyboard or keypad, with a large label.
    Key,
    /// Only an area that can be pressed. The screen that owns the control draws it.
    Bare,
}

/// What the pointer is doing to a control, which affects the control's colours.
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
            explanation: String::new(),
            tag: String::new(),
            icon: "",
            badge: "",
            look: Look::Button,
            on: false,
            primary: false,
            enabled: true,
            guarded: false,
            rect: Rect::default(),
            release_area: None,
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

    pub fn explained(self, explanation: String) -> Control {
        Control { explanation, ..self }
    }

    /// Makes this the small button, in a warning colour, for something that cannot be undone.
    pub fn destructive(self) -> Control {
        self.look(Look::Quiet { is_destructive: true })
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

    /// The width that the control needs to show its whole label.
    pub fn natural_width(&self, theme: Theme) -> f32 {
        let width = match self.look {
            Look::Tool | Look::Flat { .. } => {
                // High contrast draws an outline, which the label must not touch.
                theme.small().width(&self.label)
                    + theme.px(if theme.high_contrast { 16.0 } else { 8.0 })
            }
            Look::DropDown => {
                theme.strong().width(&self.label).max(theme.small().width(&self.note))
                    + theme.px(36.0)
            }
            _ if self.label.is_empty() => 0.0,
            Look::Quiet { .. } => {
                theme.caption().width(&self.label)
                    + theme.px(if self.icon.is_empty() { 24.0 } else { 48.0 })
            }
            _ => {
                theme.strong().width(&self.label)
                    + theme.px(if self.icon.is_empty() { 28.0 } else { 58.0 })
            }
        };
        width.ceil().max(theme.px(46.0))
    }
}

impl Touch {
    /// A control's background colour while the pointer is doing this to it.
    pub(super) fn shade(self, ground: Colour) -> Colour {
        let is_light = ground.0[1] > 150;
        match self {
            Touch::None => ground,
            Touch::Hover => ground.mixed(Colour::WHITE, if is_light { 0.4 } else { 0.1 }),
            Touch::Press => ground.mixed(Colour::BLACK, if is_light { 0.1 } else { 0.28 }),
        }
    }
}
