//! A person who has their own photos, settings and games.

use unicode_normalization::UnicodeNormalization;

use super::ids::SaveId;
use crate::picture::{Source, one_line};

pub const MOST_NAME_LETTERS: usize = 40;

/// A person's id is random, as a saved game's is. It is the name of their folder.
pub type PersonId = SaveId;

#[derive(Clone, Debug, PartialEq)]
pub struct Person {
    pub id: PersonId,
    pub name: String,
    /// Whether a kiosk asks for the staff code before it shows this person's name or face.
    pub needs_code: bool,
    /// The name of the game that was on screen when the person's last visit ended by idleness.
    pub paused_in: Option<String>,
    pub face: Option<Source>,
    /// The number of the colour behind their initial, which is shown until they have a face.
    pub colour: usize,
}

impl Person {
    /// A name as it is stored: one line, of a limited length.
    pub fn tidy_name(typed: &str) -> String {
        one_line(&one_line(typed).chars().take(MOST_NAME_LETTERS).collect::<String>())
    }

    pub fn is_called(&self, name: &str) -> bool {
        let plain = |name: &str| Person::tidy_name(name).to_lowercase().nfc().collect::<String>();
        plain(&self.name) == plain(name)
    }
}
