//! The settings of Pairs.

use std::ops::RangeInclusive;

use super::rules::{PAIRS, PLAYERS};
use crate::settings::spelling::{Flag, Number};
use crate::settings::{game_settings, settings};
use crate::ui::widgets::Block;
use crate::ui::{Audience, Section, SettingButtons};

/// The game sizes, in pairs, that the menus offer.
pub const COUNTS: [usize; 7] = [3, 4, 6, 9, 12, 15, 18];

settings! {
    pub struct PairsSettings {
        /// How many pairs a new game has in ordinary play.
        pairs: usize = 9, number_in(PAIRS);
        /// How many people take turns in ordinary play.
        players as "pairs_players": usize = 1, number_in(PLAYERS);
        /// How many pairs a new game has in gentle play.
        gentle_pairs: usize = 4, number_in(PAIRS);
        /// Whether the cards lie face up from the start in gentle play.
        gentle_face_up: bool = true, Flag, switch;
    }
}

game_settings!(PairsSettings, pairs, pairs_mut);

fn number_in(range: RangeInclusive<usize>) -> Number {
    Number(*range.start() as u64..=*range.end() as u64)
}

/// The Pairs section of a kiosk's staff settings. Gentle play has no "new game" menu, so staff
/// choose its number of pairs and whether its cards lie face up.
pub fn for_staff(buttons: &SettingButtons, audience: Audience) -> Vec<Section> {
    if !audience.plays_gently(buttons.settings) {
        return Vec::new();
    }
    let counts = buttons.choices(
        "gentle-pairs",
        &COUNTS,
        buttons.settings.pairs().gentle_pairs,
        |count| count.to_string(),
        |settings, count| settings.pairs_mut().gentle_pairs = count,
    );
    vec![
        ("gentle-pairs-setting", Block::buttons(56.0, counts)),
        ("", Block::list(300.0, buttons.switches(PairsSettings::KEYS))),
    ]
}
