//! The menus of ordinary play.

use super::action::{PairsAction, PairsMenu};
use crate::games::pairs::rules::PLAYERS;
use crate::games::pairs::settings::COUNTS;
use crate::ui::menus::entries;
use crate::ui::widgets::{Block, Control, Menu};
use crate::ui::{Context, SettingButtons, Sheet};

pub fn more<'a>(common: Vec<Control>, context: &Context) -> Menu<'a> {
    let controls = vec![
        context.button("how-to-play", "help", PairsMenu::HowToPlay),
        context.button("pause", "pause", Sheet::Paused),
    ];
    Menu::titled(context.words.say("pairs"), 740.0, vec![entries(controls), Block::minor(common)])
}

pub fn how_to_play<'a>(context: &Context) -> Menu<'a> {
    let points = [("pairs", "pairs-rules-turn"), ("star", "pairs-rules-players")];
    let blocks = points.map(|(icon, id)| Block::Point(icon, context.words.say(id)));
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
    let deal = context.button("deal-new", "new", PairsAction::NewGame);
    let previous = has_previous.then(|| context.button("previous", "undo", PairsAction::Previous));
    let blocks = vec![
        Block::Heading(words.say("pairs-how-many")),
        Block::buttons(48.0, pairs),
        Block::Heading(words.say("pairs-how-many-players")),
        Block::buttons(48.0, players),
        Block::footer(deal, previous.into_iter().collect()),
    ];
    Menu::titled(words.say("new-game"), 540.0, blocks)
}
