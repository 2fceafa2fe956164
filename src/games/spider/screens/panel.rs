//! Spider's toolbar, with its buttons, the stock and the score.

use super::action::{SpiderAction, SpiderMenu};
use super::layout::{Layout, RUNS_WIDTH, STATUS_WIDTH, STOCK_WIDTH};
use super::session::Session;
use super::win;
use crate::games::spider::rules::Game;
use crate::geometry::xy;
use crate::settings::Settings;
use crate::ui::widgets::{Bar, Control, Label, Look, Page, Theme};
use crate::ui::{Action, Context, Sheet};

/// Lays out the table in the space that the toolbar leaves.
pub fn layout(game: &Game, context: &Context) -> Layout {
    let usual = Theme::new(context.window.size(), context.pixels_per_mm, &Settings::default());
    let [own, usual] = [context.theme, usual].map(|theme| bar(game, theme, context));
    let extra = own.rect.height() - usual.rect.height();
    Layout::new(context.window, &own, extra, context.settings().spider().left_handed, context.theme)
}

fn bar(game: &Game, theme: Theme, context: &Context) -> Bar {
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
    if context.settings().spider().left_handed {
        ends.reverse();
    }
    Bar::new(context.window, tools.map(|tool| tool.look(Look::Tool)).into(), ends, theme)
}

pub fn page(session: &Session, layout: &Layout, context: &Context) -> Page {
    let (game, theme) = (session.game(), context.theme);
    let mut controls = bar(game, theme, context).controls;
    controls
        .push(Control::new("stock", String::new(), SpiderAction::Deal.into()).at(layout.stock()));

    let mut page = Page { controls, ..Page::default() };
    if !context.settings().spider().hide_score {
        page.labels = status(session, layout, context);
    }
    if session.is_won() {
        win::add_to(&mut page, session, layout, context);
    }
    page
}

fn status(session: &Session, layout: &Layout, context: &Context) -> Vec<Label> {
    let (game, theme, words) = (session.game(), context.theme, &context.words);
    let line = |down: f32| layout.status().grown(-theme.px(4.0)).moved(xy(0.0, theme.px(down)));
    let score = words.fill("score", [("score", game.score().into())]);
    let time = session.clock().show(0, context);
    let moves = words.fill(
        "moves-and-time",
        [("count", game.moves().len().into()), ("time", time.as_str().into())],
    );
    vec![
        Label::new(score, theme.strong(), theme.text, line(-10.0)),
        Label::new(moves, theme.small(), theme.muted, line(10.0)),
    ]
}
