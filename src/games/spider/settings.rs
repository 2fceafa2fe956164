//! Spider's settings.

use std::path::Path;

use toml_edit::Value;

use super::rules::{CardBack, Grade, Suits};
use crate::settings::spelling::{Flag, OneOf, Spelling, whole_number};
use crate::settings::{game_settings, settings};

settings! {
    pub struct SpiderSettings {
        suits: Suits = Suits::One, SuitCount;
        /// How hard a new deal should be. `None` is any grade.
        grade: Option<Grade> = None, OneOf(Grade::CHOICES);
        /// Whether hints come from the coach, which sees only what the player sees. Otherwise they
        /// come from the solver, which sees every card.
        coach as "hints": bool = false, OneOf([("solver", false), ("coach", true)]);
        card_back: CardBack = CardBack::default(), OneOf(CardBack::NAMES);
        /// Whether a click sends cards to the best column that takes them, and not the leftmost.
        best_column: bool = false, Flag, switch;
        hide_score: bool = false, Flag, switch;
        four_colours: bool = false, Flag, switch;
        left_handed: bool = false, Flag, switch;
        /// Whether a new deal may be one that is not known to be winnable.
        any_deal: bool = false, Flag, switch;
        /// Whether a row may be dealt while a column is empty.
        relaxed_deal: bool = false, Flag, switch;
    }
}

game_settings!(SpiderSettings, spider, spider_mut);

/// The number of suits.
struct SuitCount;

impl Spelling<Suits> for SuitCount {
    fn read(&self, value: &Value, _: &Path) -> Result<Suits, String> {
        let suits = Suits::ALL.into_iter().find(|&suits| whole_number(value) == Some(suits as u64));
        suits.ok_or_else(|| "1, 2 or 4".to_owned())
    }

    fn write(&self, &suits: &Suits) -> Option<Value> {
        Some((suits as i64).into())
    }
}
