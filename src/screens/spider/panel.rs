//! Spider's bar, and what a win shows.

use super::action::{SpiderAction, SpiderMenu};
use super::layout::{Layout, RUNS_WIDTH, STATUS_WIDTH, STOCK_WIDTH};
use super::session::Session;
use crate::geometry::{Rect, xy};
use crate::screens::action::{Action, Sheet};
use crate::screens::context::Context;
use crate::screens::widgets::{Align, Bar, Control, Label, Look, Page};
use crate::spider::Game;

pub fn bar(game: &Game, context: &Context) -> Bar {
    let theme = context.theme;
    let tools = [
        context.button("home", "home", Action::Home),
        context.button("new", "new", SpiderMenu::NewGame),
        context.button("restart", "restart", SpiderAction::Restart).enabled(game.can_undo()),
        context.button("undo", "undo", SpiderAction::Undo).enabled(game.can_undo()),
        context.button("redo", "redo", SpiderAction::Redo).enabled(game.can_redo()),
        context.button("hint", "hint", SpiderAction::Hint).enabled(!game.table().is_won()),
        context.button("more", "more", Sheet::More),
    ];
    let mut ends =
        [theme.px(STATUS_WIDTH) + theme.px(RUNS_WIDTH), theme.px(STOCK_WIDTH) + 2.0 * theme.gap()];
    if context.settings.left_handed {
        ends.reverse();
    }
    Bar::new(context.window, tools.map(|tool| tool.look(Look::Tool)).into(), ends, theme)
}

pub fn page(session: &Session, layout: &Layout, context: &Context) -> Page {
    let (game, theme, words) = (session.game(), context.theme, &context.words);
    let mut controls = bar(game, context).controls;
    controls
        .push(Control::new("stock", String::new(), SpiderAction::Deal.into()).at(layout.stock()));

    let line = |down: f32| layout.status().grown(-theme.px(4.0)).moved(xy(0.0, theme.px(down)));
    let score = words.fill("score", [("score", game.score().into())]);
    let time = session.clock().show(0, context);
    let moves = words.fill(
        "moves-and-time",
        [("count", game.moves().len().into()), ("time", time.as_str().into())],
    );
    let labels = vec![
        Label::new(score, theme.strong(), theme.text, line(-10.0)),
        Label::new(moves, theme.small(), theme.muted, line(10.0)),
    ];
    let mut page = Page { controls, labels, ..Page::default() };
    if session.is_won() {
        add_win(&mut page, session, time, layout.room(), context);
    }
    page
}

fn add_win(page: &mut Page, session: &Session, time: String, room: Rect, context: &Context) {
    let (game, theme, words) = (session.game(), context.theme, &context.words);
    let line = |down: f32, width: f32| {
        Rect::around(room.centre() + xy(0.0, theme.px(down)), xy(width, theme.row()))
    };
    let title = words.say(if session.was_shown() { "shown-win" } else { "you-won" });
    let figures = [
        ("score", game.score().into()),
        ("count", game.moves().len().into()),
        ("time", time.into()),
    ];
    let labels = [
        Label::new(title, theme.banner(), theme.accent, line(40.0, room.width())),
        Label::new(
            words.fill("win-summary", figures),
            theme.body(),
            theme.text,
            line(78.0, room.width()),
        ),
    ];
    page.labels.extend(labels.map(|label| label.aligned(Align::Centre)));
    let again = context.button("play-again", "new", SpiderAction::NewGame).primary(true);
    page.controls.push(again.at(line(132.0, theme.px(220.0))));
}
