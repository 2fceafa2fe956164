//! The settings that only Spider has.

use super::rules::Suits;
use crate::games::cards::rules::Grade;
use crate::games::cards::settings::VariantNumber;
use crate::settings::spelling::{Flag, OneOf};
use crate::settings::{game_settings, settings};

settings! {
    pub struct SpiderSettings {
        suits: Suits = Suits::One, VariantNumber;
        /// How hard a new deal should be. `None` is any grade.
        grade: Option<Grade> = None, OneOf(Grade::CHOICES);
        /// Whether a click sends cards to the best column that takes them, and not the leftmost.
        best_column: bool = false, Flag, switch;
        /// Whether a row may be dealt while a column is empty.
        relaxed_deal: bool = false, Flag, switch;
    }
}

game_settings!(SpiderSettings, spider, spider_mut);
