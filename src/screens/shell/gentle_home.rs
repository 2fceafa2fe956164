//! Gentle play's home screen: a few large pictures at a time.

use crate::art::text::Font;
use crate::geometry::{Rect, xy};
use crate::screens::action::{Action, Sheet};
use crate::screens::albums::Choice;
use crate::screens::context::Context;
use crate::screens::game_kind::GameKind;
use crate::screens::gentle::{Strip, margin, round, tile, unit};
use crate::screens::menus::choice_tile;
use crate::screens::widgets::{Align, Control, Label, Look, Page};

const TILES_PER_PAGE: usize = 6;

/// The page that shows after so many `turns`, perhaps in an album, and where its title is.
pub fn page(turns: usize, album: Option<(&str, &[Choice])>, context: &Context) -> (Page, Rect) {
    let (offered, pictures) = (GameKind::offered(&context.settings), context.gallery.pictures());
    let game_tile = |&kind: &GameKind| {
        Some(context.button(kind.name(), "", Action::Play(kind)).look(Look::Framed(kind.cover()?)))
    };
    let games: Vec<Control> =
        offered.iter().filter(|_| album.is_none()).filter_map(game_tile).collect();
    let choices = album.map_or(context.gallery.albums().top(), |(_, inside)| inside);
    let count = if offered.contains(&GameKind::OF_PICTURES) { choices.len() } else { 0 };
    // The games come last on the first page, and the busy pictures last of all.
    let before_games = count.min(TILES_PER_PAGE - games.len());
    let is_busy =
        |choice: &&Choice| matches!(choice, &&Choice::Picture(index) if pictures[index].is_busy());
    let busy = choices.iter().take_while(is_busy).count();
    let picture = |place: usize| choice_tile(choices[(place + busy) % count], true, context);
    let nth = |place: usize| match place.checked_sub(before_games) {
        None => picture(place),
        Some(game) => games.get(game).cloned().unwrap_or_else(|| picture(place - games.len())),
    };
    let (all, strip) = (count + games.len(), Strip::at_top(context));
    let first = turns % all.div_ceil(TILES_PER_PAGE).max(1) * TILES_PER_PAGE;
    let tiles = first..all.min(first + TILES_PER_PAGE);

    let font = Font::bold(0.07 * unit(context));
    let [left, right] = strip.ends;
    let title =
        Rect::spanning(left.max + xy(margin(context), 0.0), right.min - xy(margin(context), 0.0));
    let places = tile(tiles.len(), xy(1.4, 1.0), strip.rest, margin(context));
    let mut controls: Vec<Control> =
        tiles.zip(places).map(|(place, rect)| nth(place).at(rect)).collect();
    if all > TILES_PER_PAGE {
        controls.push(round("turn-page", "onward", Action::TurnPage, context).at(strip.ends[1]));
    }
    let (first_button, text) = match album {
        Some((name, _)) => {
            (Some(round("all-albums", "back", Action::Album(None), context)), name.to_owned())
        }
        None if context.is_gentle_locked() => (None, context.title()),
        None => (Some(round("aids", "aids", Sheet::AIDS, context)), context.title()),
    };
    controls.extend(first_button.map(|button| button.at(strip.ends[0])));
    let label = Label::new(text, font, context.theme.accent, title).aligned(Align::Centre);
    (Page { controls, labels: vec![label], ..Page::default() }, title)
}
