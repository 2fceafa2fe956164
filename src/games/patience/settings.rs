//! The settings that only Patience has.

use super::rules::Draw;
use crate::games::cards::rules::{Grade, Variant};
use crate::games::cards::settings::VariantNumber;
use crate::settings::spelling::OneOf;
use crate::settings::{game_settings, settings};
use crate::ui::widgets::Block;
use crate::ui::{Audience, Section, SettingButtons};

settings! {
    pub struct PatienceSettings {
        draw: Draw = Draw::One, VariantNumber;
        /// How hard a new deal should be. `None` is any grade.
        grade as "patience_grade": Option<Grade> = None, OneOf(Grade::CHOICES);
    }
}

game_settings!(PatienceSettings, patience, patience_mut);

/// The Patience section of a kiosk's staff settings. Gentle play has no "new game" menu, so staff
/// choose how many cards it draws.
pub fn for_staff(buttons: &SettingButtons, _: Audience) -> Vec<Section> {
    let draws = buttons.choices(
        "draw",
        Draw::ALL,
        buttons.settings.patience().draw,
        |draw| draw.to_string(),
        |settings, draw| settings.patience_mut().draw = draw,
    );
    vec![("draw-setting", Block::buttons(56.0, draws))]
}
