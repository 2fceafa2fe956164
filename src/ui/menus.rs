//! The parts of menus that the shell and the games share.

use super::action::{Action, HomeView};
use super::context::Context;
use super::widgets::{Block, Control, Cover, Look, Page, Scroll};
use crate::geometry::{Rect, xy};
use crate::library::albums::Choice;
use crate::picture::Source;

const MOST_PRINTS: usize = 6;

pub fn entries<'a>(controls: Vec<Control>) -> Block<'a> {
    Block::list(200.0, controls)
}

/// A row of prints of the first few of `total` pictures.
pub fn prints<'a>(pictures: impl Iterator<Item = Source>, total: usize) -> Block<'a> {
    Block::Prints { covers: pictures.take(MOST_PRINTS).map(Cover::Picture).collect(), total }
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

/// The tile for an album or a picture. If `is_gentle` is true, a picture's tile has no text.
pub fn choice_tile(choice: Choice, is_gentle: bool, context: &Context) -> Control {
    let (albums, pictures) = (context.gallery.albums(), context.gallery.pictures());
    let cover = Cover::Picture(pictures[albums.cover(choice)].clone());
    match choice {
        Choice::Picture(index) if is_gentle => {
            gallery_tile(index, context).look(Look::Framed(cover))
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
