//! Where the pieces lie and which are joined, changed only in steps that can be reversed.

use super::grid::Piece;
use super::units::{WORLD, clamped, within_world};
use crate::geometry::{TablePoint, TableRect};

/// A set of joined pieces, identified by one of its members. A loose piece is a group of one.
pub type Group = Piece;

/// A group's position, relative to where it belongs on the board. Two groups fit together exactly
/// when their offsets and turns are equal. The default spot is "home", the correct place.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Spot {
    /// The translation from board to table coordinates. It is applied after rotating by `turns`.
    pub offset: TablePoint,
    /// Clockwise quarter turns.
    pub turns: u8,
    /// The stacking order. Among groups of the same size, the higher one is on top.
    pub height: u32,
    /// The sorting tray that holds the group, or `None` if it is not in a tray.
    pub tray: Option<u8>,
}

impl Spot {
    pub fn is_home(self) -> bool {
        Spot { height: 0, ..self } == Spot::default()
    }

    /// Maps a rectangle from board coordinates to the table, for a group that lies at this spot.
    pub fn carry(self, rect: TableRect) -> TableRect {
        rect.turned(self.turns).moved(self.offset)
    }

    /// The inverse of `carry`: maps a point on the table to board coordinates.
    pub fn trace_back(self, point: TablePoint) -> TablePoint {
        (point - self.offset).turned(4 - self.turns % 4)
    }

    pub fn moved(self, by: TablePoint) -> Spot {
        Spot { offset: self.offset + by, ..self }
    }

    /// This spot after `quarters` clockwise quarter turns around the table point `about`.
    pub fn turned(self, quarters: u8, about: TablePoint) -> Spot {
        Spot {
            offset: about + (self.offset - about).turned(quarters),
            turns: (self.turns % 4 + quarters % 4) % 4,
            ..self
        }
    }

    /// Brings the offset and turns into range, so that arithmetic on the spot cannot overflow.
    pub(super) fn sanitised(self) -> Spot {
        Spot { offset: clamped(self.offset, WORLD.scaled(2)), turns: self.turns % 4, ..self }
    }
}

/// The state of one attempt at the puzzle. Each Break, which scatters the pieces, starts a round.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Round {
    /// The area that the pieces may lie in.
    pub table: TableRect,
    /// The play time, as supplied by the caller, at which the round started.
    pub started: u64,
    /// Whether the Solve command has been used in this round.
    pub solved: bool,
}

/// The smallest reversible edit to an arrangement. `Split` undoes the `Join` with the same fields.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Change {
    Put { group: Group, before: Spot, after: Spot },
    Join { into: Group, from: Group },
    Split { into: Group, from: Group },
    Round { before: Round, after: Round },
}

impl Change {
    pub fn reversed(self) -> Change {
        match self {
            Change::Put { group, before, after } => {
                Change::Put { group, before: after, after: before }
            }
            Change::Join { into, from } => Change::Split { into, from },
            Change::Split { into, from } => Change::Join { into, from },
            Change::Round { before, after } => Change::Round { before: after, after: before },
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Arrangement {
    group_of: Vec<Group>,
    /// The pieces of each group, indexed by the piece that identifies it. A group of one has an
    /// empty list, so that copying loose pieces allocates nothing.
    members: Vec<Vec<Piece>>,
    spots: Vec<Spot>,
    /// Each join as `(into, from)`, oldest first. Joins are undone newest first, so the pieces to
    /// split off are always at the end of their group's `members`.
    joins: Vec<(Group, Group)>,
    round: Round,
}

impl Arrangement {
    /// An arrangement with every piece in its correct place, and none joined.
    pub(super) fn whole(count: usize, table: TableRect) -> Arrangement {
        Arrangement {
            group_of: (0..count).collect(),
            members: vec![Vec::new(); count],
            spots: vec![Spot::default(); count],
            joins: Vec::new(),
            round: Round { table, ..Round::default() },
        }
    }

    pub fn groups(&self) -> impl Iterator<Item = Group> {
        (0..self.group_of.len()).filter(|&piece| self.group_of[piece] == piece)
    }

    pub fn group_of(&self, piece: Piece) -> Group {
        self.group_of[piece]
    }

    pub fn members(&self, group: Group) -> &[Piece] {
        if self.members[group].is_empty() && self.group_of[group] == group {
            return std::slice::from_ref(&self.group_of[group]);
        }
        &self.members[group]
    }

    /// The spot of the group that holds this piece.
    pub fn spot(&self, piece: Piece) -> Spot {
        self.spots[self.group_of[piece]]
    }

    pub fn joins(&self) -> &[(Group, Group)] {
        &self.joins
    }

    pub(super) fn round(&self) -> Round {
        self.round
    }

    /// The spot stored for each piece. For a piece that has joined another group, this is where it
    /// lay when it last identified a group of its own.
    pub(super) fn stored_spots(&self) -> &[Spot] {
        &self.spots
    }

    /// Whether a change can safely be applied to this arrangement, and later reversed.
    pub(super) fn allows(&self, change: Change) -> bool {
        let is_group = |group: Group| self.group_of.get(group) == Some(&group);
        match change {
            Change::Put { group, before, after } => {
                group < self.spots.len()
                    && before == before.sanitised()
                    && after == after.sanitised()
            }
            Change::Join { into, from } => {
                let distinct = into != from && is_group(into) && is_group(from);
                distinct && self.members(from).len() <= self.members(into).len()
            }
            Change::Split { into, from } => self.joins.last() == Some(&(into, from)),
            Change::Round { before, after } => {
                [before, after].iter().all(|round| round.table == within_world(round.table))
            }
        }
    }

    pub(super) fn apply(&mut self, change: Change) {
        match change {
            Change::Put { group, after, .. } => self.spots[group] = after,
            Change::Round { after, .. } => self.round = after,
            Change::Join { into, from } => {
                let mut pieces = std::mem::take(&mut self.members[from]);
                pieces.extend(pieces.is_empty().then_some(from));
                pieces.iter().for_each(|&piece| self.group_of[piece] = into);
                let members = &mut self.members[into];
                members.extend(members.is_empty().then_some(into).into_iter().chain(pieces));
                self.joins.push((into, from));
            }
            Change::Split { into, from } => {
                // `Join` appended `from`'s pieces to the list, starting with `from` itself, so
                // split the list at `from`.
                let first =
                    self.members[into].iter().rposition(|&piece| piece == from).unwrap_or(0);
                self.members[from] = self.members[into].split_off(first);
                self.members[from].iter().for_each(|&piece| self.group_of[piece] = from);
                for group in [into, from] {
                    if self.members[group].len() == 1 {
                        self.members[group] = Vec::new();
                    }
                }
                self.joins.pop();
            }
        }
    }
}
