//! An entry on the shelf, which is the list of puzzles that the player has finished. The entry
//! remains after the puzzle's save is deleted.

use crate::picture::Source;
use crate::store::SaveId;

#[derive(Clone, Debug, PartialEq)]
pub struct Finished {
    pub id: SaveId,
    /// The play clock's reading when the picture was broken into pieces. One save can be played
    /// through several times, and this tells those games apart.
    pub started: u64,
    pub picture: Source,
    pub pieces: usize,
    pub is_jigsaw: bool,
    /// The number of hints that placed a piece.
    pub hints: usize,
    /// Milliseconds of play.
    pub time: u64,
    /// Milliseconds since 1970.
    pub date: u64,
}

/// How a finished puzzle's time compares with those of its rivals: the other puzzles of the same
/// style whose piece count is within 10% of its own. Times are in milliseconds.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Standing {
    /// The puzzle has no rivals yet.
    First,
    Best {
        previous: u64,
    },
    Behind {
        best: u64,
    },
    /// Hints placed more than 10% of the pieces. Such a puzzle is nobody's rival either.
    Helped,
}

impl Finished {
    /// `shelf` may include this puzzle's own record.
    pub fn standing<'a>(&self, shelf: impl IntoIterator<Item = &'a Finished>) -> Standing {
        let competes = |game: &Finished| game.hints <= game.pieces / 10;
        let is_rival = |other: &&Finished| {
            competes(other)
                && (other.id, other.started) != (self.id, self.started)
                && other.is_jigsaw == self.is_jigsaw
                && other.pieces.abs_diff(self.pieces) <= self.pieces / 10
        };
        match shelf.into_iter().filter(is_rival).map(|other| other.time).min() {
            _ if !competes(self) => Standing::Helped,
            None => Standing::First,
            Some(best) if best < self.time => Standing::Behind { best },
            Some(previous) => Standing::Best { previous },
        }
    }
}

impl Standing {
    /// Whether no rival was quicker.
    pub fn is_best(self) -> bool {
        matches!(self, Standing::First | Standing::Best { .. })
    }
}

/// The whole shelf, newest first.
#[derive(Default)]
pub struct ShelfRecords(pub Vec<Finished>);

impl ShelfRecords {
    const MOST_RECORDS: usize = 2000;

    /// Adds a record at the front, unless that game already has one. A game can finish twice if its
    /// last move is undone and made again.
    pub fn put_first(&mut self, new: &Finished) {
        if self.0.iter().all(|old| (old.id, old.started) != (new.id, new.started)) {
            self.0.insert(0, new.clone());
            self.0.truncate(ShelfRecords::MOST_RECORDS);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_time_stands_among_those_of_its_style_and_about_its_size() {
        let record = |(pieces, is_jigsaw, hints, time)| {
            let (id, picture) = (SaveId::new(), Source::BuiltIn("reef"));
            Finished { id, started: 0, picture, pieces, is_jigsaw, hints, time, date: 0 }
        };
        let games = [
            ((500, true, 9, 90), Standing::Behind { best: 80 }),
            ((504, true, 50, 80), Standing::Best { previous: 90 }),
            ((500, true, 51, 1), Standing::Helped),
            ((96, true, 0, 20), Standing::First),
            ((96, false, 0, 30), Standing::First),
            ((108, true, 0, 40), Standing::First),
        ];
        let shelf = games.map(|(game, _)| record(game));
        assert_eq!(shelf.each_ref().map(|it| it.standing(&shelf)), games.map(|(_, it)| it));
    }
}
