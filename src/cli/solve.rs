//! `parlour solve`: solves Spider deals and positions.

use std::time::{Duration, Instant};

use serde::Serialize;

use super::arguments::SolveFlags;
use super::game_files::GameFile;
use super::output::{self, Ending};
use crate::spider::coach::{Coach, Effort};
use crate::spider::{self, Deal, Game, Record, Verdict};

const PATIENCE: Duration = Duration::from_secs(10);

#[derive(Serialize)]
struct Solved {
    #[serde(flatten)]
    game: Record,
    verdict: &'static str,
}

pub fn solve(flags: SolveFlags) -> Ending {
    let (mut tried, mut won) = (0, 0);
    let mut solve_one = |game: Game| {
        tried += 1;
        let solved =
            output::with_progress(&format!("solving game {tried}; {won} won so far"), || {
                if flags.fair {
                    coached(&game, flags.seconds)
                } else {
                    solved(&game, flags.seconds.unwrap_or(PATIENCE))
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

fn solved(game: &Game, patience: Duration) -> Solved {
    let deadline = Instant::now() + patience;
    let (verdict, moves) =
        match spider::solve(game.table(), false, &mut || Instant::now() >= deadline) {
            Verdict::Won(moves) => ("won", Some(moves)),
            Verdict::Lost => ("lost", None),
            Verdict::Unknown => ("unknown", None),
        };
    Solved { game: Record { moves, ..Record::of(game.table(), game.name()) }, verdict }
}

/// Running out of time only cuts the line short.
fn coached(game: &Game, patience: Option<Duration>) -> Solved {
    let (start, mut table) = (Instant::now(), game.table().clone());
    let mut is_late = || patience.is_some_and(|patience| start.elapsed() >= patience);
    let moves = Some(Coach::new(false, Effort::FULL).play(&mut table, &mut is_late));
    let verdict = if table.is_won() { "won" } else { "unknown" };
    Solved { game: Record { moves, ..Record::of(game.table(), game.name()) }, verdict }
}
