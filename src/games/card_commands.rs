//! `parlour solve` and `parlour replay`, which serve every card game.

use std::ops::RangeInclusive;
use std::path::PathBuf;
use std::time::Duration;

use clap::error::ErrorKind;
use clap::{Args, FromArgMatches};
use serde_json::Value;

use super::cards::GameFile;
use super::cards::notation::{Solution, Solving, Tools, game_of};
use super::cards::rules::LAST_DEAL;
use super::command::{Run, Subcommand};
use super::list::GAMES;
use crate::flags::{number_among, pair};
use crate::output::{self, CommandResult};
use crate::picture::printable;
use crate::settings::MOST_SECONDS;

pub const CARD_COMMANDS: &[Subcommand] = &[
    Subcommand {
        name: "solve",
        about: "Solve deals of Spider or Patience, and print each as a line of JSON",
        flags: SolveFlags::augment_args,
        run: Run::Terminal(|given| solve(SolveFlags::from_arg_matches(given)?)),
    },
    Subcommand {
        name: "replay",
        about: "Check games of Spider or Patience against the rules",
        flags: ReplayFlags::augment_args,
        run: Run::Terminal(|given| replay(ReplayFlags::from_arg_matches(given)?)),
    },
];

#[derive(Debug, Args)]
struct SolveFlags {
    /// Which game to deal, or to take a file for if it does not say [default: spider, or patience with --draw]
    #[arg(long, value_name = "GAME", value_parser = ["spider", "patience"])]
    game: Option<String>,
    /// How many suits, for Spider [default: 4]
    #[arg(long, value_name = "1|2|4", value_parser = |text: &str| number_among(text, &[1u8, 2, 4]), conflicts_with_all = ["open", "draw"])]
    suits: Option<u8>,
    /// How many cards a draw turns, for Patience [default: 3]
    #[arg(long, value_name = "1|3", value_parser = |text: &str| number_among(text, &[1u8, 3]), conflicts_with = "open")]
    draw: Option<u8>,
    /// The first and last deal, or just one
    #[arg(long, value_name = "A-B", value_parser = deals, required_unless_present = "open", conflicts_with = "open")]
    deals: Option<RangeInclusive<u32>>,
    /// Games in JSON, one to a line; - is standard input
    #[arg(long, value_name = "FILE")]
    open: Option<PathBuf>,
    /// The most time for each deal [default: 10, or no limit with --fair]
    #[arg(long, value_name = "T", value_parser = seconds)]
    seconds: Option<Duration>,
    /// Let the coach play each game once, seeing only what a player sees and never undoing
    #[arg(long)]
    fair: bool,
}

#[derive(Debug, Args)]
struct ReplayFlags {
    /// Games in JSON, one to a line; - is standard input
    file: PathBuf,
}

fn tools(name: &str) -> &'static Tools {
    let game = GAMES.iter().find(|game| game.name == name);
    game.and_then(|game| game.cards.as_ref()).expect("it is the name of a card game")
}

/// Calls `work` with the tools for the game that `json` holds. If it fails on what looks like an
/// unlabelled game of Patience, the error says so.
fn with_game<T>(
    json: Value,
    work: impl FnOnce(&Tools, Value) -> Result<T, String>,
) -> Result<T, String> {
    let name = game_of(&json);
    let lacks_label =
        name == "spider" && json["columns"].as_array().is_some_and(|it| it.len() == 7);
    let advice = if lacks_label { "; for Patience, add \"game\": \"patience\"" } else { "" };
    work(tools(name), json).map_err(|fault| fault + advice)
}

fn replay(flags: ReplayFlags) -> CommandResult {
    let (mut games, mut all_legal) = (GameFile::open(&flags.file)?, true);
    while let Some(json) = games.next_json()? {
        let ending = with_game(json, |tools, json| (tools.replay)(json));
        all_legal &= ending.is_ok();
        output::line(&ending.unwrap_or_else(|fault| format!("illegal {}", printable(fault))))?;
    }
    Ok(all_legal)
}

fn solve(flags: SolveFlags) -> CommandResult {
    let (game, variant) = match (flags.game.as_deref(), flags.suits, flags.draw) {
        (Some("spider") | None, suits, None) => ("spider", suits.unwrap_or(4)),
        (Some("patience") | None, None, draw) => ("patience", draw.unwrap_or(3)),
        _ => {
            let text = "--suits is for Spider, and --draw is for Patience";
            return Err(clap::Error::raw(ErrorKind::ArgumentConflict, text).into());
        }
    };
    let (how, mut tried, mut won) =
        (Solving { time_limit: flags.seconds, is_fair: flags.fair }, 0, 0);
    let mut report = |work: &dyn Fn() -> Solution| {
        tried += 1;
        let (line, is_won) =
            output::with_progress(&format!("solving game {tried}; {won} won so far"), work)?;
        won += usize::from(is_won);
        output::line(&line)
    };
    for number in flags.deals.into_iter().flatten() {
        report(&|| (tools(game).solve_deal)(variant, number, how))?;
    }
    if let Some(file) = flags.open {
        let mut games = GameFile::open(&file)?;
        while let Some(mut json) = games.next_json()? {
            if json["game"].is_null() {
                json["game"] = game.into();
            }
            let solve = |tools: &Tools, json| (tools.solve)(json, how);
            report(&|| with_game(json.clone(), solve).map_err(|fault| games.blame(fault)))?;
        }
    }
    Ok(true)
}

fn deals(text: &str) -> Result<RangeInclusive<u32>, String> {
    let ends = pair(text, &['-', '–']).or_else(|| text.parse().ok().map(|only| [only; 2]));
    let ordered = ends.filter(|&[first, last]| 1 <= first && first <= last && last <= LAST_DEAL);
    ordered
        .map(|[first, last]| first..=last)
        .ok_or(format!("give the first and last deal, such as 1-100, from 1 to {LAST_DEAL}"))
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().filter(|seconds| (0.0..=MOST_SECONDS as f64).contains(seconds));
    seconds.map(Duration::from_secs_f64).ok_or("give a number of seconds, such as 10 or 0.5")
}
