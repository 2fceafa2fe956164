//! The cards at the top of the home screen, which show at a glance what there is to play: the puzzle
//! that is under way, today's puzzle, and the other games.

use super::state::Home;
use crate::games::PUZZLE;
use crate::games::puzzle::home::daily;
use crate::geometry::{Rect, xy};
use crate::kiosk::AppContext;
use crate::shell::hosts::Hosts;
use crate::ui::widgets::{Control, Cover, Look};
use crate::ui::{Action, GameId, HomeView};

/// The least width of a card, before scaling.
const LEAST_WIDTH: f32 = 142.0;

/// A tile, and perhaps a button beneath it.
pub struct Card(Control, Option<Control>);

pub fn cards(home: &Home, hosts: &Hosts, context: &AppContext) -> Vec<Card> {
    let (offered, mut cards) = (&context.settings().offered().games, Vec::new());
    if offered.contains(&PUZZLE) {
        cards.extend(under_way(home, context));
        cards.push(match context.policy().keeps_records() {
            true => Card(
                home.daily.tile(home.shelf(), context),
                Some(daily::calendar_button(home.shelf(), context)),
            ),
            false => {
                let picture = context.gallery.after(None);
                let look = Look::Tile { cover: Cover::Jigsaw(picture.clone()), progress: None };
                let tile =
                    Control::new("puzzle", context.words.say("jigsaw"), Action::Picture(picture));
                Card(tile.look(look), None)
            }
        });
    }
    cards.extend(offered.iter().filter_map(|&game| other_game(game, hosts, context)));
    if let Some(Card(first, _)) = cards.first_mut() {
        first.primary = true;
    }
    cards
}

fn under_way(home: &Home, context: &AppContext) -> Option<Card> {
    home.saves.first()?;
    let mut tile = home.saved_tile(0, context);
    (tile.label, tile.tag) = (context.words.say("carry-on"), String::new());
    let label = context.words.count("all-unfinished", home.saves.len());
    let all = Control::new("unfinished", label, Action::Show(HomeView::Unfinished)).icon("puzzle");
    Some(Card(tile, Some(all)))
}

fn other_game(game: GameId, hosts: &Hosts, context: &AppContext) -> Option<Card> {
    let (host, words) = (&hosts[game], &context.words);
    let box_lid = game.definition().cover?;
    let look = Look::Tile { cover: host.cover(context).unwrap_or_else(box_lid), progress: None };
    let mut tile = context.button(game.definition().name, "", Action::Play(game)).look(look);
    if host.is_under_way(context) {
        tile.tag = words.say("carry-on");
    }
    let beneath = host.quick_start(context).map(|start| {
        Control::new(start.name, start.label, Action::PlayWith(game, start.action)).icon(start.icon)
    });
    Some(Card(tile, beneath))
}

/// Lays the cards in rows from the top of `room`, and returns their controls and the height that they
/// take. With `fills_room` there is nothing to follow them, so they take all of it.
pub fn lay_out(
    cards: Vec<Card>,
    room: Rect,
    fills_room: bool,
    context: &AppContext,
) -> (Vec<Control>, f32) {
    let (theme, count) = (context.theme, cards.len().max(1));
    let (gap, button) = (2.0 * theme.gap(), theme.px(46.0));
    let fitting = (((room.width() + gap) / (theme.px(LEAST_WIDTH) + gap)) as usize).max(1);
    let is_upright = room.height() > room.width();
    let most_across = match () {
        () if !is_upright => count,
        () if fills_room => 1,
        // One card across a large screen would be too wide for its thumbnail to be sharp.
        () if count == 3 && fitting >= 3 => 3,
        () => 2,
    };
    let rows = count.div_ceil(fitting.min(most_across));
    let (across, share) = (
        count.div_ceil(rows),
        if fills_room {
            1.0
        } else if is_upright {
            0.62
        } else {
            0.5
        },
    );
    let least = theme.px(132.0) + button;
    let most = if fills_room { room.height() } else { room.width() / across as f32 + button };
    let height = ((share * room.height() + gap) / rows as f32 - gap).min(most).max(least).round();
    // If the rows are unequal, the first is the one with fewer and wider cards.
    let in_first = count - (rows - 1) * across;
    let mut controls = Vec::new();
    for (index, Card(tile, beneath)) in cards.into_iter().enumerate() {
        let (row, column, in_row) = match index.checked_sub(in_first) {
            None => (0, index, in_first),
            Some(later) => (1 + later / across, later % across, across),
        };
        let step = xy((room.width() + gap) / in_row as f32, height + gap);
        let corner = room.min + xy(column as f32 * step.x, row as f32 * step.y);
        let mut place = Rect::at(corner, step - xy(gap, gap));
        let lowest = Rect { min: xy(place.min.x, place.max.y - button), ..place };
        place.max.y -= if beneath.is_some() { button + theme.gap() } else { 0.0 };
        controls.push(tile.at(place));
        // On a narrow card the words matter more than the icon.
        let fitted =
            |it: Control| if it.natural_width(theme) > lowest.width() { it.icon("") } else { it };
        controls.extend(beneath.map(|beneath| fitted(beneath).at(lowest)));
    }
    (controls, rows as f32 * (height + gap) - gap)
}
