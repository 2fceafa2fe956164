//! The controls and text of ordinary play: the toolbar, the players' scores and the result.

use super::action::{PairsAction, PairsMenu};
use super::layout::Layout;
use super::speech;
use crate::games::gentle::{self, Strip};
use crate::games::pairs::rules::{Game, PLAYERS};
use crate::geometry::{Rect, xy};
use crate::scene::Colour;
use crate::ui::clock::Clock;
use crate::ui::widgets::{Align, Bar, Block, Label, Look, Page, Painter, flow, height_of};
use crate::ui::{Action, Context, Sheet};

/// Each player's colour. A number is shown too, so nobody needs to tell the colours apart.
pub const PLAYER_COLOURS: [Colour; *PLAYERS.end()] =
    [Colour::hex(0xf2b544), Colour::hex(0x7fc1f5), Colour::hex(0xf59a8b), Colour::hex(0x86d6ae)];
/// The width kept for the status text at the toolbar's left end, before scaling by the theme.
const STATUS_WIDTH: f32 = 190.0;
const WIDEST_SCORE: f32 = 210.0;

pub fn bar(game: &Game, context: &Context) -> Bar {
    let mut tools = vec![
        context.button("home", "home", Action::Home),
        context.button("new", "new", PairsMenu::NewGame),
        context.button("more", "more", Sheet::More),
    ];
    // A hint would be unfair to the other players.
    if game.position().players == 1 {
        let hint = context.button("hint", "hint", PairsAction::Hint);
        tools.insert(2, hint.enabled(!game.is_finished()));
    }
    let tools = tools.into_iter().map(|tool| tool.look(Look::Tool)).collect();
    Bar::new(context.window, tools, [context.theme.px(STATUS_WIDTH), 0.0], context.theme)
}

/// The rectangle for each player's score, along the top of the window. Empty in a one-player game.
fn score_places(game: &Game, context: &Context) -> Vec<Rect> {
    let (theme, players) = (context.theme, game.position().players);
    let row = context.window.grown(-gentle::margin(context));
    let step = ((row.width() + theme.gap()) / players as f32).min(theme.px(WIDEST_SCORE));
    let left = row.centre().x - (step * players as f32 - theme.gap()) / 2.0;
    let place = |player: usize| {
        Rect::new(left + step * player as f32, row.min.y, step - theme.gap(), theme.px(38.0))
            .rounded()
    };
    (0..players).filter(|_| players > 1).map(place).collect()
}

/// Lays the cards out in the space that the controls leave, in ordinary or gentle play.
pub fn layout(game: &Game, context: &Context) -> Layout {
    let room = if game.is_gentle() { Strip::new(context).rest } else { room(game, context) };
    Layout::new(game.cards().len(), room)
}

/// The part of the window that is left for the cards.
fn room(game: &Game, context: &Context) -> Rect {
    let top = score_places(game, context).first().map_or(0.0, |score| score.max.y);
    let bottom = bar(game, context).rect.min.y;
    Rect { min: xy(0.0, top), max: xy(context.window.max.x, bottom) }
        .grown(-gentle::margin(context))
}

/// Draws each player's score. The current player's score is highlighted in that player's colour, or
/// the winners' scores once the game is over.
pub fn draw_scores(painter: &mut Painter, game: &Game, context: &Context) {
    let theme = context.theme;
    let lit = if game.is_finished() { game.leaders() } else { vec![game.position().player] };
    for (player, (rect, score)) in
        score_places(game, context).into_iter().zip(game.scores()).enumerate()
    {
        let (colour, radius) = (PLAYER_COLOURS[player], rect.height() / 2.0);
        let (fill, ink) =
            if lit.contains(&player) { (colour, theme.on_accent) } else { (theme.panel, colour) };
        painter.rounded(rect, radius, fill);
        painter.outline(rect, radius, theme.px(2.0), colour);
        let inner = Rect::around(rect.centre(), rect.size() - xy(theme.px(22.0), 0.0));
        let name = Rect { max: inner.max - xy(theme.px(22.0), 0.0), ..inner };
        let text = speech::player(player, &context.words);
        let fits = 0.86 * theme.strong().width(&text) <= name.width();
        let text = if fits { text } else { format!("{}:", player + 1) };
        painter.text(theme.strong(), &text, name, Align::Left, ink);
        painter.text(theme.heading(), &score.to_string(), inner, Align::Right, ink);
    }
}

/// Lays out the toolbar and its status text. If `shows_result` is true, the page also has a panel
/// that says how the game ended.
pub fn page(game: &Game, clock: Clock, shows_result: bool, context: &Context) -> Page {
    let (theme, words, bar) = (context.theme, &context.words, bar(game, context));
    let figures =
        [("count", game.position().turns.into()), ("time", clock.show(0, context).into())];
    let figures = words.fill("pairs-turns-and-time", figures);
    let line = |down: f32| bar.ends[0].grown(-theme.px(4.0)).moved(xy(0.0, theme.px(down)));
    let labels = vec![
        Label::new(speech::found(game, words), theme.strong(), theme.text, line(-10.0)),
        Label::new(figures.clone(), theme.small(), theme.muted, line(10.0)),
    ];
    let mut page = match shows_result {
        true => result(game, figures, context),
        false => Page::default(),
    };
    page.controls.splice(..0, bar.controls);
    Page { labels, ..page }
}

/// The card that says how the game ended.
fn result(game: &Game, figures: String, context: &Context) -> Page {
    let (theme, room) = (context.theme.paper(), room(game, context));
    let again = context.button("play-again", "new", PairsAction::NewGame);
    let blocks = [
        Block::Emblem("star"),
        Block::Display(speech::verdict(game, &context.words)),
        Block::Message(figures),
        Block::footer(again, Vec::new()),
    ];
    let width = theme.px(380.0).min(room.width() - 2.0 * theme.margin());
    let size = xy(width, height_of(&blocks, width, theme));
    let view = Rect::at((room.centre() - size / 2.0).rounded(), size);
    let card = Some(view.grown(theme.margin()));
    Page { card, has_paper_card: true, ..flow(&blocks, view, 0.0, theme) }
}
