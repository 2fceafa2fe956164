//! What the player may do, which depends on whether they own the machine or are a kiosk's visitor.
//!
//! Other code never checks for a kiosk directly. It calls the method here for the permission that
//! it needs, so this file lists every restriction on a kiosk's visitor.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Policy {
    /// The player owns the machine, its photos and its saved games.
    Owner,
    /// The player is a kiosk's visitor, and staff look after the machine.
    Visitor,
    /// The player is one of a kiosk's people, with their own games, records and settings.
    Resident,
}

impl Policy {
    pub fn new(is_kiosk: bool) -> Policy {
        if is_kiosk { Policy::Visitor } else { Policy::Owner }
    }

    /// The policy on the same machine, once a person has been chosen.
    pub fn for_person(self) -> Policy {
        if self == Policy::Visitor { Policy::Resident } else { self }
    }

    /// Whether the player may quit, leave full screen, or change how the window is run.
    pub fn may_leave(self) -> bool {
        self == Policy::Owner
    }

    /// Whether the player may browse folders, bring in photos, and save pictures as files.
    pub fn may_use_files(self) -> bool {
        self == Policy::Owner
    }

    /// Whether to show the user's Pictures folder when no picture folder has been specified.
    pub fn may_see_own_pictures(self) -> bool {
        self == Policy::Owner
    }

    pub fn may_delete_games(self) -> bool {
        self == Policy::Owner
    }

    /// Whether the player may type text that later players will read, such as a tray's name.
    pub fn may_leave_text(self) -> bool {
        self != Policy::Visitor
    }

    /// Whether the player may choose puzzle sizes other than those listed in the settings.
    pub fn may_choose_any_size(self) -> bool {
        self == Policy::Owner
    }

    /// Whether the player's changes to the settings are saved. Otherwise they end with the visit.
    pub fn remembers_settings(self) -> bool {
        self != Policy::Visitor
    }

    /// Whether the program keeps statistics and a list of finished puzzles (the "shelf"), and
    /// offers the features that depend on them.
    pub fn keeps_records(self) -> bool {
        self != Policy::Visitor
    }

    /// Whether problems with files are shown. A visitor could do nothing about one, and its
    /// message might name a private file.
    pub fn shows_errors(self) -> bool {
        self == Policy::Owner
    }

    /// Whether saved games are shared between players. If so, no move may destroy progress that an
    /// earlier player has made.
    pub fn shares_games(self) -> bool {
        self == Policy::Visitor
    }

    /// Whether to assume a first-time player with nobody nearby to help. If so, the controls stay
    /// visible, and there are more ways to start a puzzle and to reach the accessibility aids.
    pub fn expects_strangers(self) -> bool {
        self != Policy::Owner
    }

    /// Whether there is a staff screen, with its code, its logbook and its own list of photos.
    pub fn has_staff(self) -> bool {
        self != Policy::Owner
    }
}
