//! What the player may do, which depends on whose machine this is.
//!
//! Code never asks "is this a kiosk?". It asks the question that it really has, and every answer is
//! here, so that this file lists all that a kiosk's visitor is kept from.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Policy {
    /// The player owns the machine, its photos and its saved games.
    Owner,
    /// The player is a kiosk's visitor, and staff look after the machine.
    Visitor,
}

impl Policy {
    pub fn new(is_kiosk: bool) -> Policy {
        if is_kiosk { Policy::Visitor } else { Policy::Owner }
    }

    /// Whether the player may quit, leave full screen, or change how the window is run.
    pub fn may_leave(self) -> bool {
        self == Policy::Owner
    }

    /// Whether the player may browse folders, bring in photos, and save pictures as files.
    pub fn may_use_files(self) -> bool {
        self == Policy::Owner
    }

    /// Whether, with no folder named, the owner's Pictures folder and the wallpapers are shown.
    pub fn may_see_own_pictures(self) -> bool {
        self == Policy::Owner
    }

    pub fn may_delete_games(self) -> bool {
        self == Policy::Owner
    }

    /// Whether the player may type text that later players will read, such as a tray's name.
    pub fn may_leave_text(self) -> bool {
        self == Policy::Owner
    }

    /// Whether the player may go beyond the sizes of puzzle that the settings offer.
    pub fn may_choose_any_size(self) -> bool {
        self == Policy::Owner
    }

    /// Whether the player's changes to the settings are saved. Otherwise they end with the visit.
    pub fn remembers_settings(self) -> bool {
        self == Policy::Owner
    }

    /// Whether there are statistics, a shelf of finished puzzles, and things that depend on them.
    pub fn keeps_records(self) -> bool {
        self == Policy::Owner
    }

    /// Whether problems with files are shown. A visitor could do nothing about one, and its
    /// message might name a private file.
    pub fn shows_errors(self) -> bool {
        self == Policy::Owner
    }

    /// Whether a saved game may be somebody else's, so that no move may destroy the work in it.
    pub fn shares_games(self) -> bool {
        self == Policy::Visitor
    }

    /// Whether the player may be a stranger to the game, with nobody at hand to help. The controls
    /// then stay in view, and there are more ways to start a puzzle and to reach the aids.
    pub fn expects_strangers(self) -> bool {
        self == Policy::Visitor
    }

    /// Whether there is a staff screen, with its code, its logbook and its own list of photos.
    pub fn has_staff(self) -> bool {
        self == Policy::Visitor
    }
}
