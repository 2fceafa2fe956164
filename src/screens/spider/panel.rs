//! Spider's bar and its menus.

use super::SpiderScreen;
use super::layout::{RUNS_WIDTH, STATUS_WIDTH, STOCK_WIDTH};
use crate::geometry::{Rect, xy};
use crate::screens::action::{Action, Number, Sheet, SpiderAction as Do};
use crate::screens::context::Context;
use crate::screens::widgets::{Align, Bar, Block, Control, Label, Look, Menu, Page};
use crate::screens::{clock, menus};
use crate::spider::Suits;
use crate::store::{Games, Tally};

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

    pub(super) fn sheet<'a>(&self, sheet: Sheet, context: &'a Context) -> Option<Menu<'a>> {
        let words = &context.words;
        Some(match sheet {
            Sheet::More => self.more(context),
            Sheet::NewGame => {
                let choice = |suits: Suits| {
                    let action = context.setting(|settings| settings.suits = suits);
                    let control = Control::new(
                        format!("suits-{}", suits as u8),
                        words.count("suits", suits as usize),
                        action,
                    );
                    control.on(context.settings.suits == suits)
                };
                let others = vec![
                    context.button("daily", "calendar", Do::Daily),
                    context.button("by-number", "number", Sheet::Keypad(Number::Deal)),
                    context
                        .button("previous", "undo", Do::Previous)
                        .enabled(self.previous.is_some()),
                ];
                let blocks = vec![
                    Block::buttons(120.0, Suits::ALL.map(choice).into()),
                    Block::buttons(
                        400.0,
                        vec![context.button("deal-new", "new", Do::NewGame).primary(true)],
                    ),
                    Block::Text(words.say(if context.settings.any_deal {
                        "deals-any"
                    } else {
                        "deals-winnable"
                    })),
                    menus::entries(others),
                ];
                Menu::titled(words.say("new-game"), 440.0, blocks)
            }
            Sheet::Statistics => statistics(context),
            Sheet::HowToPlay => {
                let paragraphs =
                    ["rules-goal", "rules-move", "rules-walk", "rules-deal", "rules-help"];
                Menu::titled(
                    words.say("how-to-play"),
                    720.0,
                    paragraphs.map(|id| Block::Text(words.say(id))).into(),
                )
            }
            _ => return None,
        })
    }

    fn more<'a>(&self, context: &'a Context) -> Menu<'a> {
        let open = !self.game().table().is_won();
        let solver = vec![
            context.button("winnable", "oracle", Do::Winnable).enabled(open),
            context
                .button("rewind-to-winnable", "rewind", Do::Rewind)
                .enabled(open && self.game().can_undo()),
            context.button("show-me", "play", Do::ShowMe).enabled(open),
        ];
        let mut entries = vec![
            context.button("how-to-play", "help", Sheet::HowToPlay),
            context.button("pause", "pause", Sheet::Paused),
        ];
        entries.extend(
            (!context.kiosk).then(|| context.button("statistics", "statistics", Sheet::Statistics)),
        );
        entries.extend(
            (context.settings.games == Games::Both)
                .then(|| context.button("puzzle", "puzzle", Action::ToPuzzle)),
        );
        entries.extend(menus::common_entries(context));
        let title = self.game().name().map_or_else(
            || context.words.say("spider"),
            |deal| {
                context.words.fill(
                    "deal-name",
                    [
                        ("number", deal.number.to_string().into()),
                        ("count", (deal.suits as u8).into()),
                    ],
                )
            },
        );
        let solver = Block::buttons(
            400.0,
            solver.into_iter().map(|entry| entry.look(Look::Entry)).collect(),
        );
        Menu::titled(title, 560.0, vec![solver, menus::entries(entries)])
    }
}

fn statistics<'a>(context: &Context) -> Menu<'a> {
    let words = &context.words;
    let row = |name: &str, cell: &dyn Fn(Tally) -> Option<String>| {
        let cells = Suits::ALL
            .map(|suits| cell(context.statistics.of(suits)).unwrap_or_else(|| "–".to_owned()));
        Block::Row(0.4, std::iter::once(words.say(name)).chain(cells).collect())
    };
    let headings = std::iter::once(String::new())
        .chain(Suits::ALL.map(|suits| words.count("suits", suits as usize)));
    let blocks = vec![
        Block::Row(0.4, headings.collect()),
        row("played", &|tally| Some(tally.played.to_string())),
        row("won", &|tally| Some(tally.won.to_string())),
        row("won-by-show-me", &|tally| Some(tally.shown.to_string())),
        row("streak", &|tally| Some(tally.streak.to_string())),
        row("best-streak", &|tally| Some(tally.best_streak.to_string())),
        row("best-score", &|tally| tally.best_score.map(|score| score.to_string())),
        row("best-time", &|tally| tally.best_time.map(clock::exact)),
    ];
    Menu::titled(words.say("statistics"), 540.0, blocks)
}
