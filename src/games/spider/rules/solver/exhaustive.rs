//! A breadth-first search of every legal move, using the game's own rules. This is the only search
//! that can prove a loss.

use rustc_hash::{FxHashMap, FxHashSet};

use crate::games::cards::rules::{Column, Move, Position, StopCheck, Stopped, Verdict};
use crate::games::spider::rules::table::{COLUMNS, Table};

/// Bounds the memory that distinct columns take, and keeps their numbers within a `u16`.
const MOST_COLUMNS: usize = 20_000;

/// An exact, compact form of a position: each column's number in the `Catalogue`, and the number of
/// stock rows left.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct PositionKey {
    columns: [u16; COLUMNS],
    rows: u16,
}

impl PositionKey {
    /// With no stock left, the order of the columns makes no difference.
    fn canonical(mut self) -> PositionKey {
        if self.rows == 0 {
            self.columns.sort_unstable();
        }
        self
    }
}

struct Visit {
    key: PositionKey,
    /// The index of the move that led here, among the parent's legal moves.
    choice: u16,
    parent: u32,
}

/// Gives each distinct column a number, so that positions can be stored as `PositionKey`s.
struct Catalogue<'a> {
    start: &'a Table,
    columns: Vec<Column>,
    numbers: FxHashMap<Column, u16>,
}

impl Catalogue<'_> {
    fn key(&mut self, table: &Table) -> PositionKey {
        let columns = table.columns().each_ref().map(|column| self.number(column));
        PositionKey { columns, rows: table.stock().len() as u16 }
    }

    /// The key of `table`, which `step` made from the position `before`.
    fn key_after(&mut self, mut before: PositionKey, step: Move, table: &Table) -> PositionKey {
        let Move::Shift { from, to, .. } = step else {
            return self.key(table);
        };
        for index in [from, to] {
            before.columns[index] = self.number(&table.columns()[index]);
        }
        before
    }

    fn number(&mut self, column: &Column) -> u16 {
        self.numbers.get(column).copied().unwrap_or_else(|| {
            let number = self.columns.len() as u16;
            self.columns.push(column.clone());
            self.numbers.insert(column.clone(), number);
            number
        })
    }

    fn table(&self, key: PositionKey) -> Table {
        let stock = self.start.stock();
        let columns = key.columns.map(|number| self.columns[usize::from(number)].clone());
        Table::new(columns, stock[stock.len() - usize::from(key.rows)..].to_vec())
    }
}

/// Searches from `start`, and returns `Unknown` on reaching `limit` positions or `MOST_COLUMNS`
/// distinct columns.
pub fn search(
    start: &Table,
    relaxed: bool,
    limit: usize,
    stop_check: &mut StopCheck,
) -> Result<Verdict, Stopped> {
    let numbers = FxHashMap::with_capacity_and_hasher(MOST_COLUMNS, Default::default());
    let mut catalogue = Catalogue { start, columns: Vec::new(), numbers };
    let key = catalogue.key(start);
    let mut visits = Vec::with_capacity(limit);
    visits.push(Visit { key, choice: 0, parent: 0 });
    let mut seen = FxHashSet::with_capacity_and_hasher(limit, Default::default());
    seen.insert(key.canonical());

    let mut index = 0;
    while let Some(&Visit { key: here, .. }) = visits.get(index) {
        let table = catalogue.table(here);
        if table.is_won() {
            return Ok(Verdict::Won(line_to(index, &visits, &catalogue, relaxed)));
        }
        for (choice, step) in (0..).zip(table.legal_moves(relaxed)) {
            stop_check.spend(1)?;
            if visits.len() >= limit || catalogue.columns.len() > MOST_COLUMNS {
                return Ok(Verdict::Unknown);
            }
            let key = catalogue.key_after(here, step, &table.after(step));
            if seen.insert(key.canonical()) {
                visits.push(Visit { key, choice, parent: index as u32 });
            }
        }
        index += 1;
    }
    Ok(Verdict::Lost)
}

fn line_to(mut index: usize, visits: &[Visit], catalogue: &Catalogue, relaxed: bool) -> Vec<Move> {
    let mut line = Vec::new();
    while index != 0 {
        let choice = usize::from(visits[index].choice);
        index = visits[index].parent as usize;
        line.push(catalogue.table(visits[index].key).legal_moves(relaxed)[choice]);
    }
    line.reverse();
    line
}
