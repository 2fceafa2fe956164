//! A puzzle: its cut, where its pieces lie, and undo and redo.

use super::arrangement::{Arrangement, Change, Group, Round, Spot};
use super::cut::{Cut, Style};
use super::grid::{Grid, Piece};
use crate::geometry::{TablePoint, TableRect};

/// All that decides a puzzle, apart from its picture.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Recipe {
    pub grid: Grid,
    pub style: Style,
    pub seed: u64,
    /// Jigsaw pieces scatter turned.
    pub rotation: bool,
}

#[derive(Clone, Debug)]
pub struct Puzzle {
    recipe: Recipe,
    cut: Cut,
    arrangement: Arrangement,
    /// Each is one step of undo.
    steps: Vec<Vec<Change>>,
    /// How many of `steps` stand; the rest can be redone.
    played: usize,
    /// The changes of the step being made.
    pending: Vec<Change>,
    top: u32,
    pub(super) breaks: usize,
    pub(super) edges_only: bool,
}

impl Puzzle {
    /// A whole puzzle for a picture of this size.
    pub fn new(recipe: Recipe, picture: [u32; 2]) -> Puzzle {
        let cut = Cut::new(recipe.grid, recipe.style, recipe.seed, picture);
        Puzzle {
            recipe,
            arrangement: Arrangement::whole(recipe.grid.count(), cut.board()),
            cut,
            steps: Vec::new(),
            played: 0,
            pending: Vec::new(),
            top: 0,
            breaks: 0,
            edges_only: false,
        }
    }

    pub fn recipe(&self) -> Recipe {
        self.recipe
    }

    pub fn cut(&self) -> &Cut {
        &self.cut
    }

    pub fn arrangement(&self) -> &Arrangement {
        &self.arrangement
    }

    pub fn is_jigsaw(&self) -> bool {
        self.recipe.style == Style::Jigsaw
    }

    pub fn turns_pieces(&self) -> bool {
        self.is_jigsaw() && self.recipe.rotation
    }

    /// The ground that a jigsaw's pieces stay on.
    pub fn table(&self) -> TableRect {
        self.arrangement.round().table
    }

    /// The play time given to the latest Break.
    pub fn started(&self) -> u64 {
        self.arrangement.round().started
    }

    pub fn is_placed(&self, piece: Piece) -> bool {
        self.arrangement.spot(piece).is_home()
    }

    /// A jigsaw piece in its place stays put; a tile can be picked up again.
    pub fn is_fixed(&self, piece: Piece) -> bool {
        self.is_jigsaw() && self.is_placed(piece)
    }

    pub fn is_broken(&self) -> bool {
        !self.recipe.grid.pieces().rev().all(|piece| self.is_placed(piece))
    }

    pub fn is_finished(&self) -> bool {
        self.breaks > 0 && !self.is_broken()
    }

    pub fn placed_count(&self) -> usize {
        self.recipe.grid.pieces().filter(|&piece| self.is_placed(piece)).count()
    }

    /// The share of a jigsaw's joins that are made, from 0 to 1.
    pub fn share_joined(&self) -> f64 {
        self.arrangement.joins().len() as f64 / (self.recipe.grid.count() - 1) as f64
    }

    /// A single piece that is not in its place.
    pub fn is_loose(&self, piece: Piece) -> bool {
        self.arrangement.members(piece).len() == 1 && !self.is_placed(piece)
    }

    pub fn is_on_table(&self, piece: Piece) -> bool {
        let set_aside = self.edges_only && self.is_loose(piece) && !self.recipe.grid.is_edge(piece);
        self.arrangement.spot(piece).tray.is_none() && !set_aside
    }

    pub fn edges_only(&self) -> bool {
        self.edges_only
    }

    /// Sets the loose inner pieces aside, until the frame is done.
    pub fn show_edges_only(&mut self, wanted: bool) {
        self.edges_only = wanted && !self.frame_is_done();
    }

    pub fn frame_is_done(&self) -> bool {
        let grid = self.recipe.grid;
        let mut edges = grid.pieces().filter(|&piece| grid.is_edge(piece));
        edges.all(|piece| self.arrangement.group_of(piece) == self.arrangement.group_of(0))
    }

    /// Where the piece lies now, tabs included.
    pub fn bounds(&self, piece: Piece) -> TableRect {
        self.arrangement.spot(piece).carry(self.cut.bounds_of(piece))
    }

    /// Around a whole group as it would lie at `spot`.
    pub fn group_bounds(&self, group: Group, spot: Spot) -> TableRect {
        let each = self.arrangement.members(group).iter().map(|&piece| self.cut.bounds_of(piece));
        spot.carry(each.fold(self.cut.bounds_of(group), TableRect::union))
    }

    /// The groups on the table, bottom first. In a jigsaw smaller groups lie above larger ones,
    /// so that nothing can be lost beneath the picture.
    pub fn stack(&self) -> Vec<Group> {
        let mut groups: Vec<Group> =
            self.arrangement.groups().filter(|&group| self.is_on_table(group)).collect();
        groups.sort_by_cached_key(|&group| {
            let size = self.arrangement.members(group).len();
            (!self.is_fixed(group), std::cmp::Reverse(size), self.arrangement.spot(group).height)
        });
        groups
    }

    /// The groups in a tray, in the order they were put there.
    pub fn tray(&self, tray: u8) -> Vec<Group> {
        let spot = |group: Group| self.arrangement.spot(group);
        let mut groups: Vec<Group> =
            self.arrangement.groups().filter(|&group| spot(group).tray == Some(tray)).collect();
        groups.sort_by_key(|&group| spot(group).height);
        groups
    }

    /// The topmost piece that holds a point, with each group lying at `spot_of` it.
    pub fn piece_at(&self, point: TablePoint, spot_of: impl Fn(Group) -> Spot) -> Option<Piece> {
        self.stack().into_iter().rev().find_map(|group| {
            let on_board = spot_of(group).trace_back(point);
            self.arrangement
                .members(group)
                .iter()
                .copied()
                .find(|&piece| self.cut.holds(piece, on_board))
        })
    }

    /// Brings a group to the top. That is no move, so Undo passes over it.
    pub fn raise(&mut self, group: Group) {
        let before = self.arrangement.spot(group);
        self.top += 1;
        self.arrangement.apply(Change::Put {
            group,
            before,
            after: Spot { height: self.top, ..before },
        });
    }

    pub fn put_in_tray(&mut self, groups: &[(Group, Spot)], tray: u8) {
        for &(group, spot) in groups {
            self.put(group, Spot { tray: Some(tray), ..spot });
        }
        self.end_step();
    }

    pub fn can_undo(&self) -> bool {
        self.played > 0
    }

    pub fn can_redo(&self) -> bool {
        self.played < self.steps.len()
    }

    pub fn undo(&mut self) {
        if self.can_undo() {
            self.played -= 1;
            self.steps[self.played]
                .iter()
                .rev()
                .for_each(|change| self.arrangement.apply(change.reversed()));
        }
    }

    pub fn redo(&mut self) {
        if self.can_redo() {
            self.steps[self.played].iter().for_each(|&change| self.arrangement.apply(change));
            self.played += 1;
            self.show_edges_only(self.edges_only);
        }
    }

    /// Makes the last two steps one, for an action that is carried out bit by bit.
    pub fn merge_last_steps(&mut self) {
        if let [.., earlier, later] = &mut self.steps[..self.played] {
            earlier.append(later);
            self.played -= 1;
            self.steps.truncate(self.played);
        }
    }

    pub(super) fn change(&mut self, change: Change) {
        self.arrangement.apply(change);
        self.pending.push(change);
    }

    /// Lays a group at a spot, on top. Laying it where it already is changes nothing.
    pub(super) fn put(&mut self, group: Group, spot: Spot) {
        let before = self.arrangement.spot(group);
        if (Spot { height: before.height, ..spot }) != before {
            self.put_on_top(group, spot);
        }
    }

    pub(super) fn put_on_top(&mut self, group: Group, spot: Spot) {
        self.top += 1;
        let before = self.arrangement.spot(group);
        self.change(Change::Put { group, before, after: Spot { height: self.top, ..spot } });
    }

    pub(super) fn set_round(&mut self, after: Round) {
        let before = self.arrangement.round();
        if before != after {
            self.change(Change::Round { before, after });
        }
    }

    pub(super) fn end_step(&mut self) {
        if !self.pending.is_empty() {
            self.steps.truncate(self.played);
            self.steps.push(std::mem::take(&mut self.pending));
            self.played += 1;
            self.show_edges_only(self.edges_only);
        }
    }

    /// Keeps the changes made so far with no way back.
    pub(super) fn forget_step(&mut self) {
        self.pending.clear();
    }
}
