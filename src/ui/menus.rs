//! The parts of menus that the shell and the games share.

use std::path::PathBuf;

use super::action::{Action, HomeView};
use super::context::Context;
use super::widgets::{Block, Control, Cover, Look, Page, Scroll};
use crate::geometry::{Rect, xy};
use crate::library::albums::Choice;
use crate::picture::{Listing, Source};

const MOST_PRINTS: usize = 6;

pub fn entries<'a>(controls: Vec<Control>) -> Block<'a> {
    Block::list(200.0, controls)
}

/// A row of prints of the first few of `total` pictures.
pub fn prints<'a>(pictures: impl Iterator<Item = Source>, total: usize) -> Block<'a> {
    Block::Prints { covers: pictures.take(MOST_PRINTS).map(Cover::Picture).collect(), total }
}

pub fn picture_tile(name: String, picture: Source, context: &Context) -> Control {
    let title = context.gallery.own_title(&picture, &context.words).unwrap_or_default();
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

/// The tile for an album or a picture. If `is_gentle` is true, the only text on a picture's tile
/// is a photo's title.
pub fn choice_tile(choice: Choice, is_gentle: bool, context: &Context) -> Control {
    let (albums, pictures) = (context.gallery.albums(), context.gallery.pictures());
    let cover = Cover::Picture(pictures[albums.cover(choice)].clone());
    match choice {
        Choice::Picture(index) if is_gentle => {
            let tile = gallery_tile(index, context).look(Look::Framed(cover));
            let is_photo = pictures[index].collection().is_none();
            Control { tag: if is_photo { tile.label.clone() } else { String::new() }, ..tile }
        }
        Choice::Picture(index) => gallery_tile(index, context),
        Choice::Collection(collection) => context
            .button(collection.id(), "", Action::Show(HomeView::Collection(collection)))
            .look(Look::Album(cover)),
        Choice::Album(index) => {
            let (name, inside) = albums.album(index);
            let tile = Control::new(
                format!("album-{}", index + 1),
                name.to_owned(),
                Action::Show(HomeView::Album(name.to_owned())),
            );
            tile.note(context.words.count("picture-count", inside.len())).look(Look::Album(cover))
        }
    }
}

/// The buttons that lead to the folder above a listed one, and to those inside it.
pub fn folder_entries<'a>(
    listing: &'a Listing,
    open: fn(PathBuf) -> Action,
    context: &Context,
) -> Block<'a> {
    let parent =
        listing.folder.parent().map(|parent| context.button("up", "up", open(parent.to_owned())));
    let first = usize::from(parent.is_some());
    let entry = move |index: usize| {
        let inner = || {
            let (number, folder) = (index + 1 - first, &listing.folders[index - first]);
            let name = Source::File(folder.clone()).name();
            Control::new(format!("folder-{number}"), name, open(folder.clone())).icon("folder")
        };
        parent.clone().filter(|_| index == 0).unwrap_or_else(inner).look(Look::Entry)
    };
    Block::Grid {
        width: 170.0,
        tiles: false,
        count: first + listing.folders.len(),
        control: Box::new(entry),
    }
}

/// Adds a "next page" button to a scrollable page, for a player who cannot drag.
pub fn with_page_turner(mut page: Page, scroll: Scroll, context: &Context) -> Page {
    let (aids, theme) = (context.settings().aids, context.theme);
    if Scroll::limit(&page) > 0.0 {
        let size = xy(theme.row(), theme.row());
        // A menu always gets the button, since there is room beside its Close button. Other pages
        // get it only if the player uses switches or places pieces by tapping.
        let place = match page.named("close") {
            Some(close) => Some(close.rect.moved(xy(-close.rect.width() - theme.gap(), 0.0))),
            None if aids.uses_switches() || aids.places_by_tap() => {
                Some(Rect::at(page.view.max - size * 1.5, size * 1.3))
            }
            None => None,
        };
        let icon = if scroll.is_at_end(&page) { "up" } else { "down" };
        let button = Control::new("turn-page", String::new(), Action::TurnPage).icon(icon);
        let is_floating = page.named("close").is_none();
        page.controls.extend(place.map(|place| {
            button.look(if is_floating { Look::Round } else { Look::Button }).at(place)
        }));
    }
    page
}
