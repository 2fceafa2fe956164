//! Takes the detours out of a winning line, since players follow it move by move.

use rustc_hash::FxHashMap;

use super::watch::{Stopped, Watch};
use crate::spider::{Move, Table};

/// How many moves ahead to look for the one that makes an earlier move needless.
const REACH: usize = 32;

/// The line without its detours, or `None` unless it wins by the game's own rules.
/// When told to stop it still gives the win, with whatever detours are left.
pub fn shortened_win(
    start: &Table,
    relaxed: bool,
    mut line: Vec<Move>,
    watch: &mut Watch,
) -> Option<Vec<Move>> {
    let mut positions = replay(start, relaxed, &line)?;
    let mut stopped = false;
    loop {
        let length = line.len();
        line = without_loops(&positions, &line);
        stopped = stopped || merge_moves(start, relaxed, &mut line, watch).is_err();
        positions = replay(start, relaxed, &line)?;
        if line.len() == length {
            return Some(line);
        }
    }
}

/// The same for legal moves that need not win. They reach the same position.
pub fn without_detours(start: &Table, relaxed: bool, mut line: Vec<Move>) -> Vec<Move> {
    _ = merge_moves(start, relaxed, &mut line, &mut Watch::new(&mut || false));
    line
}

/// Every position of the line, if it is legal and wins.
fn replay(start: &Table, relaxed: bool, line: &[Move]) -> Option<Vec<Table>> {
    let mut positions = vec![start.clone()];
    let mut table = start.clone();
    for &step in line {
        table.play(step, relaxed).ok()?;
        positions.push(table.clone());
    }
    table.is_won().then_some(positions)
}

/// Leaves out whatever lies between two visits to one position.
fn without_loops(positions: &[Table], line: &[Move]) -> Vec<Move> {
    let last_visit: FxHashMap<&Table, usize> = positions.iter().zip(0..).collect();
    let mut kept = Vec::new();
    let mut index = last_visit[&positions[0]];
    while let Some(&step) = line.get(index) {
        kept.push(step);
        index = last_visit[&positions[index + 1]];
    }
    kept
}

fn merge_moves(
    start: &Table,
    relaxed: bool,
    line: &mut Vec<Move>,
    watch: &mut Watch,
) -> Result<(), Stopped> {
    let mut table = start.clone();
    let mut index = 0;
    while index < line.len() {
        watch.spend(REACH)?;
        if let Some((count, shorter)) = shortcut(&table, relaxed, &line[index..]) {
            line.splice(index..index + count, shorter);
        } else {
            table = table.after(line[index]);
            index += 1;
        }
    }
    Ok(())
}

/// Where the line moves cards and later moves them on, one move may do, made at any time between.
/// Gives the number of moves replaced, and fewer that reach the same position.
fn shortcut(table: &Table, relaxed: bool, line: &[Move]) -> Option<(usize, Vec<Move>)> {
    let Move::Shift { from, to: stop, cards } = line[0] else {
        return None;
    };
    let play = |moves: &[Move]| {
        let mut table = table.clone();
        moves.iter().try_for_each(|&step| table.play(step, relaxed)).ok().map(|()| table)
    };
    let (index, to) = next_move_of(stop, cards, line)?;
    let (between, goal) = (&line[1..index], play(&line[..=index]));
    let direct = [Move::Shift { from, to, cards }];
    let (direct, times) = if from == to { (&[][..], 0) } else { (&direct[..], between.len()) };
    let mut shorter = (0..=times).map(|at| [&between[..at], direct, &between[at..]].concat());
    shorter.find(|moves| play(moves) == goal).map(|moves| (index + 1, moves))
}

/// When, and to where, the cards that the line first puts on `column` move on by themselves.
fn next_move_of(column: usize, count: usize, line: &[Move]) -> Option<(usize, usize)> {
    let mut cover = 0;
    for (index, &step) in line.iter().enumerate().take(REACH).skip(1) {
        match step {
            Move::Deal => return None,
            Move::Shift { to, cards, .. } if to == column => cover += cards,
            Move::Shift { from, to, cards } if from == column => {
                if (cover, cards) == (0, count) {
                    return Some((index, to));
                }
                cover = cover.checked_sub(cards)?;
            }
            Move::Shift { .. } => {}
        }
    }
    None
}
