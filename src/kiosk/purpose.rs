//! The one question that sets a kiosk up: whom is it for?

use crate::settings::{Purpose, Settings};
use crate::ui::SettingButtons;
use crate::ui::widgets::{Block, Control};

/// The pieces of each puzzle for one person, who is then asked nothing before it starts.
const ONE_PERSONS_PIECES: usize = 12;

/// A button for each answer.
pub fn answers<'a>(buttons: &SettingButtons, can_speak: bool) -> Block<'a> {
    let answer = |(name, purpose): (&str, Purpose)| -> Control {
        let icon = match purpose {
            Purpose::Public => "door",
            Purpose::Residents => "people",
            Purpose::OnePerson => "person",
        };
        let action = buttons.action(|settings| apply(purpose, can_speak, settings));
        let is_chosen = buttons.settings.kiosk.purpose == Some(purpose);
        buttons.context.entry(&format!("for-{name}"), icon, action).on(is_chosen)
    };
    Block::list(200.0, Purpose::NAMES.map(answer).into())
}

fn apply(purpose: Purpose, can_speak: bool, settings: &mut Settings) {
    let is_for_one = purpose == Purpose::OnePerson;
    settings.gentle = true;
    settings.aids.speak = is_for_one && can_speak;
    settings.puzzle_mut().gentle_pieces = if is_for_one { ONE_PERSONS_PIECES } else { 0 };
    let kiosk = &mut settings.kiosk;
    (kiosk.purpose, kiosk.keep_game, kiosk.lock_gentle) = (Some(purpose), is_for_one, is_for_one);
    (kiosk.idle, kiosk.warning) = match purpose {
        Purpose::Public => (120, 20),
        Purpose::Residents => (300, 60),
        Purpose::OnePerson => (600, 60),
    };
}
