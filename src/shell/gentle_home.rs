//! Gentle play's home screen: a few large pictures at a time.

use crate::art::text::Font;
use crate::games::PUZZLE;
use crate::games::gentle::{Strip, margin, round, tile, unit};
use crate::geometry::{Rect, xy};
use crate::kiosk::AppContext;
use crate::library::albums::Choice;
use crate::ui::menus::choice_tile;
use crate::ui::widgets::{Align, Control, Label, Look, Page};
use crate::ui::{Action, GameId, HomeView, Sheet};

const TILES_PER_PAGE: usize = 6;

/// Lays out one page of tiles. `turns` is how many times the player has turned the page, and
/// `album` is the open album, if any. Also returns the title's rectangle.
pub fn page(turns: usize, album: Option<(&str, &[Choice])>, context: &AppContext) -> (Page, Rect) {
    let offered = &context.settings().offered().games;
    let game_tile = |&game: &GameId| {
        Some(
            context
                .button(game.definition().name, "", Action::Play(game))
                .look(Look::Framed(game.definition().cover?())),
        )
    };
    let games: Vec<Control> =
        offered.iter().filter(|_| album.is_none()).filter_map(game_tile).collect();
    let choices = album.map_or(context.gallery.albums().for_gentle_play(), |(_, inside)| inside);
    let count = if offered.contains(&PUZZLE) { choices.len() } else { 0 };
    // The games take the last tiles of the first page.
    let before_games = count.min(TILES_PER_PAGE - games.len());
    let picture = |place: usize| choice_tile(choices[place], true, context);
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
        Some((name, _)) => (
            Some(round("all-albums", "back", Action::Show(HomeView::Front), context)),
            name.to_owned(),
        ),
        None if context.is_gentle_locked() => (None, context.title()),
        None => (Some(round("aids", "aids", Sheet::AIDS, context)), context.title()),
    };
    controls.extend(first_button.map(|button| button.at(strip.ends[0])));
    let label = Label::new(text, font, context.theme.accent, title).aligned(Align::Centre);
    (Page { controls, labels: vec![label], ..Page::default() }, title)
}
