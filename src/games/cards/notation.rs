//! Games as JSON, and what `parlour solve` and `parlour replay` do with them.

use std::time::{Duration, Instant};

use serde::Serialize;
use serde_json::Value;

use super::jobs::Advised;
use super::rules::json::is_word;
use super::rules::{Deal, Game, Move, Position, Variant, Verdict};

const DEFAULT_TIME_LIMIT: Duration = Duration::from_secs(10);

pub trait Notated: Position {
    /// The game's name in the `game` key, on the command line and in `assets/text`.
    const NAME: &str;

    type Record: Serialize;

    /// `moves` must be legal from this position.
    fn record(&self, name: Option<Deal<Self::Variant>>, moves: Option<&[Move]>) -> Self::Record;

    /// Reads a game and plays its moves. An error says what is wrong, in English.
    fn read(json: Value) -> Result<Game<Self>, String>;
}

/// The name of the game that `json` holds. One that does not say is Spider.
pub fn game_of(json: &Value) -> &'static str {
    let is_patience = ["patience", "klondike"].iter().any(|name| is_word(&json["game"], name));
    if is_patience { "patience" } else { "spider" }
}

/// How `parlour solve` is to play.
#[derive(Clone, Copy)]
pub struct Solving {
    pub time_limit: Option<Duration>,
    /// Whether the coach plays, in place of the solver.
    pub is_fair: bool,
}

/// A line of JSON, and whether it reports a win.
pub type Solution = Result<(String, bool), String>;

/// One game's part of the commands that serve every card game.
pub struct Tools {
    /// Returns the line that says how a legal game ended.
    pub replay: fn(Value) -> Result<String, String>,
    pub solve: fn(Value, Solving) -> Solution,
    /// Takes the numbers of a variant and of a deal.
    pub solve_deal: fn(u8, u32, Solving) -> Solution,
}

impl Tools {
    pub const fn of<T: Notated + Advised>() -> Tools {
        Tools {
            replay: |json| {
                let game = T::read(json)?;
                let state = if game.table().is_won() { "won" } else { "open" };
                Ok(format!("{state} after {} moves", game.moves().len()))
            },
            solve: |json, how| solve(&T::read(json)?, how),
            solve_deal: |variant, number, how| {
                let variant =
                    T::Variant::numbered(variant.into()).ok_or("there is no such variant")?;
                solve(&Game::<T>::deal(Deal { variant, number }), how)
            },
        }
    }
}

#[derive(Serialize)]
struct Solved<Record> {
    #[serde(flatten)]
    game: Record,
    verdict: &'static str,
}

/// If the coach runs out of time, the result has the moves made so far.
fn solve<T: Notated + Advised>(
    game: &Game<T>,
    Solving { time_limit, is_fair }: Solving,
) -> Solution {
    let (start, time_limit) =
        (Instant::now(), time_limit.or((!is_fair).then_some(DEFAULT_TIME_LIMIT)));
    let mut is_late = || time_limit.is_some_and(|time_limit| start.elapsed() >= time_limit);
    let (verdict, moves) = if is_fair {
        let mut table = game.table().clone();
        let moves = table.play_fairly(&mut is_late);
        (if table.is_won() { "won" } else { "unknown" }, Some(moves))
    } else {
        match game.table().solve(false, &mut is_late) {
            Verdict::Won(moves) => ("won", Some(moves)),
            Verdict::Lost => ("lost", None),
            Verdict::Unknown => ("unknown", None),
        }
    };
    let solved = Solved { game: game.table().record(game.name(), moves.as_deref()), verdict };
    Ok((serde_json::to_string(&solved).map_err(|error| error.to_string())?, verdict == "won"))
}
