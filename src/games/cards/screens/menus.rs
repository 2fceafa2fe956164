//! A card game's menus.

use super::action::{CardAction, CardMenu, Question, Records};
use super::session::Session;
use super::wording::{deal_name, variant_name};
use super::{calendar, lessons, looks, records};
use crate::games::cards::CardGame;
use crate::games::cards::card_game::Figure;
use crate::games::cards::rules::{Game, Grade, LAST_DEAL, Variant};
use crate::games::cards::table::view::Style;
use crate::games::cards::table::view::picture::{Picture, draw_fan};
use crate::ui::widgets::{Block, Control, Cover, Look, Menu};
use crate::ui::{Context, NumberRequest, Sheet, dates};

pub fn menu<'a, T: CardGame>(menu: CardMenu, session: &Session<T>, context: &Context) -> Menu<'a> {
    match menu {
        CardMenu::NewGame => new_game(session, context),
        CardMenu::Statistics(page) => records::menu(page, session, context),
        CardMenu::AskReset => records::ask_reset(context),
        CardMenu::Calendar { months_back } => calendar::menu(months_back, session, context),
        CardMenu::Looks => looks::menu(context),
        CardMenu::HowToPlay => how_to_play::<T>(context),
        CardMenu::Lessons => lessons::menu::<T>(context),
        CardMenu::FirstGame => first_game::<T>(context),
    }
}

fn how_to_play<'a, T: CardGame>(context: &Context) -> Menu<'a> {
    let (words, style) = (&context.words, Style::of(context));
    let figure = |Figure { board, arrow, text }| {
        (Picture { board, arrow: Some((arrow, style.theme.accent)) }.cover(style), words.say(text))
    };
    let mut blocks = vec![
        Block::Figures(T::how_to_play().into_iter().map(figure).collect()),
        Block::Point("move", words.say("rules-walk")),
        Block::Point("hint", words.say("rules-help")),
    ];
    blocks.extend(lessons::button::<T>(context).map(|button| Block::footer(button, Vec::new())));
    Menu::titled(words.say("how-to-play"), 940.0, blocks)
}

/// Asks a newcomer which variant to play, and shows each as a few cards.
fn first_game<'a, T: CardGame>(context: &Context) -> Menu<'a> {
    let (words, style) = (&context.words, Style::of(context));
    let tile = |(index, &variant): (usize, &T::Variant)| {
        let cover = Cover::painted(move |painter, rect, _| {
            painter.felt(rect, style.felt);
            draw_fan(painter, &T::emblem(variant), rect, style);
        });
        let name = format!("{}-{}", T::VARIANT, variant.into());
        let tile =
            Control::new(name, variant_name::<T>(variant, words), CardAction::Begin(index).into());
        tile.note(words.count("variant-level", index))
            .primary(index == 0)
            .look(Look::Tile { cover, progress: None })
    };
    let tiles = Vec::from_iter(T::Variant::ALL.iter().enumerate().map(tile));
    let mut help = vec![context.button("how-to-play", "help", CardMenu::HowToPlay)];
    help.extend(lessons::button::<T>(context));
    let blocks = vec![
        Block::Text(words.say("first-game-text")),
        Block::tiles(190.0, tiles.len(), move |index| tiles[index].clone()),
        Block::minor(help),
    ];
    Menu::titled(words.say(&format!("how-many-{}", T::VARIANT)), 700.0, blocks)
}

pub fn more<'a, T: CardGame>(game: &Game<T>, common: Vec<Control>, context: &Context) -> Menu<'a> {
    let (words, is_open) = (&context.words, !game.table().is_won());
    let advisors = [("use-coach", "eye", true), ("use-solver", "oracle", false)];
    let advisors = advisors.map(|(name, icon, coach)| {
        let choose = context.setting(|settings| settings.cards_mut().coach = coach);
        context.entry(name, icon, choose).on(context.settings().cards().coach == coach)
    });
    let mut questions = vec![
        context.entry("give-up", "find", Question::Review).enabled(is_open && game.can_undo()),
    ];
    // Hide the solver's questions from a player who has chosen the coach, because the answers would
    // give away whether the game can be won.
    if !context.settings().cards().coach {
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
        context.button("how-to-play", "help", CardMenu::HowToPlay),
        context.button("pause", "pause", Sheet::Paused),
        context.button("looks", "colours", CardMenu::Looks),
    ];
    others.splice(1..1, lessons::button::<T>(context));
    if context.policy().keeps_records() {
        others.push(context.button(
            "statistics",
            "statistics",
            CardMenu::Statistics(Records::AllWins),
        ));
    }
    let title = game.name().map_or(words.say(T::NAME), |deal| {
        let grade = deal.grade().map(|grade| words.say(&grade_id(Some(grade))));
        let day = deal.day_of(context.today()).map(|day| dates::day_in_words(day, words));
        let day = day.map(|day| words.fill("deal-of", [("day", day.into())]));
        let parts: Vec<String> =
            [deal_name::<T>(deal, words)].into_iter().chain(day).chain(grade).collect();
        parts.join(" · ")
    });
    questions.retain(|question| question.enabled);
    let mut blocks = vec![
        Block::list(158.0, others),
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

fn new_game<'a, T: CardGame>(session: &Session<T>, context: &Context) -> Menu<'a> {
    let words = &context.words;
    let (chosen_variant, chosen_grade) = T::choice(context.settings());
    let choice = |&variant: &T::Variant| {
        let action = context.setting(|settings| *T::choice_mut(settings).0 = variant);
        let name = format!("{}-{}", T::VARIANT, variant.into());
        Control::new(name, variant_name::<T>(variant, words), action).on(chosen_variant == variant)
    };
    let action = |number: u64| CardAction::Numbered(number as u32).into();
    let keypad =
        Sheet::Number(NumberRequest { title: "by-number", range: 1..=LAST_DEAL.into(), action });
    let mut others = vec![context.button("daily", "star", CardAction::Daily(None))];
    if context.policy().keeps_records() {
        others.push(context.button("calendar", "calendar", CardMenu::Calendar { months_back: 0 }));
    }
    others.push(context.button("by-number", "number", keypad));
    if session.has_previous() {
        others.push(context.button("previous", "undo", CardAction::Previous));
    }
    let grades = Grade::CHOICES.map(|(_, grade)| {
        let choose = context.setting(|settings| *T::choice_mut(settings).1 = grade);
        context.button(&grade_id(grade), "", choose).on(chosen_grade == grade)
    });
    let promise = match chosen_grade {
        grade @ Some(_) => format!("{}-means", grade_id(grade)),
        None if context.settings().cards().any_deal => "deals-any".to_owned(),
        None if context.settings().cards().coach => "grade-any-means".to_owned(),
        None => "deals-winnable".to_owned(),
    };
    let mut blocks = vec![
        Block::Heading(words.say(&format!("how-many-{}", T::VARIANT))),
        Block::buttons(120.0, T::Variant::ALL.iter().map(choice).collect()),
        Block::Heading(words.say("how-hard")),
        Block::buttons(72.0, grades.into()),
        Block::Note(words.say(&promise)),
        Block::footer(context.button("deal-new", "new", CardAction::NewGame), others),
    ];
    blocks.extend(session.is_undecided(context).then(|| Block::Note(words.say("leaving-loses"))));
    Menu::titled(words.say("new-game"), 620.0, blocks)
}
