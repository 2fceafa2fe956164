//! The puzzle's menus and drop-downs.

use std::ops::RangeInclusive;

use super::action::{PuzzleAction, PuzzleMenu, SubscreenKind, TableAction};
use super::choices::{drop_downs, style_name};
use super::panel::enlarge;
use super::playfield::Playfield;
use super::previews::{self, Preview};
use super::session::{Session, Sorting};
use super::tools::{LitTools, closeup, tidy_tiles, zoom_in, zoom_out_buttons};
use crate::games::puzzle::rules::{Grid, MOST_PIECES, Style};
use crate::settings::TableColour;
use crate::ui::menus::{entries, gallery_tile};
use crate::ui::widgets::{Block, Control, Look, Menu, table_colour};
use crate::ui::{Action, Context, NumberRequest, Sheet};

const SIDES: RangeInclusive<usize> = 2..=21;
/// The widths of a menu of previews and of each preview, before UI scaling. Five fit in a row.
const PREVIEW_MENU: f32 = 680.0;
const PREVIEW_TILE: f32 = 120.0;

pub fn menu<'a>(
    menu: PuzzleMenu,
    field: &'a Playfield,
    lit: LitTools,
    context: &'a Context,
) -> Menu<'a> {
    let session = field.session();
    let grid = session.choice().grid;
    match menu {
        PuzzleMenu::Pictures => pictures(session, context),
        PuzzleMenu::Styles => styles(session, context),
        PuzzleMenu::Ways => ways(session, context),
        PuzzleMenu::Sort => sort(field, lit, context),
        PuzzleMenu::AskBreak => ask(menu, "break", PuzzleAction::Break, session, context),
        PuzzleMenu::AskSolve => ask(menu, "solve", PuzzleAction::Solve, session, context),
        PuzzleMenu::Pieces => piece_counts(session, context),
        PuzzleMenu::Across => sides(menu, grid.across, grid, PuzzleAction::Across, context),
        PuzzleMenu::Down => sides(menu, grid.down, grid, PuzzleAction::Down, context),
    }
}

fn sort<'a>(field: &Playfield, lit: LitTools, context: &Context) -> Menu<'a> {
    let heading = match field.table().map_or(0, |table| table.selection().groups().len()) {
        0 => context.words.say("sort-all"),
        count => context.words.count("sort-selected", count),
    };
    let order = |(name, icon, sorting)| context.button(name, icon, TableAction::Sort(sorting));
    let orders = [
        ("tidy", "tidy", Sorting::Tidy),
        ("colours", "colours", Sorting::Colours),
        ("shapes", "puzzle", Sorting::Shapes),
    ];
    let others = vec![
        context.entry("select", "select", TableAction::Select).on(lit.select),
        context.entry("gather", "hand", TableAction::Gather).on(lit.gather),
        context.entry("trays", "tray", TableAction::Trays).on(lit.trays),
        context.entry("find", "find", TableAction::Find),
    ];
    let blocks = vec![
        Block::Heading(heading),
        Block::buttons(130.0, orders.map(order).into()),
        Block::Heading(context.words.say("sort-pick")),
        Block::list(260.0, others),
    ];
    Menu::drop_down(600.0, blocks)
}

fn ways<'a>(session: &Session, context: &Context) -> Menu<'a> {
    let settings = context.settings();
    let ways = [
        ("strict", context.setting(|it| it.puzzle_mut().strict ^= true), settings.puzzle().strict),
        ("mystery", PuzzleAction::Mystery.into(), session.guides().mystery),
        (
            "pointing-hints",
            context.setting(|it| it.puzzle_mut().pointing_hints ^= true),
            settings.puzzle().pointing_hints,
        ),
    ];
    let explained = |(name, action, is_on): (&str, Action, bool)| {
        let is_too_late = name == "mystery" && session.puzzle().is_finished();
        context.entry(name, "", action).switch(is_on).enabled(!is_too_late)
    };
    let switches = Block::list(400.0, ways.map(explained).into());
    Menu::titled(context.words.say("ways"), 560.0, vec![switches])
}

/// The dialog that confirms Break (scatter again) or Solve. It says how much progress would be
/// lost.
fn ask<'a>(
    menu: PuzzleMenu,
    name: &'static str,
    action: PuzzleAction,
    session: &Session,
    context: &Context,
) -> Menu<'a> {
    let keep = context.button("keep-playing", "back", Action::Close);
    let answers = Block::footer(keep, vec![context.button(name, name, action).destructive()]);
    let progress = session.progress();
    let work = [("work-to-lose", progress.fitted()), ("in-trays", progress.groups_in_trays())];
    let work = work.into_iter().filter(|&(_, count)| count > 0);
    let text = work.map(|(id, count)| context.words.count(id, count)).collect::<Vec<_>>().join(" ");
    Menu::titled(
        context.words.say(menu.name()),
        460.0,
        vec![Block::Emblem(name), Block::Message(text), answers],
    )
}

pub fn more<'a>(field: &Playfield, common: Vec<Control>, context: &Context) -> Menu<'a> {
    let (session, words) = (field.session(), &context.words);
    let mut controls = match field.table() {
        Some(_) => [zoom_in(context)].into_iter().chain(zoom_out_buttons(context)).collect(),
        None => vec![enlarge("picture", session, context)],
    };
    if session.puzzle().is_finished() {
        controls.push(closeup(context));
    } else if !session.puzzle().is_jigsaw() {
        controls.push(tidy_tiles(session, context));
    }
    let has_ghost = !session.is_strict(context) && !session.guides().mystery;
    let ghost = context.button("ghost", "ghost", PuzzleAction::Ghost).enabled(has_ghost);
    controls.push(ghost.on(session.shown_guides(context).ghost));
    let mut game = vec![context.button("ways", "star", PuzzleMenu::Ways)];
    if field.table().is_some() && !context.policy().expects_strangers() {
        let [name, icon] = if context.settings().puzzle().hide_bar {
            ["show-bar", "up"]
        } else {
            ["hide-bar", "down"]
        };
        game.push(context.button(name, icon, TableAction::Bar));
    }
    if context.policy().may_use_files() && !session.guides().mystery {
        game.push(context.button("make-gift", "gift", PuzzleAction::Open(SubscreenKind::Gift)));
    }
    game.extend(session.is_broken().then(|| context.button("pause", "pause", Sheet::Paused)));

    let swatch = |(name, colour): (&str, TableColour)| {
        let control =
            context.button(name, "", context.setting(|settings| settings.table_colour = colour));
        control
            .look(Look::Swatch(table_colour(colour)))
            .on(context.settings().table_colour == colour)
    };
    let mut blocks = vec![
        entries(game),
        Block::Heading(words.say("view")),
        Block::list(170.0, controls),
        Block::Heading(words.say("table-colour")),
        Block::buttons(96.0, TableColour::NAMES.map(swatch).into()),
    ];
    if field.table().is_some() || session.puzzle().is_finished() {
        blocks.push(Block::Heading(words.say("next-break")));
        blocks.push(Block::buttons(116.0, drop_downs(session, context)));
    }
    blocks.push(Block::minor(common));
    Menu::titled(words.say("puzzle"), 840.0, blocks)
}

fn pictures<'a>(session: &'a Session, context: &'a Context) -> Menu<'a> {
    let (all, is_known) = (context.gallery.pictures(), !session.guides().mystery);
    let browse = (context.policy().may_use_files())
        .then(|| context.button("browse", "folder", Action::Browse(None)));
    let crop = is_known.then(|| context.button("crop", "crop", SubscreenKind::Crop));
    let buttons: Vec<Control> = browse.into_iter().chain(crop).collect();
    let mut blocks = Vec::from_iter((!buttons.is_empty()).then(|| Block::buttons(200.0, buttons)));
    let tile = move |index: usize| {
        gallery_tile(index, context).on(is_known && all[index] == *session.picture().source())
    };
    blocks.push(Block::tiles(170.0, all.len(), tile));
    Menu::titled(context.words.say("choose-picture"), 740.0, blocks)
}

fn styles<'a>(session: &Session, context: &Context) -> Menu<'a> {
    let choice = session.choice();
    let style = |style: Style, icon: &'static str| {
        context
            .button(style_name(style), icon, PuzzleAction::Style(style))
            .on(style == choice.style)
    };
    let switch = |name: &str, action: PuzzleAction, is_on: bool| {
        context.button(name, "", action).switch(is_on)
    };
    let mut switches = vec![switch("rotation", PuzzleAction::Rotation, choice.rotation)];
    if !session.picture().whole().outline().is_empty() {
        let is_on = !session.chosen_part().outline().is_empty();
        switches.push(switch("outline", PuzzleAction::Outline, is_on));
    }
    let mut blocks = vec![
        Block::buttons(130.0, vec![style(Style::Jigsaw, "puzzle"), style(Style::Tiles, "grid")]),
        Block::Heading(context.words.say("cut")),
        preview_tiles(previews::cuts(session, context)),
    ];
    if choice.style == Style::Jigsaw {
        blocks.push(Block::buttons(300.0, switches));
    }
    Menu::titled(context.words.say("style"), PREVIEW_MENU, blocks)
}

fn preview_tiles<'a>(previews: Vec<Preview>) -> Block<'a> {
    let tiles: Vec<Control> = previews.into_iter().map(Preview::tile).collect();
    Block::tiles(PREVIEW_TILE, tiles.len(), move |index| tiles[index].clone())
}

fn piece_counts<'a>(session: &Session, context: &Context) -> Menu<'a> {
    let mut blocks = vec![preview_tiles(previews::sizes(session, context))];
    if context.policy().may_choose_any_size() {
        let action = |count: u64| PuzzleAction::Pieces(count as usize).into();
        let keypad =
            Sheet::Number(NumberRequest { title: "pieces", range: 2..=MOST_PIECES as u64, action });
        blocks.push(Block::buttons(200.0, vec![context.button("any-number", "number", keypad)]));
    }
    Menu::titled(context.words.say("pieces"), PREVIEW_MENU, blocks)
}

/// The drop-down for the number of pieces across or down. `chosen` is its current value in `grid`.
fn sides<'a>(
    menu: PuzzleMenu,
    chosen: usize,
    grid: Grid,
    action: fn(usize) -> PuzzleAction,
    context: &Context,
) -> Menu<'a> {
    // On a kiosk, keep the total within the largest piece count in the settings (or the current
    // count, if that is larger).
    let most =
        context.settings().puzzle().piece_counts.iter().copied().fold(grid.count(), usize::max);
    let other_side = grid.count() / chosen;
    let offered = SIDES.filter(|&side| {
        context.policy().may_choose_any_size() || side <= (most / other_side).max(2)
    });
    let choices = offered.map(|side| number(menu, side, action).on(side == chosen));
    Menu::drop_down(270.0, vec![Block::buttons(46.0, choices.collect())])
}

fn number(menu: PuzzleMenu, number: usize, action: fn(usize) -> PuzzleAction) -> Control {
    Control::new(format!("{}-{number}", menu.name()), number.to_string(), action(number).into())
}
