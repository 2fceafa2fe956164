//! Spider's menus.

use super::action::{Question, SpiderAction, SpiderMenu};
use super::session::Session;
use crate::screens::action::{NumberRequest, Sheet};
use crate::screens::clock;
use crate::screens::context::Context;
use crate::screens::game_kind::GameKind;
use crate::screens::menus::{common_entries, entries};
use crate::screens::widgets::{Block, Control, Look, Menu};
use crate::spider::{Deal, Game, LAST_DEAL, Suits};
use crate::store::Tally;

pub fn menu<'a>(menu: SpiderMenu, session: &Session, context: &Context) -> Menu<'a> {
    match menu {
        SpiderMenu::NewGame => new_game(session, context),
        SpiderMenu::Statistics => statistics(context),
        SpiderMenu::HowToPlay => {
            let paragraphs = ["rules-goal", "rules-move", "rules-walk", "rules-deal", "rules-help"];
            let blocks = paragraphs.map(|id| Block::Text(context.words.say(id)));
            Menu::titled(context.words.say("how-to-play"), 720.0, blocks.into())
        }
    }
}

pub fn more<'a>(game: &Game, context: &Context) -> Menu<'a> {
    let is_open = !game.table().is_won();
    let questions = [
        context.button("winnable", "oracle", Question::Winnable).enabled(is_open),
        context
            .button("rewind-to-winnable", "rewind", Question::Rewind)
            .enabled(is_open && game.can_undo()),
        context.button("show-me", "play", Question::ShowMe).enabled(is_open),
    ];
    let mut others = vec![
        context.button("how-to-play", "help", SpiderMenu::HowToPlay),
        context.button("pause", "pause", Sheet::Paused),
    ];
    if !context.kiosk {
        others.push(context.button("statistics", "statistics", SpiderMenu::Statistics));
    }
    others.extend(common_entries(GameKind::Spider, context));
    let title = match game.name() {
        Some(Deal { suits, number }) => context.words.fill(
            "deal-name",
            [("number", number.to_string().into()), ("count", (suits as u8).into())],
        ),
        None => context.words.say("spider"),
    };
    let questions = Block::buttons(400.0, questions.map(|entry| entry.look(Look::Entry)).into());
    Menu::titled(title, 560.0, vec![questions, entries(others)])
}

fn new_game<'a>(session: &Session, context: &Context) -> Menu<'a> {
    let words = &context.words;
    let choice = |suits: Suits| {
        let action = context.setting(|settings| settings.suits = suits);
        let control = Control::new(
            format!("suits-{}", suits as u8),
            words.count("suits", suits as usize),
            action,
        );
        control.on(context.settings.suits == suits)
    };
    let action = |number: u64| SpiderAction::Numbered(number as u32).into();
    let keypad =
        Sheet::Number(NumberRequest { title: "by-number", range: 1..=LAST_DEAL.into(), action });
    let others = vec![
        context.button("daily", "calendar", SpiderAction::Daily),
        context.button("by-number", "number", keypad),
        context.button("previous", "undo", SpiderAction::Previous).enabled(session.has_previous()),
    ];
    let blocks = vec![
        Block::buttons(120.0, Suits::ALL.map(choice).into()),
        Block::buttons(
            400.0,
            vec![context.button("deal-new", "new", SpiderAction::NewGame).primary(true)],
        ),
        Block::Text(words.say(if context.settings.any_deal {
            "deals-any"
        } else {
            "deals-winnable"
        })),
        entries(others),
    ];
    Menu::titled(words.say("new-game"), 440.0, blocks)
}

fn statistics<'a>(context: &Context) -> Menu<'a> {
    let words = &context.words;
    let row = |name: &str, cell: &dyn Fn(Tally) -> Option<String>| {
        let cells = Suits::ALL
            .map(|suits| cell(context.statistics.of(suits)).unwrap_or_else(|| "–".to_owned()));
        Block::Row {
            first_share: 0.4,
            cells: std::iter::once(words.say(name)).chain(cells).collect(),
        }
    };
    let headings = std::iter::once(String::new())
        .chain(Suits::ALL.map(|suits| words.count("suits", suits as usize)));
    let blocks = vec![
        Block::Row { first_share: 0.4, cells: headings.collect() },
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
