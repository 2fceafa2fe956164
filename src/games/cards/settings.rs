//! The settings that the card games share.

use std::path::Path;

use toml_edit::Value;

use super::rules::Variant;
use crate::flags::either;
use crate::settings::spelling::{Flag, Numbers, OneOf, Optional, Spelling, whole_number};
use crate::settings::{game_settings, settings};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum CardBack {
    #[default]
    Blue,
    Red,
    Green,
    Night,
}

impl CardBack {
    pub const NAMES: [(&str, CardBack); 4] = [
        ("blue", CardBack::Blue),
        ("red", CardBack::Red),
        ("green", CardBack::Green),
        ("night", CardBack::Night),
    ];
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum CardSize {
    Small,
    Medium,
    /// As large as fits, with room for long columns.
    #[default]
    Large,
    /// With less room for the columns, and one big numeral in place of the pips.
    Largest,
}

impl CardSize {
    pub const NAMES: [(&str, CardSize); 4] = [
        ("small", CardSize::Small),
        ("medium", CardSize::Medium),
        ("large", CardSize::Large),
        ("largest", CardSize::Largest),
    ];
}

/// Reads and writes a game's variant as its number.
pub struct VariantNumber;

impl<V: Variant> Spelling<V> for VariantNumber {
    fn read(&self, value: &Value, _: &Path) -> Result<V, String> {
        whole_number(value).and_then(V::numbered).ok_or_else(|| either(V::ALL))
    }

    fn write(&self, &variant: &V) -> Option<Value> {
        Some(i64::from(variant.into()).into())
    }
}

settings! {
    pub struct CardSettings {
        /// Whether hints come from the coach, which sees only what the player sees. Otherwise they
        /// come from the solver, which sees every card.
        coach as "hints": bool = false, OneOf([("solver", false), ("coach", true)]);
        card_back: CardBack = CardBack::default(), OneOf(CardBack::NAMES);
        card_size: CardSize = CardSize::default(), OneOf(CardSize::NAMES);
        hide_score: bool = false, Flag, switch;
        four_colours: bool = false, Flag, switch;
        left_handed: bool = false, Flag, switch;
        /// Whether a new deal may be one that is not known to be winnable.
        any_deal: bool = false, Flag, switch;
        /// Whether the player has been asked how many suits to begin with.
        suits_asked: bool = false, Flag;
        /// The numbers of the lessons that the player has finished.
        lessons_done: Option<Vec<usize>> = None, Optional(Numbers(1..=99));
    }
}

game_settings!(CardSettings, cards, cards_mut);
