//! Spider's menus.

use super::SpiderScreen;
use crate::screens::action::{Action, Number, Sheet, SpiderAction as Do};
use crate::screens::context::Context;
use crate::screens::widgets::{Block, Control, Look, Menu};
use crate::screens::{clock, menus};
use crate::spider::Suits;
use crate::store::{Games, Tally};

impl SpiderScreen {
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
