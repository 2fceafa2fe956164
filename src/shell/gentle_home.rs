//! Gentle play's home screen: a few large pictures at a time.

use super::{mark, people_menu};
use crate::games::PUZZLE;
use crate::games::gentle::{Header, margin, round, tile};
use crate::games::puzzle::home::Shelf;
use crate::games::puzzle::jobs::Standings;
use crate::geometry::{Point, Rect, xy};
use crate::kiosk::{AppContext, faces};
use crate::library::albums::Choice;
use crate::ui::menus::choice_tile;
use crate::ui::widgets::{Align, Control, Cover, Look, Page, Painter};
use crate::ui::{Action, GameId, HomeView, Sheet};

/// How many tiles a page has. It has more if the games and the people would otherwise leave room for
/// fewer than `LEAST_PICTURES` on the first.
const TILES_PER_PAGE: [usize; 2] = [6, 8];
const LEAST_PICTURES: usize = 3;
/// The widths that a tile may have, as multiples of its height.
const TILE_SHAPES: [f32; 6] = [1.1, 1.2, 1.3, 1.4, 1.5, 1.6];

/// What is to be shown.
pub struct Shown<'a> {
    /// How many times the player has turned the page.
    pub turns: usize,
    /// The name and contents of the open album, if any.
    pub album: Option<(String, &'a [Choice])>,
    pub standings: &'a Standings,
    pub shelf: &'a Shelf,
}

struct Layout {
    header: Header,
    logo: Option<Rect>,
    title: Rect,
    /// The buttons that lead to ordinary play, and from a person back to the public screen.
    buttons: Vec<Control>,
    tiles: Rect,
}

impl Layout {
    fn new(is_in_album: bool, context: &AppContext) -> Layout {
        let (header, theme, gap) = (Header::new(context), context.theme, margin(context));
        let (mut title, mut tiles) = (header.middle, header.rest);
        if is_in_album {
            return Layout { header, logo: None, title, buttons: Vec::new(), tiles };
        }
        // These buttons are small and have words but no picture, so that a player who needs gentle play
        // is not drawn to them.
        let goodbye = context.player().and_then(|_| people_menu::button(context));
        let full_game =
            (!context.is_gentle_locked()).then(|| context.button("full-game", "", Sheet::FullGame));
        let mut buttons =
            Vec::from_iter(goodbye.into_iter().chain(full_game).map(|it| it.icon("").guarded()));
        let width: f32 = buttons.iter().map(|it| it.natural_width(theme) + gap).sum::<f32>() - gap;
        let share = 0.2 + 0.15 * buttons.len() as f32;
        let mut corner = Point::default();
        if !buttons.is_empty()
            && width < share * title.width()
            && context.window.width() > context.window.height()
        {
            title.max.x -= width + 2.0 * gap;
            corner = xy(title.max.x + gap, title.centre().y - theme.row() / 2.0);
        } else if !buttons.is_empty() {
            tiles.max.y -= theme.row() + gap;
            corner = xy(tiles.centre().x - width / 2.0, tiles.max.y + gap);
        }
        for button in &mut buttons {
            button.rect = Rect::at(corner, xy(button.natural_width(theme), theme.row())).rounded();
            corner.x += button.rect.width() + gap;
        }
        // The mark gives up its place on a very narrow screen.
        let size = xy(mark::width(title.height(), context), title.height());
        let logo = (title.width() > size.x + 3.0 * size.y).then(|| Rect::at(title.min, size));
        title.min.x += logo.map_or(0.0, |_| size.x + gap / 2.0);
        Layout { header, logo, title, buttons, tiles }
    }
}

/// Draws what lies between the felt and the page.
pub fn draw(painter: &mut Painter, is_in_album: bool, context: &AppContext) {
    let layout = Layout::new(is_in_album, context);
    layout.header.draw(painter, context);
    if let Some(logo) = layout.logo {
        mark::draw(painter, logo, context);
    }
}

/// Lays out one page of tiles. Also returns the title's rectangle.
pub fn page(shown: &Shown, context: &AppContext) -> (Page, Rect) {
    let layout = Layout::new(shown.album.is_some(), context);
    let (tiles, has_more) = tiles(shown, context);
    let places = TILE_SHAPES
        .map(|width| tile(tiles.len(), xy(width, 1.0), layout.tiles, margin(context)))
        .into_iter()
        .max_by_key(|places| places.first().map(|place| place.area() as u32));
    let placed = tiles.into_iter().zip(places.unwrap_or_default());
    let mut controls = Vec::from_iter(placed.map(|(tile, place)| tile.at(place)));

    let [first, last] = layout.header.ends;
    if has_more {
        controls.push(round("turn-page", "onward", Action::TurnPage, context).at(last));
    }
    let back = || round("all-albums", "back", Action::Show(HomeView::Front), context);
    let (first_button, text) = match &shown.album {
        Some((name, _)) => (Some(back()), name.clone()),
        None if context.is_gentle_locked() => (None, context.title()),
        None => (Some(round("aids", "aids", Sheet::AIDS, context)), context.title()),
    };
    controls.extend(first_button.map(|button| button.at(first)));
    controls.extend(layout.buttons);
    let align = if layout.logo.is_some() { Align::Left } else { Align::Centre };
    let lines = Header::title(&text, layout.title, context);
    let labels = lines.into_iter().map(|line| line.aligned(align)).collect();
    (Page { controls, labels, ..Page::default() }, layout.title)
}

/// The tiles of the page in view, and whether there are other pages.
fn tiles(shown: &Shown, context: &AppContext) -> (Vec<Control>, bool) {
    let offered = &context.settings().offered().games;
    let game_tile = |&game: &GameId| {
        let look = Look::Framed(game.definition().cover?());
        let tile = context.button(game.definition().name, "", Action::Play(game));
        Some(Control { tag: tile.label.clone(), ..tile.look(look) })
    };
    let mut games: Vec<Control> =
        offered.iter().filter(|_| shown.album.is_none()).filter_map(game_tile).collect();
    games.extend(look_through(shown, context).filter(|_| offered.contains(&PUZZLE)));
    let choices =
        shown.album.as_ref().map_or(context.gallery.albums().for_gentle_play(), |it| it.1);
    let count = if offered.contains(&PUZZLE) { choices.len() } else { 0 };
    // The games, and the tile for looking through the photos, end the first page.
    // The tile for the people comes before everything.
    let people = Vec::from_iter(people_tile(context).filter(|_| shown.album.is_none()));
    let others = games.len() + people.len();
    let per_page = TILES_PER_PAGE[usize::from(others + LEAST_PICTURES > TILES_PER_PAGE[0])];
    let before_games = count.min(per_page - others);
    let picture = |place: usize| marked(choices[place], shown, context);
    let nth = |place: usize| match place.checked_sub(before_games) {
        None => picture(place),
        Some(game) => games.get(game).cloned().unwrap_or_else(|| picture(place - games.len())),
    };
    let nth =
        |place: usize| people.get(place).cloned().unwrap_or_else(|| nth(place - people.len()));
    let all = people.len() + count + games.len();
    let first = shown.turns % all.div_ceil(per_page).max(1) * per_page;
    ((first..all.min(first + per_page)).map(nth).collect(), all > per_page)
}

fn people_tile(context: &AppContext) -> Option<Control> {
    let tile = people_menu::button(context).filter(|_| context.player().is_none())?;
    let faces =
        Vec::from_iter(people_menu::offered(false, context).into_iter().take(6).map(faces::cover));
    let cover = if faces.is_empty() { Cover::Icon("people") } else { Cover::Several(faces) };
    Some(tile.look(Look::Framed(cover)).tag(context.words.say("who-is-playing")))
}

/// The tile for looking through the photos of the page. `None` if there are not two to look at.
fn look_through(shown: &Shown, context: &AppContext) -> Option<Control> {
    let albums = context.gallery.albums();
    let choices = shown.album.as_ref().map_or(albums.top(), |it| it.1);
    let is_worth_it = choices.len() > 1 || matches!(choices, [Choice::Album(_)]);
    let tile = context.button("look-through", "", Action::LookThrough);
    is_worth_it.then(|| Control {
        tag: tile.label.clone(),
        ..tile.look(Look::Framed(Cover::Icon("story")))
    })
}

/// The tile for `choice`. A half-done picture has pieces missing, and a finished one has a tick.
fn marked(choice: Choice, shown: &Shown, context: &AppContext) -> Control {
    let tile = choice_tile(choice, true, context);
    let Choice::Picture(index) = choice else { return tile };
    let picture = &context.gallery.pictures()[index];
    let (saved_as, words) = (picture.absolute(), &context.words);
    if shown.standings.half_done.contains(&saved_as) {
        let look = Look::Framed(Cover::HalfDone(picture.clone()));
        tile.look(look).badge("play").note(words.say("carry-on"))
    } else if shown.standings.finished.contains(&saved_as)
        || shown.shelf.last_finished(picture).is_some()
    {
        tile.badge("check").note(words.say("say-done-before"))
    } else {
        tile
    }
}
