//! The view in which staff set one person's level, aids and language.

use super::action::StaffAction;
use super::content::Content;
use super::settings::{SWITCH, game_switches};
use crate::games;
use crate::kiosk::app_context::AppContext;
use crate::settings::Settings;
use crate::ui::widgets::Block;
use crate::ui::{SettingButtons, aid_buttons};

pub fn content<'a>(settings: &Settings, context: &AppContext) -> Content<'a> {
    let apply = |settings| StaffAction::ChangePersonal(settings).into();
    let (buttons, words) = (SettingButtons { settings, apply, context }, &context.words);
    let mut level = vec![
        buttons.switch("gentle", |it| &mut it.gentle),
        buttons
            .switch("gentle-follows", |it| &mut it.puzzle_mut().gentle_follows)
            .enabled(settings.gentle),
    ];
    if context.policy().has_staff() {
        let lock = buttons.switch("lock-gentle", |it| &mut it.kiosk.lock_gentle);
        level.push(lock.enabled(settings.gentle));
    }
    let mut blocks = vec![
        Block::Heading(words.say("personal-level")),
        Block::list(SWITCH, level),
        buttons.explain(("games-setting", Block::list(150.0, game_switches(&buttons)))),
    ];
    let of_games = games::GAMES.iter().flat_map(|game| (game.staff_settings)(&buttons));
    blocks.extend(of_games.map(|section| buttons.explain(section)));
    blocks.extend([
        Block::Heading(words.say("sight-and-sound")),
        Block::list(SWITCH, buttons.switches(Settings::KEYS)),
        Block::Heading(words.say("language-setting")),
        Block::buttons(84.0, buttons.languages()),
    ]);
    blocks.extend(aid_buttons::blocks(&buttons, context.can_speak));
    Content::new(words.say("personal-settings"), blocks)
}
