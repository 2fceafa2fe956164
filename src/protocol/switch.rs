//! A change of player. The screens, the workers and the store are all made anew for it, so nothing of
//! one player's is left for the next to see.

use std::path::PathBuf;

use crate::store::PersonId;

#[derive(Clone, Debug, PartialEq)]
pub struct Switch {
    /// `None` is the default player, whom a kiosk's visitors play as.
    pub to: Option<PersonId>,
    pub then: Then,
}

/// What shows after a change of player.
#[derive(Clone, Debug, PartialEq)]
pub enum Then {
    /// The home screen, or the game that idleness interrupted.
    Play,
    Attract,
    /// The staff screen's main menu. The code has just been entered.
    Staff,
    /// The staff's list of people, once the person `removing` has been deleted.
    People {
        removing: Option<PersonId>,
    },
    /// The staff's pages for the person. If `import` has any paths, the pages open at the offer to add
    /// those. `is_own` means that the person opened the pages on a desktop, and plays on afterwards.
    Arrange {
        import: Vec<PathBuf>,
        is_own: bool,
    },
}

impl Switch {
    pub fn to_house(then: Then) -> Switch {
        Switch { to: None, then }
    }

    pub fn is_for_arranging(&self) -> bool {
        matches!(self.then, Then::Arrange { .. })
    }
}
