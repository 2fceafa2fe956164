//! Looks back over a game for the places where the coach would have done better.
//!
//! The chance of a win after a move is the share of games that the coach goes on to win, with the
//! cards that the player had not seen shuffled anew for each game.

use super::coach;
use super::table::{Game, Table};
use crate::games::cards::rules::{Move, Position, Remark, Shuffler, Turning};

const MOST_REMARKS: usize = 3;
/// Only this many of the latest differences from the coach are looked at, so that a review of a
/// very long game is still quick.
const MOST_DIFFERENCES: usize = 60;
/// How many of those get a second, closer look.
const MOST_SUSPECTS: usize = 6;
/// The number of shuffles for the first look, and for the second.
const QUICK_SHUFFLES: u32 = 20;
const FULL_SHUFFLES: u32 = 200;
/// The least gain in the chance of a win that earns a remark. A smaller gain could be luck.
const WORTH_SAYING: f32 = 0.04;

struct Difference {
    turning: Turning,
    table: Table,
    /// Whether the player had been through the whole stock by then.
    knew_stock: bool,
}

/// Returns remarks on the moves that lost the most chance of a win, in the order of play.
pub fn review(game: &Game, should_stop: &dyn Fn() -> bool) -> Vec<Remark> {
    let mut knew_stock = false;
    let mut differences = Vec::new();
    for (moves, (table, &played)) in game.positions_from(0).zip(game.moves()).enumerate() {
        knew_stock |= table.stock.is_empty();
        let Some(better) = coach::plans(&table).into_iter().next() else { continue };
        let turning = Turning { moves, played: vec![played], better };
        // Skip a move that the coach's plan makes too.
        if let Some(turning) = turning.at_difference(&table, false).filter(|it| it.moves == moves) {
            differences.push(Difference { turning, table, knew_stock });
        }
    }
    differences.drain(..differences.len().saturating_sub(MOST_DIFFERENCES));

    let suspects = worst(differences, QUICK_SHUFFLES, MOST_SUSPECTS, should_stop);
    let suspects = suspects.into_iter().map(|(difference, _)| difference).collect();
    let mut remarks: Vec<Remark> = worst(suspects, FULL_SHUFFLES, MOST_REMARKS, should_stop)
        .into_iter()
        .filter(|(_, [played, better])| better - played > WORTH_SAYING)
        .map(|(Difference { turning, .. }, chances)| Remark { turning, chances })
        .collect();
    remarks.sort_by_key(|remark| remark.turning.moves);
    remarks
}

/// The `most` differences that lose most, each with the chances after the player's move and after
/// the coach's.
fn worst(
    differences: Vec<Difference>,
    shuffles: u32,
    most: usize,
    should_stop: &dyn Fn() -> bool,
) -> Vec<(Difference, [f32; 2])> {
    let judge = |it: Difference| {
        let chances = [&it.turning.played, &it.turning.better].map(|way| it.chance(way, shuffles));
        (it, chances)
    };
    let mut judged: Vec<_> =
        differences.into_iter().take_while(|_| !should_stop()).map(judge).collect();
    judged.sort_by(|(_, a), (_, b)| (a[0] - a[1]).total_cmp(&(b[0] - b[1])));
    judged.truncate(most);
    judged
}

impl Difference {
    /// Both ways are tried on the same shuffles, so that luck favours neither.
    fn chance(&self, way: &[Move], shuffles: u32) -> f32 {
        let mut shuffler = Shuffler::new(shuffles);
        let is_won = |_: &u32| {
            let mut table = self.table.rearranged(!self.knew_stock, |it| shuffler.shuffle(it));
            way.iter().for_each(|&step| table.replay(step));
            coach::play(&mut table, || 0);
            table.is_won()
        };
        (0..shuffles).filter(is_won).count() as f32 / shuffles as f32
    }
}
