//! The menus of ordinary play.

use super::action::{PairsAction, PairsMenu};
use crate::games::pairs::rules::PLAYERS;
use crate::games::pairs::settings::COUNTS;
use crate::ui::menus::entries;
use crate::ui::widgets::{Block, Control, Menu};
use crate::ui::{Context, SettingButtons, Sheet};

pub fn more<'a>(common: Vec<Control>, context: &Context) -> Menu<'a> {
    let mut controls = vec![
        context.button("how-to-play", "help", PairsMenu::HowToPlay),
        context.button("pause", "pause", Sheet::Paused),
    ];
    controls.extend(common);
    Menu::titled(context.words.say("pairs"), 520.0, vec![entries(controls)])
}

pub fn how_to_play<'a>(context: &Context) -> Menu<'a> {
    let paragraphs = ["pairs-rules-turn", "pairs-rules-players"];
    let blocks = paragraphs.map(|id| Block::Text(context.words.say(id)));
    Menu::titled(context.words.say("how-to-play"), 560.0, blocks.into())
}

pub fn new_game<'a>(has_previous: bool, context: &Context) -> Menu<'a> {
    let (words, own) = (&context.words, context.settings().pairs());
    let (buttons, number) = (SettingButtons::for_player(context), |count: usize| count.to_string());
    let pairs = buttons.choices("pairs", &COUNTS, own.pairs, number, |settings, count| {
        settings.pairs_mut().pairs = count
    });
    let players = Vec::from_iter(PLAYERS);
    let players = buttons.choices("players", &players, own.players, number, |settings, count| {
        settings.pairs_mut().players = count
    });
    let deal = context.button("deal-new", "new", PairsAction::NewGame).primary(true);
    let mut blocks = vec![
        Block::Heading(words.say("pairs-how-many")),
        Block::buttons(48.0, pairs),
        Block::Heading(words.say("pairs-how-many-players")),
        Block::buttons(48.0, players),
        Block::buttons(400.0, vec![deal]),
    ];
    let previous = || entries(vec![context.button("previous", "undo", PairsAction::Previous)]);
    blocks.extend(has_previous.then(previous));
    Menu::titled(words.say("new-game"), 540.0, blocks)
}
