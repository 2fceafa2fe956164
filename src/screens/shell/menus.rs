//! The menus that belong to no game.

use crate::picture::{Listing, Source};
use crate::screens::action::{Action, Sheet};
use crate::screens::context::Context;
use crate::screens::game_kind::{GameKind, Switch};
use crate::screens::menus::picture_tile;
use crate::screens::widgets::{Block, Control, Look, Menu};
use crate::screens::words::{ENGLISH, LANGUAGES, Language};
use crate::store::SaveId;

const SWITCHES: [Switch; 4] = [
    Switch { name: "sound", flag: |settings| &mut settings.sound },
    Switch { name: "large-text", flag: |settings| &mut settings.large_text },
    Switch { name: "high-contrast", flag: |settings| &mut settings.high_contrast },
    Switch { name: "reduced-motion", flag: |settings| &mut settings.reduced_motion },
];
const DRAW_POINTER: Switch =
    Switch { name: "draw-pointer", flag: |settings| &mut settings.draw_pointer };

pub fn settings<'a>(context: &Context) -> Menu<'a> {
    let switch = |&Switch { name, flag }: &Switch| {
        let on = *flag(&mut context.settings.clone());
        context.button(name, "", context.setting(|settings| *flag(settings) = !on)).switch(on)
    };
    let mut general: Vec<Control> = SWITCHES.iter().map(switch).collect();
    general.push(context.button("aids", "aids", Sheet::AIDS).look(Look::Entry));
    if !context.kiosk {
        general.push(switch(&DRAW_POINTER));
        general.push(context.button("fullscreen", "fit", Action::Fullscreen).look(Look::Entry));
    }
    let language = |Language { code, name, .. }| {
        let action = context.setting(|settings| settings.language = Some(code.to_owned()));
        Control::new(format!("language-{code}"), name.to_owned(), action)
            .on(code == context.words.language)
    };
    let mut blocks =
        vec![Block::buttons(300.0, general), Block::buttons(130.0, LANGUAGES.map(language).into())];
    if context.words.language != ENGLISH.code {
        blocks.push(Block::Text(context.words.say("machine-translated")));
    }
    for game in
        GameKind::offered(&context.settings).iter().filter(|game| !game.switches().is_empty())
    {
        blocks.push(Block::Heading(context.words.say(game.name())));
        blocks.push(Block::buttons(300.0, game.switches().iter().map(switch).collect()));
    }
    Menu::titled(context.words.say("settings"), 700.0, blocks)
}

pub fn keys<'a>(game: Option<GameKind>, context: &Context) -> Menu<'a> {
    let own = game.map_or(&["focus", "press"][..], GameKind::keys);
    let menu = game.map(|_| "menu");
    let rows = own.iter().copied().chain(menu).chain(["back", "speech", "window"]);
    let row = |name: &str| {
        let cells = [format!("key-{name}"), format!("key-{name}-does")];
        Block::Row { first_share: 0.36, cells: cells.map(|id| context.words.say(&id)).into() }
    };
    Menu::titled(context.words.say("keys"), 700.0, rows.map(row).collect())
}

pub fn paused<'a>(context: &Context) -> Menu<'a> {
    carry_on("paused", context.words.say("paused-text"), context)
}

pub fn still_there<'a>(countdown: String, context: &Context) -> Menu<'a> {
    carry_on("still-there", countdown, context)
}

/// A line of text, and the one button that goes on from it.
fn carry_on<'a>(title: &str, text: String, context: &Context) -> Menu<'a> {
    let button = context.button("carry-on", "play", Action::Close).primary(true);
    Menu::titled(
        context.words.say(title),
        400.0,
        vec![Block::Text(text), Block::buttons(300.0, vec![button])],
    )
}

pub fn delete<'a>(id: SaveId, context: &Context) -> Menu<'a> {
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

pub fn browse<'a>(listing: &'a Listing, context: &'a Context) -> Menu<'a> {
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
    Menu::titled(name(&listing.folder), 740.0, vec![folders, files])
}
