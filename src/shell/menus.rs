//! The menus and dialogs that are not specific to any game.

use crate::kiosk::AppContext;
use crate::picture::{Listing, Source};
use crate::settings::Settings;
use crate::store::SaveId;
use crate::ui::menus::picture_tile;
use crate::ui::widgets::{Block, Control, Look, Menu};
use crate::ui::{Action, GameId, SettingButtons, Sheet};
use crate::words::ENGLISH;

pub fn settings<'a>(context: &AppContext) -> Menu<'a> {
    let buttons = SettingButtons::for_player(context);
    let mut general = buttons.switches(Settings::KEYS);
    general.push(context.button("aids", "aids", Sheet::AIDS).look(Look::Entry));
    if context.policy().may_leave() {
        general.push(buttons.switch("draw-pointer", |settings| &mut settings.draw_pointer));
        general.push(context.button("fullscreen", "fit", Action::Fullscreen).look(Look::Entry));
    }
    let mut blocks =
        vec![Block::buttons(300.0, general), Block::buttons(130.0, buttons.languages())];
    if context.words.language != ENGLISH.code {
        blocks.push(Block::Text(context.words.say("machine-translated")));
    }
    for game in context.settings().offered().games.iter().map(|game| game.definition()) {
        let mut switches =
            Vec::from_iter(game.aids.iter().map(|&(name, aid)| buttons.switch(name, aid)));
        switches.extend(buttons.switches(game.settings));
        if !switches.is_empty() {
            blocks.extend([
                Block::Heading(context.words.say(game.name)),
                Block::buttons(300.0, switches),
            ]);
        }
    }
    Menu::titled(context.words.say("settings"), 700.0, blocks)
}

/// The entries that end every game's More menu: the other games, the aids, the settings and,
/// outside a kiosk, the list of keys and Quit.
pub fn common_entries(game: GameId, context: &AppContext) -> Vec<Control> {
    let offered = &context.settings().offered().games;
    let others = offered.iter().filter(|&&other| other != game && offered.contains(&game));
    let button = |&other: &GameId| {
        context.button(other.definition().name, other.definition().icon, Action::Play(other))
    };
    let mut entries = Vec::from_iter(others.map(button));
    entries.push(context.button("aids", "aids", Sheet::AIDS));
    entries.push(context.button("settings", "settings", Sheet::Settings));
    if context.policy().may_leave() {
        entries.push(context.button("keys", "keys", Sheet::Keys));
        entries.push(context.button("quit", "power", Action::Quit));
    }
    entries
}

/// The list of keyboard shortcuts.
pub fn keys<'a>(game: Option<GameId>, context: &AppContext) -> Menu<'a> {
    let own = game.map_or(&["focus", "press"][..], |game| game.definition().key_help);
    let menu = game.map(|_| "menu");
    let rows = own.iter().copied().chain(menu).chain(["back", "speech", "window"]);
    let row = |name: &str| {
        let cells = [format!("key-{name}"), format!("key-{name}-does")];
        Block::Row { first_share: 0.36, cells: cells.map(|id| context.words.say(&id)).into() }
    };
    Menu::titled(context.words.say("keys"), 700.0, rows.map(row).collect())
}

pub fn paused<'a>(context: &AppContext) -> Menu<'a> {
    carry_on("paused", context.words.say("paused-text"), context)
}

pub fn still_there<'a>(countdown: String, context: &AppContext) -> Menu<'a> {
    carry_on("still-there", countdown, context)
}

/// A dialog with a line of text and a single "carry on" button.
fn carry_on<'a>(title: &str, text: String, context: &AppContext) -> Menu<'a> {
    let button = context.button("carry-on", "play", Action::Close).primary(true);
    Menu::titled(
        context.words.say(title),
        400.0,
        vec![Block::Text(text), Block::buttons(300.0, vec![button])],
    )
}

pub fn delete<'a>(id: SaveId, context: &AppContext) -> Menu<'a> {
    let buttons = vec![
        context.button("keep", "check", Action::Close).primary(true),
        context.button("delete", "bin", Action::Delete(id)),
    ];
    Menu::titled(
        context.words.say("delete-title"),
        420.0,
        vec![Block::Text(context.words.say("delete-text")), Block::buttons(150.0, buttons)],
    )
}

pub fn browse<'a>(listing: &'a Listing, context: &'a AppContext) -> Menu<'a> {
    let name = |folder: &std::path::Path| Source::File(folder.to_owned()).name();
    let parent = listing
        .folder
        .parent()
        .map(|parent| context.button("up", "up", Action::Browse(Some(parent.to_owned()))));
    let first = usize::from(parent.is_some());
    let folder = move |index: usize| {
        let inner = |index: usize| {
            let folder = &listing.folders[index - first];
            Control::new(
                format!("folder-{}", index + 1 - first),
                name(folder),
                Action::Browse(Some(folder.clone())),
            )
            .icon("folder")
        };
        parent.clone().filter(|_| index == 0).unwrap_or_else(|| inner(index)).look(Look::Entry)
    };
    let file = |index: usize| {
        picture_tile(
            format!("file-{}", index + 1),
            Source::File(listing.pictures[index].clone()),
            context,
        )
    };
    let folders = Block::Grid {
        width: 170.0,
        tiles: false,
        count: first + listing.folders.len(),
        control: Box::new(folder),
    };
    let files = match listing.pictures.len() {
        0 => Block::Text(context.words.say("no-pictures-here")),
        count => Block::tiles(170.0, count, file),
    };
    let wallpapers = listing.wallpapers.clone().map(|folder| {
        Block::buttons(
            300.0,
            vec![context.button("wallpapers", "picture", Action::Browse(Some(folder)))],
        )
    });
    Menu::titled(
        name(&listing.folder),
        740.0,
        [folders, files].into_iter().chain(wallpapers).collect(),
    )
}
