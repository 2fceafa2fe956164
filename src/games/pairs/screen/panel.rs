//! The controls and text of ordinary play: the toolbar, the players' scores and the result.

use super::action::{PairsAction, PairsMenu};
use super::layout::Layout;
use super::speech;
use crate::games::gentle::{self, Strip};
use crate::games::pairs::rules::{Game, PLAYERS};
use crate::geometry::{Rect, xy};
use crate::scene::Colour;
use crate::ui::clock::Clock;
use crate::ui::widgets::{Align, Bar, Label, Look, Page, Painter};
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
        painter.text(
            theme.strong(),
            &speech::player(player, &context.words),
            name,
            Align::Left,
            ink,
        );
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
    let mut page = Page { controls: bar.controls, labels, ..Page::default() };
    if shows_result {
        let room = room(game, context);
        let size = xy(theme.px(400.0).min(room.width()), theme.px(166.0));
        let card = Rect::around(room.centre(), size).rounded();
        let inner = card.grown(-theme.px(16.0));
        let row = |top: f32, height: f32| {
            Rect::new(inner.min.x, inner.min.y + theme.px(top), inner.width(), theme.px(height))
        };
        let verdict = speech::verdict(game, words);
        let font = theme.title(&verdict, inner.width());
        page.card = Some(card);
        page.labels.extend([
            Label::new(verdict, font, theme.accent, row(0.0, 44.0)).aligned(Align::Centre),
            Label::new(figures, theme.body(), theme.text, row(46.0, 26.0)).aligned(Align::Centre),
        ]);
        let again = context.button("play-again", "new", PairsAction::NewGame).primary(true);
        page.controls.push(again.at(row(86.0, 48.0)));
    }
    page
}
