//! The menu of accessibility aids.

use crate::kiosk::AppContext;
use crate::ui::widgets::{Block, Menu};
use crate::ui::{Action, SettingButtons, Sheet, aid_buttons};

/// Builds the menu. The gentle play switch is left out during a game.
pub fn aids<'a>(is_in_game: bool, context: &AppContext) -> Menu<'a> {
    let (buttons, words) = (SettingButtons::for_player(context), &context.words);
    let mut blocks = aid_buttons::blocks(&buttons, context.can_speak);
    if !is_in_game && !context.is_gentle_locked() {
        let gentle = buttons.switch("gentle", |settings| &mut settings.gentle).icon("gentle");
        blocks
            .extend([Block::Heading(words.say("aids-simpler")), Block::list(340.0, vec![gentle])]);
    }
    let mut others = vec![context.button("settings", "settings", Sheet::Settings)];
    if context.settings().gentle && context.policy().may_leave() {
        others.push(context.button("quit", "power", Action::Quit));
    }
    blocks.push(Block::minor(others));
    if context.can_speak && context.settings().aids.speak {
        blocks.push(Block::Note(words.say("speech-keys")));
    }
    Menu::titled(words.say("aids"), 960.0, blocks)
}
