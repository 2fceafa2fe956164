//! Spider's menus.

use super::action::{Question, Records, SpiderAction, SpiderMenu};
use super::session::Session;
use super::{calendar, records};
use crate::games::spider::covers;
use crate::games::spider::rules::{CardBack, Game, Grade, LAST_DEAL, Suits};
use crate::settings::TableColour;
use crate::ui::widgets::{Block, Control, Look, Menu, felt};
use crate::ui::{Context, NumberRequest, Sheet, dates};

pub fn menu<'a>(menu: SpiderMenu, session: &Session, context: &Context) -> Menu<'a> {
    match menu {
        SpiderMenu::NewGame => new_game(session, context),
        SpiderMenu::Statistics(page) => records::menu(page, session, context),
        SpiderMenu::AskReset => records::ask_reset(context),
        SpiderMenu::Calendar { months_back } => calendar::menu(months_back, session, context),
        SpiderMenu::Looks => looks(context),
        SpiderMenu::HowToPlay => {
            let points = [
                ("star", "rules-goal"),
                ("hand", "rules-move"),
                ("move", "rules-walk"),
                ("cards", "rules-deal"),
                ("hint", "rules-help"),
            ];
            let blocks = points.map(|(icon, id)| Block::Point(icon, context.words.say(id)));
            Menu::titled(context.words.say("how-to-play"), 720.0, blocks.into())
        }
    }
}

pub fn more<'a>(game: &Game, common: Vec<Control>, context: &Context) -> Menu<'a> {
    let (words, is_open) = (&context.words, !game.table().is_won());
    let advisors = [("use-coach", "eye", true), ("use-solver", "oracle", false)];
    let advisors = advisors.map(|(name, icon, coach)| {
        let choose = context.setting(|settings| settings.spider_mut().coach = coach);
        context.entry(name, icon, choose).on(context.settings().spider().coach == coach)
    });
    let mut questions = vec![
        context.entry("give-up", "find", Question::Review).enabled(is_open && game.can_undo()),
    ];
    // Hide the solver's questions from a player who has chosen the coach, because the answers would
    // give away whether the game can be won.
    if !context.settings().spider().coach {
        questions.splice(
            ..0,
            [
                context.entry("winnable", "help", Question::Winnable).enabled(is_open),
                context
                    .entry("rewind-to-winnable", "rewind", Question::Rewind)
                    .enabled(is_open && game.can_undo()),
                context.entry("show-me", "play", Question::ShowMe).enabled(is_open),
            ],
        );
    }
    let mut others = vec![
        context.button("how-to-play", "help", SpiderMenu::HowToPlay),
        context.button("pause", "pause", Sheet::Paused),
        context.button("looks", "colours", SpiderMenu::Looks),
    ];
    if context.policy().keeps_records() {
        others.push(context.button(
            "statistics",
            "statistics",
            SpiderMenu::Statistics(Records::AllWins),
        ));
    }
    let title = game.name().map_or(words.say("spider"), |deal| {
        let grade = deal.grade().map(|grade| words.say(&grade_id(Some(grade))));
        let day = deal.day_of(context.today()).map(|day| dates::day_in_words(day, words));
        let day = day.map(|day| words.fill("deal-of", [("day", day.into())]));
        let parts: Vec<String> =
            [records::deal_name(deal, words)].into_iter().chain(day).chain(grade).collect();
        parts.join(" · ")
    });
    questions.retain(|question| question.enabled);
    let mut blocks = vec![
        Block::list(170.0, others),
        Block::Heading(words.say("hints-from")),
        Block::list(300.0, advisors.into()),
    ];
    if !questions.is_empty() {
        blocks.extend([Block::Heading(words.say("stuck")), Block::list(300.0, questions)]);
    }
    blocks.push(Block::minor(common));
    Menu::titled(title, 840.0, blocks)
}

fn grade_id(grade: Option<Grade>) -> String {
    let name = Grade::CHOICES.iter().find(|choice| choice.1 == grade).map_or("", |choice| choice.0);
    format!("grade-{name}")
}

fn new_game<'a>(session: &Session, context: &Context) -> Menu<'a> {
    let words = &context.words;
    let choice = |suits: Suits| {
        let action = context.setting(|settings| settings.spider_mut().suits = suits);
        let control = Control::new(
            format!("suits-{}", suits as u8),
            words.count("suits", suits as usize),
            action,
        );
        control.on(context.settings().spider().suits == suits)
    };
    let action = |number: u64| SpiderAction::Numbered(number as u32).into();
    let keypad =
        Sheet::Number(NumberRequest { title: "by-number", range: 1..=LAST_DEAL.into(), action });
    let mut others = vec![context.button("daily", "star", SpiderAction::Daily(None))];
    if context.policy().keeps_records() {
        others.push(context.button(
            "calendar",
            "calendar",
            SpiderMenu::Calendar { months_back: 0 },
        ));
    }
    others.push(context.button("by-number", "number", keypad));
    if session.has_previous() {
        others.push(context.button("previous", "undo", SpiderAction::Previous));
    }
    let grades = Grade::CHOICES.map(|(_, grade)| {
        let choose = context.setting(|settings| settings.spider_mut().grade = grade);
        context.button(&grade_id(grade), "", choose).on(context.settings().spider().grade == grade)
    });
    let promise = match context.settings().spider().grade {
        grade @ Some(_) => format!("{}-means", grade_id(grade)),
        None if context.settings().spider().any_deal => "deals-any".to_owned(),
        None if context.settings().spider().coach => "grade-any-means".to_owned(),
        None => "deals-winnable".to_owned(),
    };
    let mut blocks = vec![
        Block::Heading(words.say("how-many-suits")),
        Block::buttons(120.0, Suits::ALL.map(choice).into()),
        Block::Heading(words.say("how-hard")),
        Block::buttons(72.0, grades.into()),
        Block::Note(words.say(&promise)),
        Block::footer(context.button("deal-new", "new", SpiderAction::NewGame), others),
    ];
    blocks.extend(session.is_undecided(context).then(|| Block::Note(words.say("leaving-loses"))));
    Menu::titled(words.say("new-game"), 620.0, blocks)
}

/// The menu for the game's appearance: card backs, table colour and whether the score shows.
fn looks<'a>(context: &Context) -> Menu<'a> {
    let (words, settings) = (&context.words, context.settings());
    let backs = CardBack::NAMES.map(|(name, back)| {
        let choose = context.setting(|settings| settings.spider_mut().card_back = back);
        let control = context
            .button(&format!("back-{name}"), "", choose)
            .on(settings.spider().card_back == back);
        control.look(Look::Tile { cover: covers::card_back(back), progress: None })
    });
    let felts = TableColour::NAMES.map(|(name, colour)| {
        let control = context.button(name, "", context.setting(|settings| settings.felt = colour));
        control.look(Look::Swatch(felt(colour))).on(settings.felt == colour)
    });
    let hide = context.entry(
        "hide-score",
        "",
        context.setting(|settings| settings.spider_mut().hide_score ^= true),
    );
    let blocks = vec![
        Block::Heading(words.say("card-back")),
        Block::tiles(140.0, backs.len(), move |index| backs[index].clone()),
        Block::Heading(words.say("table-colour")),
        Block::buttons(96.0, felts.into()),
        Block::list(300.0, vec![hide.switch(settings.spider().hide_score)]),
    ];
    Menu::titled(words.say("looks"), 640.0, blocks)
}
