//! `parlour solve`: solves Spider deals and positions.

use std::time::{Duration, Instant};

use serde::Serialize;

use super::arguments::SolveFlags;
use super::game_files::GameFile;
use super::output::{self, Ending};
use crate::spider::{self, Deal, Game, Record, Verdict};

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
                solved(&game, flags.seconds)
            });
        won += usize::from(solved.game.moves.is_some());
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
