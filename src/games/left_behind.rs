//! Offers a kiosk's visitor the games that earlier visitors left.

use crate::store::SaveId;
use crate::ui::widgets::{Block, Control, Menu};
use crate::ui::{Action, Context, Sheet};

/// Shows a notice that offers to resume the games that earlier visitors left. `games` has each
/// one's id and description, newest first. If there are several, the notice's button opens a list.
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
