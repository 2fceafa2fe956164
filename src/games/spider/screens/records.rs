//! The pages of Spider's statistics.

use super::action::{Records, SpiderAction, SpiderMenu};
use super::session::Session;
use crate::games::spider::rules::{Deal, Suits};
use crate::games::spider::saves::{Ending, Help, Played, Statistics, Wins};
use crate::ui::widgets::{Block, Menu};
use crate::ui::{Context, clock, dates};
use crate::words::{Words, percent};

pub fn menu<'a>(page: Records, session: &Session, context: &Context) -> Menu<'a> {
    let pages = [
        ("all-wins", Records::AllWins),
        ("clean-wins", Records::CleanWins),
        ("recent-games", Records::Recent),
    ];
    let tab = |(name, own)| context.button(name, "", SpiderMenu::Statistics(own)).on(own == page);
    let mut blocks = vec![Block::buttons(130.0, pages.map(tab).into())];
    blocks.extend(match page {
        Records::Recent => recent(&session.statistics().read(), context),
        _ => figures(page == Records::CleanWins, session, context),
    });
    let reset = context.button("reset-statistics", "bin", SpiderMenu::AskReset);
    blocks.push(Block::minor(vec![reset.destructive()]));
    Menu::titled(context.words.say("statistics"), 600.0, blocks)
}

pub fn ask_reset<'a>(context: &Context) -> Menu<'a> {
    let keep = context.button("keep", "check", SpiderMenu::Statistics(Records::AllWins));
    let reset = context.button("reset", "bin", SpiderAction::ResetStatistics).destructive();
    let blocks = vec![
        Block::Emblem("statistics"),
        Block::Message(context.words.say("reset-text")),
        Block::footer(keep, vec![reset]),
    ];
    Menu::titled(context.words.say("reset-statistics"), 460.0, blocks)
}

/// The table of figures for all wins, or for clean wins only. Both versions have the same number of
/// rows, so that the buttons do not move when the player switches between them.
fn figures<'a>(are_clean: bool, session: &Session, context: &Context) -> Vec<Block<'a>> {
    let (words, statistics) = (&context.words, session.statistics().read());
    let played = |suits: Suits| {
        let tally = statistics.of(suits);
        tally.played.saturating_sub(if are_clean { tally.played_uncounted } else { 0 })
    };
    let row = |name: &str, cell: &dyn Fn(Suits, Wins) -> Option<String>| {
        let cells = Suits::ALL.map(|suits| {
            let tally = statistics.of(suits);
            cell(suits, if are_clean { tally.clean } else { tally.all })
                .unwrap_or_else(|| "–".to_owned())
        });
        std::iter::once(words.say(name)).chain(cells).collect()
    };
    let undecided = session.game().name().filter(|_| session.is_undecided(context));
    let rate = |suits: Suits, wins: Wins| {
        let decided =
            played(suits).saturating_sub(undecided.is_some_and(|it| it.suits == suits).into());
        let share = f64::from(wins.count) / f64::from(decided.max(wins.count));
        share.is_finite().then(|| words.count("win-rate-percent", percent(share)))
    };
    let headings = Suits::ALL.map(|suits| words.count("suits", suits as usize));
    let rows: Vec<Vec<String>> = vec![
        std::iter::once(String::new()).chain(headings).collect(),
        row("played", &|suits, _| Some(played(suits).to_string())),
        row("won", &|_, wins| Some(wins.count.to_string())),
        row("win-rate", &rate),
        row("streak", &|_, wins| Some(wins.streak.to_string())),
        row("best-streak", &|_, wins| Some(wins.best_streak.to_string())),
        row("best-score", &|_, wins| wins.best_score.map(|score| score.to_string())),
        row("best-time", &|_, wins| wins.best_time.map(clock::exact)),
        row("fewest-moves", &|_, wins| wins.fewest_moves.map(|moves| moves.to_string())),
    ];
    let row_of = |cells| Block::Row { first_share: 0.46, cells };
    let last = match are_clean {
        true => Block::Text(words.say("clean-means")),
        false => {
            row_of(row("won-by-show-me", &|suits, _| Some(statistics.of(suits).shown.to_string())))
        }
    };
    rows.into_iter().map(row_of).chain([last]).collect()
}

fn recent<'a>(statistics: &Statistics, context: &Context) -> Vec<Block<'a>> {
    let words = &context.words;
    let game = |game: &Played| {
        let ending = match game.ending {
            _ if game.is_clean_win() => "ending-clean",
            Ending::Won => "ending-won",
            Ending::Shown => "ending-shown",
            Ending::Left => "ending-left",
        };
        let values = [("count", game.moves.into()), ("time", clock::exact(game.time).into())];
        let heading =
            [words.say(ending), dates::day_in_words(game.day, words), deal_name(game.deal, words)];
        let mut figures = vec![words.fill("moves-and-time", values)];
        figures.extend((!game.help.is_partly_unknown).then(|| help_in_words(game.help, words)));
        let icon = if game.ending == Ending::Won { "star" } else { "cards" };
        Block::Point(icon, format!("{}\n{}", heading.join(" · "), figures.join(" · ")))
    };
    match statistics.recent() {
        [] => vec![Block::Emblem("cards"), Block::Message(words.say("no-recent-games"))],
        games => games.iter().map(game).collect(),
    }
}

pub fn help_in_words(help: Help, words: &Words) -> String {
    if help.is_none() {
        return words.say("no-help");
    }
    [words.count("hint-count", help.hints as usize), words.count("undo-count", help.undos as usize)]
        .join(" · ")
}

pub fn deal_name(deal: Deal, words: &Words) -> String {
    let values = [("number", deal.number.to_string().into()), ("count", (deal.suits as u8).into())];
    words.fill("deal-name", values)
}
