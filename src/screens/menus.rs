//! The menus that belong to neither game.

use super::action::{Action, Number, Sheet};
use super::context::Context;
use super::home;
use super::widgets::{Block, Control, Look, Menu};
use super::words::LANGUAGES;
use crate::picture::{Listing, Source};
use crate::puzzle::MOST_PIECES;
use crate::spider::LAST_DEAL;
use crate::store::{Games, SaveId, Settings};

type Flag = fn(&mut Settings) -> &mut bool;

pub fn entries<'a>(controls: Vec<Control>) -> Block<'a> {
    Block::buttons(210.0, controls.into_iter().map(|control| control.look(Look::Entry)).collect())
}

/// The end of each game's menu.
pub fn common_entries(context: &Context) -> Vec<Control> {
    let mut entries = vec![context.button("settings", "settings", Sheet::Settings)];
    if !context.kiosk {
        entries.extend([
            context.button("keys", "keys", Sheet::Keys),
            context.button("quit", "power", Action::Quit),
        ]);
    }
    entries
}

pub fn settings<'a>(context: &Context) -> Menu<'a> {
    let switch = |(name, flag): (&str, Flag)| {
        let on = *flag(&mut context.settings.clone());
        context
            .button(name, "", context.setting(|settings| *flag(settings) = !on))
            .look(Look::Switch)
            .on(on)
    };
    let mut general: Vec<Control> = [
        ("sound", (|settings| &mut settings.sound) as Flag),
        ("large-text", |settings| &mut settings.large_text),
        ("high-contrast", |settings| &mut settings.high_contrast),
        ("reduced-motion", |settings| &mut settings.reduced_motion),
    ]
    .map(switch)
    .into();
    if !context.kiosk {
        general.push(switch(("draw-pointer", |settings| &mut settings.draw_pointer)));
        general.push(context.button("fullscreen", "fit", Action::Fullscreen).look(Look::Entry));
    }
    let spider = [
        ("four-colours", (|settings| &mut settings.four_colours) as Flag),
        ("left-handed", |settings| &mut settings.left_handed),
        ("any-deal", |settings| &mut settings.any_deal),
        ("relaxed-deal", |settings| &mut settings.relaxed_deal),
    ];
    let language = |(code, name, _): (&str, &str, _)| {
        let action = context.setting(|settings| settings.language = Some(code.to_owned()));
        Control::new(format!("language-{code}"), name.to_owned(), action)
            .on(code == context.words.language)
    };
    let mut blocks =
        vec![Block::buttons(300.0, general), Block::buttons(130.0, LANGUAGES.map(language).into())];
    if context.words.language != LANGUAGES[0].0 {
        blocks.push(Block::Text(context.words.say("machine-translated")));
    }
    if context.settings.games != Games::Puzzle {
        blocks.extend([
            Block::Heading(context.words.say("spider")),
            Block::buttons(300.0, spider.map(switch).into()),
        ]);
    }
    Menu::titled(context.words.say("settings"), 700.0, blocks)
}

pub fn keys<'a>(context: &Context) -> Menu<'a> {
    let rows = [
        "move", "choose", "back", "undo", "hint", "menu", "puzzle", "sort", "zoom", "turn",
        "spider", "window",
    ];
    let row = |name: &str| {
        Block::Row(
            0.36,
            vec![
                context.words.say(&format!("key-{name}")),
                context.words.say(&format!("key-{name}-does")),
            ],
        )
    };
    Menu::titled(context.words.say("keys"), 700.0, rows.map(row).into())
}

/// A line of text, and the one button that goes on from it.
pub fn question<'a>(title: &str, text: String, button: Control, context: &Context) -> Menu<'a> {
    Menu::titled(
        context.words.say(title),
        400.0,
        vec![Block::Text(text), Block::buttons(300.0, vec![button.primary(true)])],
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

/// The values that the keypad accepts, unless it wants a code.
pub fn range(number: Number) -> Option<std::ops::RangeInclusive<u64>> {
    match number {
        Number::Pieces => Some(2..=MOST_PIECES as u64),
        Number::Deal => Some(1..=LAST_DEAL.into()),
        Number::ExitCode => None,
    }
}

pub fn keypad<'a>(number: Number, digits: &str, context: &Context) -> Menu<'a> {
    let digit = |digit: char| {
        Control::new(format!("digit-{digit}"), digit.to_string(), Action::Type(Some(digit)))
    };
    let valid =
        range(number).is_none_or(|range| digits.parse().is_ok_and(|value| range.contains(&value)));
    let mut keys: Vec<Control> = ('1'..='9').map(digit).collect();
    keys.push(
        Control::new("backspace", String::new(), Action::Type(None))
            .icon("backspace")
            .enabled(!digits.is_empty()),
    );
    keys.extend([
        digit('0'),
        Control::new("ok", String::new(), Action::Confirm)
            .icon("check")
            .primary(true)
            .enabled(valid),
    ]);
    let (title, shown) = match number {
        Number::Pieces => ("pieces", digits.to_owned()),
        Number::Deal => ("by-number", digits.to_owned()),
        Number::ExitCode => ("exit-code", "•".repeat(digits.len())),
    };
    let limits = |range: std::ops::RangeInclusive<u64>| {
        context.words.fill(
            "number-range",
            [("least", (*range.start()).into()), ("most", (*range.end()).into())],
        )
    };
    let mut blocks: Vec<Block> = range(number).map(limits).map(Block::Text).into_iter().collect();
    blocks.extend([
        Block::Display(if shown.is_empty() { "_".to_owned() } else { shown }),
        Block::buttons(90.0, keys),
    ]);
    Menu::titled(context.words.say(title), 300.0, blocks)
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
        home::tile(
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
