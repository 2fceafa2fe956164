//! The menus and dialogs that are not specific to any game.

use crate::games::cards::settings::CardSettings;
use crate::games::puzzle::home::saved_puzzles;
use crate::games::puzzle::saves::PuzzleSummary;
use crate::kiosk::AppContext;
use crate::picture::{Listing, Source};
use crate::settings::Settings;
use crate::ui::menus::{folder_entries, picture_tile};
use crate::ui::widgets::{Block, Control, Look, Menu};
use crate::ui::{Action, GameId, SettingButtons, Sheet};
use crate::words::ENGLISH;

/// The least width of a switch with its explanation, before scaling.
const SWITCH: f32 = 330.0;

pub fn settings<'a>(context: &AppContext) -> Menu<'a> {
    let (buttons, words) = (SettingButtons::for_player(context), &context.words);
    let mut blocks = vec![
        Block::Heading(words.say("sight-and-sound")),
        Block::list(SWITCH, buttons.switches(Settings::KEYS)),
        Block::Heading(words.say("language-setting")),
        Block::buttons(96.0, buttons.languages()),
    ];
    if words.language != ENGLISH.code {
        blocks.push(Block::Note(words.say("machine-translated")));
    }
    let games = || context.settings().offered().games.iter().map(|game| game.definition());
    let mut sections =
        Vec::from_iter(games().map(|game| (game.name, buttons.switches(game.settings))));
    if let Some(first) = games().position(|game| game.cards.is_some()) {
        let mut switches = vec![buttons.switch("choose-column", |it| &mut it.aids.choose_column)];
        switches.extend(buttons.switches(CardSettings::KEYS));
        sections.insert(first, ("card-games", switches));
    }
    for (name, switches) in sections.into_iter().filter(|(_, switches)| !switches.is_empty()) {
        blocks.extend([Block::Heading(words.say(name)), Block::list(SWITCH, switches)]);
    }
    let mut others = vec![context.entry("aids", "aids", Sheet::AIDS)];
    if context.policy().may_leave() {
        others.push(context.entry("fullscreen", "fit", Action::Fullscreen));
        others.push(buttons.switch("draw-pointer", |settings| &mut settings.draw_pointer));
    }
    blocks.extend([Block::Heading(words.say("screen-and-controls")), Block::list(SWITCH, others)]);
    Menu::titled(words.say("settings"), 880.0, blocks)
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
    carry_on("paused", "pause", context.words.say("paused-text"), context)
}

pub fn still_there<'a>(countdown: String, context: &AppContext) -> Menu<'a> {
    carry_on("still-there", "time", countdown, context)
}

/// A dialog with a line of text and a single "carry on" button.
fn carry_on<'a>(title: &str, icon: &'static str, text: String, context: &AppContext) -> Menu<'a> {
    let button = context.button("carry-on", "play", Action::Close);
    let blocks = vec![Block::Emblem(icon), Block::Message(text), Block::footer(button, Vec::new())];
    Menu::titled(context.words.say(title), 380.0, blocks)
}

/// Asks whether to delete a saved puzzle, and shows which one.
pub fn delete<'a>(save: &PuzzleSummary, context: &AppContext) -> Menu<'a> {
    let (tile, mut blocks) = (saved_puzzles::tile(0, save, context), Vec::new());
    if let Look::Tile { cover, .. } = tile.look {
        blocks.push(Block::Prints { covers: vec![cover], total: 1 });
    }
    let delete = context.button("delete", "bin", Action::Delete(save.id)).destructive();
    blocks.extend([
        Block::Message(format!("{}\n{}", tile.note, context.words.say("delete-text"))),
        Block::footer(context.button("keep", "check", Action::Close), vec![delete]),
    ]);
    Menu::titled(context.words.say("delete-title"), 460.0, blocks)
}

pub fn browse<'a>(listing: &'a Listing, context: &'a AppContext) -> Menu<'a> {
    let file = |index: usize| {
        picture_tile(
            format!("file-{}", index + 1),
            Source::File(listing.pictures[index].clone()),
            context,
        )
    };
    let mut blocks = vec![folder_entries(listing, |folder| Action::Browse(Some(folder)), context)];
    match listing.pictures.len() {
        0 => blocks.extend([
            Block::Emblem("picture"),
            Block::Message(context.words.say("no-pictures-here")),
        ]),
        count => blocks.push(Block::tiles(170.0, count, file)),
    }
    blocks.extend(listing.wallpapers.clone().map(|folder| {
        Block::minor(vec![context.button("wallpapers", "picture", Action::Browse(Some(folder)))])
    }));
    Menu::titled(Source::File(listing.folder.clone()).name(), 740.0, blocks)
}
