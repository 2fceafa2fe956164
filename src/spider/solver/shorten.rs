//! Takes the detours out of a winning line, since players follow it move by move.

use rustc_hash::FxHashMap;

use crate::spider::{Move, Table};

/// How many moves ahead to look for the one that makes an earlier move needless.
const REACH: usize = 24;

/// The line without its detours, or `None` unless it wins by the game's own rules.
pub fn shortened_win(start: &Table, relaxed: bool, mut line: Vec<Move>) -> Option<Vec<Move>> {
    loop {
        let length = line.len();
        line = without_loops(start, relaxed, &line)?;
        merge_moves(start, relaxed, &mut line);
        // A pass that changes nothing has replayed the very line that is returned.
        if line.len() == length {
            return Some(line);
        }
    }
}

/// Replays the line, leaving out whatever lies between two visits to one position.
fn without_loops(start: &Table, relaxed: bool, line: &[Move]) -> Option<Vec<Move>> {
    let mut positions = vec![start.clone()];
    let mut table = start.clone();
    for &step in line {
        table.play(step, relaxed).ok()?;
        positions.push(table.clone());
    }
    let last_visit: FxHashMap<&Table, usize> = positions.iter().zip(0..).collect();
    let mut kept = Vec::new();
    let mut index = last_visit[start];
    while let Some(&step) = line.get(index) {
        kept.push(step);
        index = last_visit[&positions[index + 1]];
    }
    table.is_won().then_some(kept)
}

fn merge_moves(start: &Table, relaxed: bool, line: &mut Vec<Move>) {
    let mut table = start.clone();
    let mut index = 0;
    while index < line.len() {
        if let Some((count, shorter)) = shortcut(&table, relaxed, &line[index..]) {
            line.splice(index..index + count, shorter);
        } else {
            table = table.after(line[index]);
            index += 1;
        }
    }
}

/// Where the line moves cards and later moves them on, one move may do, made at either time.
/// Gives the number of moves replaced, and fewer that reach the same position.
fn shortcut(table: &Table, relaxed: bool, line: &[Move]) -> Option<(usize, Vec<Move>)> {
    let Move::Shift { from, to: stop, cards } = line[0] else {
        return None;
    };
    let play = |moves: &[Move]| {
        let mut table = table.clone();
        moves.iter().try_for_each(|&step| table.play(step, relaxed)).ok().map(|()| table)
    };
    for (index, &later) in line.iter().enumerate().take(REACH).skip(1) {
        let Move::Shift { from: source, to, cards: count } = later else {
            return None;
        };
        if source != stop || count != cards {
            continue;
        }
        let between = &line[1..index];
        let direct = [Move::Shift { from, to, cards }];
        let direct = if from == to { &[][..] } else { &direct };
        for shorter in [[between, direct].concat(), [direct, between].concat()] {
            if play(&shorter).is_some_and(|reached| Some(reached) == play(&line[..=index])) {
                return Some((index + 1, shorter));
            }
        }
    }
    None
}
