//! The pages of a game's statistics.

use super::action::{CardAction, CardMenu, Records};
use super::session::Session;
use super::wording::{deal_name, variant_name};
use crate::games::cards::CardGame;
use crate::games::cards::rules::Variant;
use crate::games::cards::saves::{Ending, Help, Played, Statistics, Wins};
use crate::ui::widgets::{Block, Menu};
use crate::ui::{Context, clock, dates};
use crate::words::{Words, percent};

pub fn menu<'a, T: CardGame>(page: Records, session: &Session<T>, context: &Context) -> Menu<'a> {
    let pages = [
        ("all-wins", Records::AllWins),
        ("clean-wins", Records::CleanWins),
        ("recent-games", Records::Recent),
    ];
    let tab = |(name, own)| context.button(name, "", CardMenu::Statistics(own)).on(own == page);
    let mut blocks = vec![Block::buttons(130.0, pages.map(tab).into())];
    blocks.extend(match page {
        Records::Recent => recent::<T>(&session.statistics().read(), context),
        _ => figures(page == Records::CleanWins, session, context),
    });
    let reset = context.button("reset-statistics", "bin", CardMenu::AskReset);
    blocks.push(Block::minor(vec![reset.destructive()]));
    Menu::titled(context.words.say("statistics"), 600.0, blocks)
}

pub fn ask_reset<'a>(context: &Context) -> Menu<'a> {
    let keep = context.button("keep", "check", CardMenu::Statistics(Records::AllWins));
    let reset = context.button("reset", "bin", CardAction::ResetStatistics).destructive();
    let blocks = vec![
        Block::Emblem("statistics"),
        Block::Message(context.words.say("reset-text")),
        Block::footer(keep, vec![reset]),
    ];
    Menu::titled(context.words.say("reset-statistics"), 460.0, blocks)
}

/// The table of figures for all wins, or for clean wins only. Both versions have the same number of
/// rows, so that the buttons do not move when the player switches between them.
fn figures<'a, T: CardGame>(
    are_clean: bool,
    session: &Session<T>,
    context: &Context,
) -> Vec<Block<'a>> {
    let (words, statistics) = (&context.words, session.statistics().read());
    let played = |variant: T::Variant| {
        let tally = statistics.of(variant);
        tally.played.saturating_sub(if are_clean { tally.played_uncounted } else { 0 })
    };
    let row = |name: &str, cell: &dyn Fn(T::Variant, Wins) -> Option<String>| {
        let cells = T::Variant::ALL.iter().map(|&variant| {
            let tally = statistics.of(variant);
            cell(variant, if are_clean { tally.clean } else { tally.all })
                .unwrap_or_else(|| "–".to_owned())
        });
        std::iter::once(words.say(name)).chain(cells).collect()
    };
    let undecided = session.game().name().filter(|_| session.is_undecided(context));
    let rate = |variant: T::Variant, wins: Wins| {
        let decided = played(variant)
            .saturating_sub(undecided.is_some_and(|it| it.variant == variant).into());
        let share = f64::from(wins.count) / f64::from(decided.max(wins.count));
        share.is_finite().then(|| words.count("win-rate-percent", percent(share)))
    };
    let headings = T::Variant::ALL.iter().map(|&variant| variant_name::<T>(variant, words));
    let rows: Vec<Vec<String>> = vec![
        std::iter::once(String::new()).chain(headings).collect(),
        row("played", &|variant, _| Some(played(variant).to_string())),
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
        false => row_of(row("won-by-show-me", &|variant, _| {
            Some(statistics.of(variant).shown.to_string())
        })),
    };
    rows.into_iter().map(row_of).chain([last]).collect()
}

fn recent<'a, T: CardGame>(
    statistics: &Statistics<T::Variant>,
    context: &Context,
) -> Vec<Block<'a>> {
    let words = &context.words;
    let game = |game: &Played<T::Variant>| {
        let ending = match game.ending {
            _ if game.is_clean_win() => "ending-clean",
            Ending::Won => "ending-won",
            Ending::Shown => "ending-shown",
            Ending::Left => "ending-left",
        };
        let values = [("count", game.moves.into()), ("time", clock::exact(game.time).into())];
        let heading = [
            words.say(ending),
            dates::day_in_words(game.day, words),
            deal_name::<T>(game.deal, words),
        ];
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
