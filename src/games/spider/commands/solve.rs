//! `parlour solve`: solves Spider deals and positions.

use std::time::{Duration, Instant};

use serde::Serialize;

use super::flags::SolveFlags;
use super::game_files::GameFile;
use crate::games::spider::rules::coach::{Coach, Effort};
use crate::games::spider::rules::{self, Deal, Game, Record, Verdict};
use crate::output::{self, CommandResult};

const DEFAULT_TIME_LIMIT: Duration = Duration::from_secs(10);

#[derive(Serialize)]
struct Solved {
    #[serde(flatten)]
    game: Record,
    verdict: &'static str,
}

pub fn solve(flags: SolveFlags) -> CommandResult {
    let (mut tried, mut won) = (0, 0);
    let mut solve_one = |game: Game| {
        tried += 1;
        let solved =
            output::with_progress(&format!("solving game {tried}; {won} won so far"), || {
                if flags.fair {
                    coached(&game, flags.seconds)
                } else {
                    solved(&game, flags.seconds.unwrap_or(DEFAULT_TIME_LIMIT))
                }
            });
        won += usize::from(solved.verdict == "won");
        output::line(&serde_json::to_string(&solved)?)
    };
    for number in flags.deals.into_iter().flatten() {
        solve_one(Game::deal(Deal { suits: flags.suits, number }))?;
    }
    if let Some(file) = flags.open {
        let mut games = GameFile::open(&file)?;
        while let Some(game) = games.next_game()? {
            solve_one(game)?;
        }
    }
    Ok(true)
}

fn solved(game: &Game, time_limit: Duration) -> Solved {
    let deadline = Instant::now() + time_limit;
    let (verdict, moves) =
        match rules::solve(game.table(), false, &mut || Instant::now() >= deadline) {
            Verdict::Won(moves) => ("won", Some(moves)),
            Verdict::Lost => ("lost", None),
            Verdict::Unknown => ("unknown", None),
        };
    Solved { game: Record { moves, ..Record::of(game.table(), game.name()) }, verdict }
}

/// Lets the coach play the game once. If time runs out, the result has the moves made so far.
fn coached(game: &Game, time_limit: Option<Duration>) -> Solved {
    let (start, mut table) = (Instant::now(), game.table().clone());
    let mut is_late = || time_limit.is_some_and(|time_limit| start.elapsed() >= time_limit);
    let moves = Some(Coach::new(false, Effort::FULL).play(&mut table, &mut is_late));
    let verdict = if table.is_won() { "won" } else { "unknown" };
    Solved { game: Record { moves, ..Record::of(game.table(), game.name()) }, verdict }
}
