//! Takes the detours out of a winning line, since players follow it move by move.

use rustc_hash::FxHashMap;

use crate::games::cards::rules::{Move, Position, StopCheck, Stopped};
use crate::games::spider::rules::table::Table;

/// How many moves ahead to look for a second move of the same cards, so that the two can be merged.
const REACH: usize = 32;

/// Returns the line without its detours, or `None` if it does not win by the game's own rules. If
/// told to stop early, it still returns the win, with any detours that remain.
pub fn shortened_win(
    start: &Table,
    relaxed: bool,
    mut line: Vec<Move>,
    stop_check: &mut StopCheck,
) -> Option<Vec<Move>> {
    let mut positions = replay(start, relaxed, &line)?;
    let mut stopped = false;
    loop {
        let length = line.len();
        line = without_loops(&positions, &line);
        stopped = stopped || merge_moves(start, relaxed, &mut line, stop_check).is_err();
        positions = replay(start, relaxed, &line)?;
        if line.len() == length {
            return Some(line);
        }
    }
}

/// Shortens a legal sequence of moves by merging moves of the same cards. The sequence need not
/// win, and the result reaches the same position.
pub fn without_detours(start: &Table, relaxed: bool, mut line: Vec<Move>) -> Vec<Move> {
    _ = merge_moves(start, relaxed, &mut line, &mut StopCheck::new(&mut || false));
    line
}

/// Plays `line` and returns every position along it, or `None` if it is illegal or does not win.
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
    stop_check: &mut StopCheck,
) -> Result<(), Stopped> {
    let mut table = start.clone();
    let mut index = 0;
    while index < line.len() {
        stop_check.spend(REACH)?;
        if let Some((count, shorter)) = shortcut(&table, relaxed, &line[index..]) {
            line.splice(index..index + count, shorter);
        } else {
            table = table.after(line[index]);
            index += 1;
        }
    }
    Ok(())
}

/// If the cards of the line's first move are later moved again, tries to replace both moves with
/// one direct move, made at any point between them. Returns how many moves to replace at the start
/// of `line`, and a shorter sequence that reaches the same position.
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

/// Finds the move that takes exactly the `count` cards that the line's first move put on `column`,
/// and returns its index and target column. Returns `None` if a deal comes first, if the cards are
/// split or move with others, or if there is no such move within `REACH`.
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
