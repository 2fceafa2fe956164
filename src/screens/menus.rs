//! The parts of menus that the shell and the games share.

use super::action::{Action, Sheet};
use super::context::Context;
use super::game_kind::GameKind;
use super::widgets::{Block, Control, Cover, Look};
use crate::picture::Source;

pub fn entries<'a>(controls: Vec<Control>) -> Block<'a> {
    Block::buttons(210.0, controls.into_iter().map(|control| control.look(Look::Entry)).collect())
}

/// The end of a game's menu: the other games, the settings and the way out.
pub fn common_entries(game: GameKind, context: &Context) -> Vec<Control> {
    let offered = GameKind::offered(&context.settings);
    let others = offered.iter().filter(|&&other| other != game && offered.contains(&game));
    let mut entries: Vec<Control> = others
        .map(|&other| context.button(other.name(), other.icon(), Action::Play(other)))
        .collect();
    entries.push(context.button("settings", "settings", Sheet::Settings));
    if !context.kiosk {
        entries.extend([
            context.button("keys", "keys", Sheet::Keys),
            context.button("quit", "power", Action::Quit),
        ]);
    }
    entries
}

pub fn picture_tile(name: String, picture: Source, context: &Context) -> Control {
    let title = context.gallery.title(&picture, &context.words);
    Control::new(name, title, Action::Picture(picture.clone()))
        .look(Look::Tile { cover: Cover::Picture(picture), progress: None })
}

pub fn gallery_tile(index: usize, context: &Context) -> Control {
    picture_tile(
        format!("picture-{}", index + 1),
        context.gallery.pictures()[index].clone(),
        context,
    )
}
