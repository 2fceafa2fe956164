//! The screens that the player can be on.

use crate::games::puzzle::Sizes;
use crate::games::puzzle::home::Loading;
use crate::kiosk::staff::Staff;
use crate::shell::phone_screen::PhoneScreen;
use crate::shell::slides::Slides;
use crate::ui::GameId;

pub enum Screen {
    Home,
    /// A picture is being opened for a puzzle.
    Loading(Loading),
    /// A gentle puzzle's size is being chosen.
    Sizes(Box<Sizes>),
    Playing(GameId),
    Staff(Box<Staff>),
    Phone(PhoneScreen),
    Slides(Box<Slides>),
}

impl Screen {
    pub fn is_loading(&self) -> bool {
        matches!(self, Screen::Loading(_))
    }

    /// Whether the player has yet to choose a game.
    pub fn is_choosing(&self) -> bool {
        matches!(self, Screen::Home | Screen::Sizes(_))
    }

    /// Whether this screen closes itself after a time without input. The general idle timeout does
    /// not apply to such a screen.
    pub fn has_own_timeout(&self) -> bool {
        matches!(self, Screen::Staff(_) | Screen::Phone(_))
    }

    /// Whether phones may begin to send photos. That holds for as long as somebody is dealing with
    /// their photos, even if a question covers the QR code.
    pub fn welcomes_phones(&self) -> bool {
        matches!(self, Screen::Staff(staff) if staff.is_at_phones()) || self.shows_phone_code()
    }

    pub fn shows_phone_code(&self) -> bool {
        match self {
            Screen::Staff(staff) => staff.shows_phone_code(),
            _ => matches!(self, Screen::Phone(_)),
        }
    }
}
