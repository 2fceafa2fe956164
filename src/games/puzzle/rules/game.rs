//! A puzzle: its cut, where its pieces lie, and undo and redo.

use std::sync::Arc;

use super::arrangement::{Arrangement, Change, Group, Round, Spot};
use super::cut::{Cut, CutKind, Style};
use super::grid::{Grid, MOST_PIECES, Piece};
use super::history::{ChangeSet, History};
use super::part::Part;
use crate::geometry::{TablePoint, TableRect};

/// The settings that, together with a picture, determine a puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Recipe {
    /// For a cut without rows and columns, this only sets the approximate number of pieces.
    pub grid: Grid,
    pub style: Style,
    pub cut: CutKind,
    pub seed: u64,
    /// Whether jigsaw pieces are randomly rotated when they are scattered.
    pub rotation: bool,
    /// The exact number of pieces in an irregular cut. If `None`, the number follows from `grid`.
    pub exact: Option<usize>,
}

impl Recipe {
    /// A recipe with the classic cut and no rotation of pieces.
    pub fn plain(grid: Grid, style: Style, seed: u64) -> Recipe {
        Recipe { grid, style, cut: CutKind::Classic, seed, rotation: false, exact: None }
    }

    /// This recipe for a player who asked for `count` pieces. An irregular cut gives exactly that
    /// many, unless the picture's shape forced a very different grid. Other cuts follow the grid.
    pub fn asking_for(self, count: Option<usize>) -> Recipe {
        let cells = self.grid.count();
        let is_possible = |&count: &usize| {
            self.cut.in_style(self.style).is_irregular()
                && (2..=MOST_PIECES).contains(&count)
                && count.abs_diff(cells) <= 2 + cells / 4
        };
        Recipe { exact: count.filter(is_possible), ..self }
    }

    /// The number of pieces to expect before the picture is cut.
    pub fn count(self) -> usize {
        self.exact.unwrap_or(self.grid.count())
    }
}

/// A puzzle in play. Clones share the cut and the history, so it is cheap to clone after every
/// move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    recipe: Recipe,
    picture_size: [u32; 2],
    part: Part,
    cut: Arc<Cut>,
    pub(super) arrangement: Arrangement,
    pub(super) history: History,
    /// The changes of the undo step in progress, which `end_step` moves into the history.
    pending: Vec<Change>,
    /// The greatest `Spot::height` given out so far.
    pub(super) top: u32,
    /// How many times the pieces have been scattered.
    pub(super) breaks: u32,
    pub(super) edges_only: bool,
}

impl Puzzle {
    /// A puzzle that is not yet scattered, for a picture of this size in pixels. The grid must be
    /// [playable](Grid::is_playable).
    pub fn new(recipe: Recipe, picture: [u32; 2]) -> Puzzle {
        Puzzle::of_part(recipe, picture, Part::default())
    }

    /// Like `new`, but cuts only `part` of the picture. A tile puzzle uses the part's crop, and
    /// ignores its outline.
    pub fn of_part(recipe: Recipe, picture: [u32; 2], part: Part) -> Puzzle {
        let (Recipe { grid, style, cut, seed, .. }, size) = (recipe, part.size_in(picture));
        let outline = Some(part.outline()).filter(|it| style == Style::Jigsaw && !it.is_empty());
        let outlined = outline.and_then(|it| Cut::along(it, grid.count(), cut, seed, size));
        let cut = outlined.unwrap_or_else(|| match recipe.asking_for(recipe.exact).exact {
            Some(count) => Cut::exactly(count, grid, cut, seed, size),
            None => Cut::new(grid, style, cut, seed, size),
        });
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

    /// The size of the whole picture, even if the puzzle is cut from only part of it.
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

    /// The area that a jigsaw's pieces are kept within.
    pub fn table(&self) -> TableRect {
        self.arrangement.round().table
    }

    /// The play time that the caller passed when the pieces were last scattered.
    pub fn started(&self) -> u64 {
        self.arrangement.round().started
    }

    pub fn is_placed(&self, piece: Piece) -> bool {
        self.arrangement.spot(piece).is_home()
    }

    /// Whether the piece can no longer be moved. A jigsaw piece locks into its correct place, but a
    /// tile can always be picked up again.
    pub fn is_fixed(&self, piece: Piece) -> bool {
        self.is_jigsaw() && self.is_placed(piece)
    }

    /// Whether any piece is out of its place.
    pub fn is_broken(&self) -> bool {
        !self.cut().pieces().rev().all(|piece| self.is_placed(piece))
    }

    pub fn is_finished(&self) -> bool {
        self.breaks > 0 && !self.is_broken()
    }

    /// Whether the puzzle is unfinished, and a piece has been moved since the last scatter.
    pub fn is_begun(&self) -> bool {
        let is_break = |change: &Change| matches!(change, Change::Round { before, after } if before.started != after.started);
        let has_moves = self.history.last_played().is_some_and(|it| !it.iter().any(is_break));
        self.is_broken() && (has_moves || self.groups_left() < self.cut.count())
    }

    /// Whether the Solve command has been used since the last scatter.
    pub fn was_solved(&self) -> bool {
        self.arrangement.round().solved
    }

    /// The Solve command: places the next `count` groups, and records that the player had help.
    pub fn solve(&mut self, count: usize) {
        if self.is_broken() {
            self.set_round(Round { solved: true, ..self.arrangement.round() });
            self.place_next(count);
        }
    }

    pub fn placed_count(&self) -> usize {
        self.cut().pieces().filter(|&piece| self.is_placed(piece)).count()
    }

    /// Progress from 0 to 1. Each placed piece counts, and so does each join between unplaced
    /// pieces.
    pub fn share_done(&self) -> f64 {
        1.0 - self.groups_left() as f64 / self.cut.count() as f64
    }

    pub fn groups_left(&self) -> usize {
        self.arrangement.groups().filter(|&group| !self.is_placed(group)).count()
    }

    /// Whether the piece is joined to no other, and is not in its place.
    pub fn is_loose(&self, piece: Piece) -> bool {
        self.arrangement.members(piece).len() == 1 && !self.is_placed(piece)
    }

    /// Whether the piece is showing: neither in a tray nor hidden by "edges only".
    pub fn is_on_table(&self, piece: Piece) -> bool {
        self.arrangement.spot(piece).tray.is_none() && !self.is_hidden(piece)
    }

    /// Whether the piece lies on the table but "edges only" hides it.
    pub fn is_hidden(&self, piece: Piece) -> bool {
        self.edges_only
            && self.is_loose(piece)
            && !self.cut.is_edge(piece)
            && self.arrangement.spot(piece).tray.is_none()
    }

    pub fn edges_only(&self) -> bool {
        self.edges_only
    }

    /// Turns "edges only" on or off. It hides the loose inner pieces until the frame is done.
    pub fn show_edges_only(&mut self, wanted: bool) {
        self.edges_only = wanted && !self.frame_is_done();
    }

    /// Whether all the edge pieces are joined together, or all in their places.
    pub fn frame_is_done(&self) -> bool {
        let edges = || self.cut.pieces().filter(|&piece| self.cut.is_edge(piece));
        let first = edges().next().map(|piece| self.arrangement.group_of(piece));
        // Tiles never join, so their frame is done when every edge tile is in place.
        edges().all(|piece| Some(self.arrangement.group_of(piece)) == first)
            || edges().all(|piece| self.is_placed(piece))
    }

    /// Where the piece lies now, tabs included.
    pub fn bounds(&self, piece: Piece) -> TableRect {
        self.arrangement.spot(piece).carry(self.cut.bounds_of(piece))
    }

    /// The bounding box that the group would have if it lay at `spot`.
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

    /// The topmost piece at a point on the table. `spot_of` says where each group lies.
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

    /// Brings a group to the top. This does not count as a move, so it is not recorded for undo.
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

    /// Turns a group that is in a tray. It keeps its place in the tray's order.
    pub fn turn_in_tray(&mut self, group: Group, quarters: u8) {
        let before = self.arrangement.spot(group);
        let after = before.turned(quarters, self.group_bounds(group, before).centre()).sanitised();
        self.change(Change::Put { group: self.arrangement.group_of(group), before, after });
        self.end_step();
    }

    /// The total number of `Change`s that are kept for undo and redo.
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

    /// Merges the last two undo steps into one, for an action that is carried out in stages.
    pub fn merge_last_steps(&mut self) {
        self.history.merge_last_steps();
    }

    pub(super) fn change(&mut self, change: Change) {
        self.arrangement.apply(change);
        self.pending.push(change);
    }

    /// Moves a group to `spot`, on top of the others. Does nothing if the group is already there.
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

    /// Builds the change that puts `piece`'s group on top at `spot`. The group is looked up afresh,
    /// because `piece` may have joined another since the caller picked it up.
    fn onto_top(&mut self, piece: Piece, spot: Spot) -> Change {
        self.top = self.top.saturating_add(1);
        Change::Put {
            group: self.arrangement.group_of(piece),
            before: self.arrangement.spot(piece),
            after: Spot { height: self.top, ..spot.sanitised() },
        }
    }

    pub(super) fn set_round(&mut self, after: Round) {
        let before = self.arrangement.round();
        if before != after {
            self.change(Change::Round { before, after });
        }
    }

    /// Records the pending changes, if there are any, as one undo step.
    pub(super) fn end_step(&mut self) {
        if !self.pending.is_empty() {
            let changes = std::mem::take(&mut self.pending).into();
            self.history.push(ChangeSet { changes, continues: false });
            self.history.keep_within_limit();
            self.show_edges_only(self.edges_only);
        }
    }

    /// Clears the undo history and the pending step, leaving the pieces where they are.
    pub(super) fn forget_steps(&mut self) {
        (self.pending, self.history) = Default::default();
    }
}
