//! Offers a kiosk's visitor the games that earlier visitors left.

use crate::store::SaveId;
use crate::ui::widgets::{Block, Control, Menu};
use crate::ui::{Action, Context, Sheet};

/// Takes each game's id and a line that describes it, newest first. With more than one game, the
/// notice's button opens a list of them.
pub fn offer_left_behind(games: Vec<(SaveId, String)>, context: &mut Context) {
    let text = context.words.count("game-left-behind", games.len());
    let action = match games[..] {
        [] => return,
        [(only, _)] => Action::Resume(only),
        _ => Sheet::LeftBehind(games.into()).into(),
    };
    context.notices.offer(text, context.button("carry-on", "play", action));
}

pub fn left_behind_menu<'a>(games: &'a [(SaveId, String)], context: &Context) -> Menu<'a> {
    let button = |index: usize| {
        let (id, line) = games[index].clone();
        Control::new(format!("game-{}", index + 1), line, Action::Resume(id)).icon("play")
    };
    let list =
        Block::Grid { width: 400.0, tiles: false, count: games.len(), control: Box::new(button) };
    let order = Block::Text(context.words.say("latest-first"));
    Menu::titled(context.words.say("begun-title"), 480.0, vec![order, list])
}
