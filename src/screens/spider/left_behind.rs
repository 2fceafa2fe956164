//! Offers a kiosk's visitor the games that earlier visitors left.

use crate::screens::action::{Action, Sheet};
use crate::screens::clock;
use crate::screens::context::Context;
use crate::screens::widgets::{Block, Control, Menu};
use crate::store::SpiderSave;

/// Takes the games newest first. With more than one, the notice's button opens a list of them.
pub fn offer_left_behind(saves: &[SpiderSave], context: &mut Context) {
    let action = match saves {
        [] => return,
        [only] => Action::Resume(only.id),
        _ => Sheet::LeftBehind(saves.into()).into(),
    };
    let carry_on = context.button("carry-on", "play", action);
    context.notices.offer(context.words.count("game-left-behind", saves.len()), carry_on);
}

pub fn left_behind_menu<'a>(saves: &'a [SpiderSave], context: &'a Context) -> Menu<'a> {
    let words = &context.words;
    let button = move |index: usize| {
        let SpiderSave { id, game, clock, .. } = &saves[index];
        let values = [("count", game.moves().len().into()), ("time", clock::exact(*clock).into())];
        let mut label = words.fill("moves-and-time", values);
        if let Some(deal) = game.name() {
            label = format!("{} · {label}", words.count("suits", deal.suits as usize));
        }
        Control::new(format!("game-{}", index + 1), label, Action::Resume(*id)).icon("play")
    };
    let games =
        Block::Grid { width: 400.0, tiles: false, count: saves.len(), control: Box::new(button) };
    Menu::titled(
        words.say("begun-title"),
        480.0,
        vec![Block::Text(words.say("latest-first")), games],
    )
}
