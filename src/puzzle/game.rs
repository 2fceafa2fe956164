//! A puzzle: its cut, where its pieces lie, and undo and redo.

use std::sync::Arc;

use super::arrangement::{Arrangement, Change, Group, Round, Spot};
use super::cut::{Cut, CutKind, Style};
use super::grid::{Grid, Piece};
use super::history::{ChangeSet, History};
use super::part::Part;
use crate::geometry::{TablePoint, TableRect};

/// All that decides a puzzle, apart from its picture.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Recipe {
    /// For a cut without rows and columns, it says only about how many pieces there are.
    pub grid: Grid,
    pub style: Style,
    pub cut: CutKind,
    pub seed: u64,
    /// Jigsaw pieces scatter turned.
    pub rotation: bool,
}

impl Recipe {
    /// The classic cut, with no piece turned.
    pub fn plain(grid: Grid, style: Style, seed: u64) -> Recipe {
        Recipe { grid, style, cut: CutKind::Classic, seed, rotation: false }
    }
}

/// Copies share the cut and the history, so one can be made after every move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    recipe: Recipe,
    picture_size: [u32; 2],
    part: Part,
    cut: Arc<Cut>,
    pub(super) arrangement: Arrangement,
    pub(super) history: History,
    /// The changes of the step being made.
    pending: Vec<Change>,
    pub(super) top: u32,
    pub(super) breaks: u32,
    pub(super) edges_only: bool,
}

impl Puzzle {
    /// A whole puzzle for a picture of this size. The grid must be [playable](Grid::is_playable).
    pub fn new(recipe: Recipe, picture: [u32; 2]) -> Puzzle {
        Puzzle::of_part(recipe, picture, Part::default())
    }

    /// Tiles take only the part's crop.
    pub fn of_part(recipe: Recipe, picture: [u32; 2], part: Part) -> Puzzle {
        let (Recipe { grid, style, cut, seed, .. }, size) = (recipe, part.size_in(picture));
        let outline = Some(part.outline()).filter(|it| style == Style::Jigsaw && !it.is_empty());
        let outlined = outline.and_then(|it| Cut::along(it, grid.count(), cut, seed, size));
        let cut = outlined.unwrap_or_else(|| Cut::new(grid, style, cut, seed, size));
        Puzzle {
            recipe,
            picture_size: picture,
            part,
            arrangement: Arrangement::whole(cut.count(), cut.board()),
            cut: Arc::new(cut),
            history: History::default(),
            pending: Vec::new(),
            top: 0,
            breaks: 0,
            edges_only: false,
        }
    }

    /// Of all of it, whatever part is cut.
    pub fn picture_size(&self) -> [u32; 2] {
        self.picture_size
    }

    pub fn part(&self) -> &Part {
        &self.part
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
        !self.cut().pieces().rev().all(|piece| self.is_placed(piece))
    }

    pub fn is_finished(&self) -> bool {
        self.breaks > 0 && !self.is_broken()
    }

    /// Whether it is unfinished, and somebody has moved a piece since the last Break.
    pub fn is_begun(&self) -> bool {
        let is_break = |change: &Change| matches!(change, Change::Round { before, after } if before.started != after.started);
        let has_moves = self.history.last_played().is_some_and(|it| !it.iter().any(is_break));
        self.is_broken() && (has_moves || self.groups_left() < self.cut.count())
    }

    /// Whether Solve has had a hand in it since the last Break.
    pub fn was_solved(&self) -> bool {
        self.arrangement.round().solved
    }

    /// Places the next `count` groups, for Solve.
    pub fn solve(&mut self, count: usize) {
        if self.is_broken() {
            self.set_round(Round { solved: true, ..self.arrangement.round() });
            self.place_next(count);
        }
    }

    pub fn placed_count(&self) -> usize {
        self.cut().pieces().filter(|&piece| self.is_placed(piece)).count()
    }

    /// From 0 to 1. Each piece that is placed counts, and each join between those that are not.
    pub fn share_done(&self) -> f64 {
        1.0 - self.groups_left() as f64 / self.cut.count() as f64
    }

    pub fn groups_left(&self) -> usize {
        self.arrangement.groups().filter(|&group| !self.is_placed(group)).count()
    }

    /// A single piece that is not in its place.
    pub fn is_loose(&self, piece: Piece) -> bool {
        self.arrangement.members(piece).len() == 1 && !self.is_placed(piece)
    }

    pub fn is_on_table(&self, piece: Piece) -> bool {
        let set_aside = self.edges_only && self.is_loose(piece) && !self.cut.is_edge(piece);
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
        let edges = || self.cut.pieces().filter(|&piece| self.cut.is_edge(piece));
        let first = edges().next().map(|piece| self.arrangement.group_of(piece));
        // Tiles never join, so theirs is done when it is in place.
        edges().all(|piece| Some(self.arrangement.group_of(piece)) == first)
            || edges().all(|piece| self.is_placed(piece))
    }

    /// Where the piece lies now, tabs included.
    pub fn bounds(&self, piece: Piece) -> TableRect {
        self.arrangement.spot(piece).carry(self.cut.bounds_of(piece))
    }

    /// Around a whole group as it would lie at `spot`.
    pub fn group_bounds(&self, group: Group, spot: Spot) -> TableRect {
        let members = self.arrangement.members(self.arrangement.group_of(group));
        let each = members.iter().map(|&piece| self.cut.bounds_of(piece));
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
        let change = self.onto_top(group, self.arrangement.spot(group));
        self.arrangement.apply(change);
    }

    pub fn put_in_tray(&mut self, groups: &[(Group, Spot)], tray: u8) {
        for &(group, spot) in groups {
            self.put(group, Spot { tray: Some(tray), ..spot });
        }
        self.end_step();
    }

    /// How many changes of a group's place, and joins, Undo and Redo hold.
    pub fn history_size(&self) -> usize {
        self.history.changes()
    }

    pub fn can_undo(&self) -> bool {
        self.history.played() > 0
    }

    pub fn can_redo(&self) -> bool {
        self.history.played() < self.history.len()
    }

    pub fn undo(&mut self) {
        self.history.undo(&mut self.arrangement);
        self.show_edges_only(self.edges_only);
    }

    pub fn redo(&mut self) {
        self.history.redo(&mut self.arrangement);
        self.show_edges_only(self.edges_only);
    }

    /// Makes the last two steps one, for an action that is carried out bit by bit.
    pub fn merge_last_steps(&mut self) {
        self.history.merge_last_steps();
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
        let change = self.onto_top(group, spot);
        self.change(change);
    }

    /// `piece` may have joined another group since the caller took hold of it.
    fn onto_top(&mut self, piece: Piece, spot: Spot) -> Change {
        self.top = self.top.saturating_add(1);
        Change::Put {
            group: self.arrangement.group_of(piece),
            before: self.arrangement.spot(piece),
            after: Spot { height: self.top, ..spot.tamed() },
        }
    }

    pub(super) fn set_round(&mut self, after: Round) {
        let before = self.arrangement.round();
        if before != after {
            self.change(Change::Round { before, after });
        }
    }

    pub(super) fn end_step(&mut self) {
        if !self.pending.is_empty() {
            let changes = std::mem::take(&mut self.pending).into();
            self.history.push(ChangeSet { changes, continues: false });
            self.history.keep_within_limit();
            self.show_edges_only(self.edges_only);
        }
    }

    /// Keeps the changes made so far with no way back.
    pub(super) fn forget_steps(&mut self) {
        (self.pending, self.history) = Default::default();
    }
}
