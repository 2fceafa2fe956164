//! The view in which staff set one person's level, aids and language.

use super::action::StaffAction;
use super::content::Content;
use super::settings::{SWITCH, game_sections, game_switches};
use crate::kiosk::app_context::AppContext;
use crate::settings::Settings;
use crate::ui::widgets::Block;
use crate::ui::{Audience, SettingButtons, aid_buttons};

pub fn content<'a>(settings: &Settings, context: &AppContext) -> Content<'a> {
    let apply = |settings| StaffAction::ChangePersonal(settings).into();
    let (buttons, words) = (SettingButtons { settings, apply, context }, &context.words);
    // Each of these switches has a row to itself, so that the first stays put when the second appears.
    let row = |switch| Block::list(SWITCH, vec![switch]);
    let mut blocks = vec![
        Block::Heading(words.say("personal-level")),
        row(buttons.switch("gentle", |it| &mut it.gentle)),
    ];
    if settings.gentle && context.policy().has_staff() {
        blocks.push(row(buttons.switch("lock-gentle", |it| &mut it.kiosk.lock_gentle)));
    }
    blocks.push(buttons.explain(("games-setting", Block::list(150.0, game_switches(&buttons)))));
    let of_games = game_sections(&buttons, Audience::Person).into_iter().flat_map(|(_, it)| it);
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
