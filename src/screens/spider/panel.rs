//! Spider's bar, and what a win shows.

use super::SpiderScreen;
use super::layout::{RUNS_WIDTH, STATUS_WIDTH, STOCK_WIDTH};
use crate::geometry::{Rect, xy};
use crate::screens::action::{Action, Sheet, SpiderAction as Do};
use crate::screens::context::Context;
use crate::screens::widgets::{Align, Bar, Control, Label, Look, Page};

impl SpiderScreen {
    pub(super) fn bar(&self, context: &Context) -> Bar {
        let (game, theme) = (self.game(), context.theme);
        let tools = [
            context.button("home", "home", Action::Home),
            context.button("new", "new", Sheet::NewGame),
            context.button("restart", "restart", Do::Restart).enabled(game.can_undo()),
            context.button("undo", "undo", Do::Undo).enabled(game.can_undo()),
            context.button("redo", "redo", Do::Redo).enabled(game.can_redo()),
            context.button("hint", "hint", Do::Hint).enabled(!game.table().is_won()),
            context.button("more", "more", Sheet::More),
        ];
        let mut ends = [
            theme.px(STATUS_WIDTH) + theme.px(RUNS_WIDTH),
            theme.px(STOCK_WIDTH) + 2.0 * theme.gap(),
        ];
        if context.settings.left_handed {
            ends.reverse();
        }
        Bar::new(context.window, tools.map(|tool| tool.look(Look::Tool)).into(), ends, theme)
    }

    pub(super) fn controls(&self, context: &Context) -> Page {
        let (game, theme, words) = (self.game(), context.theme, &context.words);
        let mut controls = self.bar(context).controls;
        controls.push(Control::new("stock", String::new(), Do::Deal.into()).at(self.layout.stock));

        let status = self.layout.status.grown(-theme.px(4.0));
        let (upper, lower) =
            (status.moved(xy(0.0, -theme.px(10.0))), status.moved(xy(0.0, theme.px(10.0))));
        let score = words.fill("score", [("score", game.score().into())]);
        let time = self.clock.show(0, context);
        let moves = words.fill(
            "moves-and-time",
            [("count", game.moves().len().into()), ("time", time.as_str().into())],
        );
        let mut labels = vec![
            Label::new(score, theme.strong(), theme.text, upper),
            Label::new(moves, theme.small(), theme.muted, lower),
        ];

        if game.table().is_won() {
            let line = |down: f32, width: f32| {
                Rect::around(
                    self.layout.room.centre() + xy(0.0, theme.px(down)),
                    xy(width, theme.row()),
                )
            };
            let title = words.say(if self.save.shown { "shown-win" } else { "you-won" });
            let summary = words.fill(
                "win-summary",
                [
                    ("score", game.score().into()),
                    ("count", game.moves().len().into()),
                    ("time", time.into()),
                ],
            );
            let width = self.layout.room.width();
            labels.push(
                Label::new(title, theme.banner(), theme.accent, line(40.0, width))
                    .aligned(Align::Centre),
            );
            labels.push(
                Label::new(summary, theme.body(), theme.text, line(78.0, width))
                    .aligned(Align::Centre),
            );
            controls.push(
                context
                    .button("play-again", "new", Do::NewGame)
                    .primary(true)
                    .at(line(132.0, theme.px(220.0))),
            );
        }
        Page { controls, labels, ..Page::default() }
    }
}
