//! The home screen: games under way, Spider, and the pictures to choose from.

use super::action::{Action, Sheet};
use super::context::Context;
use super::widgets::{Block, Control, Cover, Label, Look, Page, flow};
use super::words::percent;
use crate::geometry::{Rect, xy};
use crate::picture::Source;
use crate::puzzle::Style;
use crate::store::{Games, PuzzleSummary};

/// The least width of a tile, before scaling.
const TILE: f32 = 228.0;

pub fn page(
    saves: &[PuzzleSummary],
    spider_under_way: bool,
    scroll: f32,
    context: &Context,
) -> Page {
    let (theme, words, games) = (context.theme, &context.words, context.settings.games);
    let margin = theme.px(18.0);
    let header =
        Rect::new(margin, theme.px(12.0), context.window.width() - 2.0 * margin, theme.row());
    let view = Rect {
        min: xy(margin, header.max.y + theme.px(10.0)),
        max: context.window.max - xy(margin, 0.0),
    };

    let saves = if games == Games::Spider { &[] } else { saves };
    let mut blocks = Vec::new();
    if !saves.is_empty() {
        let tile = |index: usize| under_way(index, &saves[index], context);
        blocks
            .extend([Block::Heading(words.say("carry-on")), Block::tiles(TILE, saves.len(), tile)]);
    }
    let spider = usize::from(games != Games::Puzzle);
    let pictures = if games == Games::Spider { 0 } else { context.gallery.pictures().len() };
    let tile = move |index: usize| match index.checked_sub(spider) {
        Some(picture) => picture_tile(picture, context),
        None => {
            let note = if spider_under_way { words.say("carry-on") } else { String::new() };
            context
                .button("spider", "", Action::ToSpider)
                .note(note)
                .look(Look::Tile(Cover::Cards, None))
        }
    };
    blocks.extend([
        Block::Heading(words.say("start-game")),
        Block::tiles(TILE, spider + pictures, tile),
    ]);
    let mut page = flow(&blocks, view, scroll, theme);
    page.content_height += margin;

    if !context.kiosk {
        let deletes: Vec<Control> =
            page.controls.iter().filter_map(|tile| delete_button(tile, context)).collect();
        page.controls.extend(deletes);
    }
    let mut right = header.max.x;
    let narrow = header.width() < theme.px(640.0);
    for mut button in header_buttons(context).into_iter().rev() {
        button.label.truncate(if narrow { 0 } else { usize::MAX });
        let width = button.natural_width(theme);
        page.controls.push(button.at(Rect::new(
            right - width,
            header.min.y,
            width,
            header.height(),
        )));
        right -= width + theme.gap();
    }
    let title = Rect { max: xy(right, header.max.y), ..header };
    let text = context.title();
    let font = theme.title(&text, title.width());
    page.labels.push(Label::new(text, font, theme.accent, title));
    if context.kiosk && context.settings.kiosk.exit_code.is_some() {
        page.controls
            .push(Control::new("title", String::new(), Action::Knock).look(Look::Bare).at(title));
    }
    page
}

fn header_buttons(context: &Context) -> Vec<Control> {
    let settings = context.button("settings", "settings", Sheet::Settings);
    if context.kiosk {
        return vec![settings];
    }
    vec![
        context.button("browse", "folder", Action::Browse(None)),
        settings,
        context.button("quit", "power", Action::Quit),
    ]
}

fn under_way(index: usize, save: &PuzzleSummary, context: &Context) -> Control {
    let kind = if save.recipe.style == Style::Tiles { "tile-count" } else { "piece-count" };
    Control::new(
        format!("resume-{}", index + 1),
        context.gallery.title(&save.picture, &context.words),
        Action::Resume(save.id),
    )
    .note(context.words.fill(
        kind,
        [("count", save.recipe.grid.count().into()), ("percent", percent(save.progress).into())],
    ))
    .look(Look::Tile(Cover::Picture(save.copy.clone()), Some(save.progress as f32)))
}

fn delete_button(tile: &Control, context: &Context) -> Option<Control> {
    let Action::Resume(id) = tile.action else { return None };
    let side = context.theme.px(44.0);
    let button = Control::new(
        tile.name.replace("resume", "delete"),
        String::new(),
        Sheet::Delete(id).into(),
    )
    .icon("bin");
    Some(Control {
        clip: tile.clip,
        ..button.at(Rect::new(tile.rect.max.x - side, tile.rect.min.y, side, side))
    })
}

fn picture_tile(index: usize, context: &Context) -> Control {
    tile(format!("picture-{}", index + 1), context.gallery.pictures()[index].clone(), context)
}

pub fn tile(name: String, picture: Source, context: &Context) -> Control {
    let title = context.gallery.title(&picture, &context.words);
    Control::new(name, title, Action::Picture(picture.clone()))
        .look(Look::Tile(Cover::Picture(picture), None))
}

/// All the pictures, with the chosen one marked.
pub fn pictures<'a>(width: f32, chosen: &'a Source, context: &'a Context) -> Block<'a> {
    let all = context.gallery.pictures();
    Block::tiles(width, all.len(), move |index| {
        picture_tile(index, context).on(all[index] == *chosen)
    })
}
