//! The dock: the panel beside a jigsaw's table that holds the trays, into which the player sorts
//! pieces. One tray is open at a time.

use crate::games::puzzle::rules::{Group, Puzzle};
use crate::games::puzzle::screens::session::{FEWEST_TRAYS, Progress, Session};
use crate::geometry::{Point, Rect, xy};
use crate::ui::Context;

/// The fewest pieces side by side in a tray.
const COLUMNS: usize = 3;
/// The side of a piece's slot in a wide tray, in pixels before UI scaling.
const SMALL_SLOT: f32 = 54.0;

#[derive(Default)]
pub struct Dock {
    /// `None` while the dock is closed.
    rect: Option<Rect>,
    open_tray: Option<u8>,
    /// The row with the open tray's name.
    header: Rect,
    tabs: Vec<Rect>,
    /// The window area in which the open tray's pieces are shown.
    shelf: Rect,
    columns: usize,
    /// The row of buttons under the tray's pieces.
    buttons: Rect,
    /// The groups in the open tray that the player has marked by tapping them.
    marked: Vec<Group>,
    scroll: f32,
    scroll_limit: f32,
}

/// A group in the open tray, and where it is shown.
#[derive(Clone, Copy)]
pub struct Slot {
    pub group: Group,
    pub rect: Rect,
}

impl Dock {
    pub fn new(open_tray: Option<u8>) -> Dock {
        Dock { open_tray, columns: COLUMNS, ..Dock::default() }
    }

    /// Places the dock at the right of `room`, and returns the part of `room` left for the table.
    pub fn lay_out(&mut self, room: Rect, session: &Session, context: &Context) -> Rect {
        let (gap, tab, has_trays) =
            (context.theme.gap(), context.theme.px(46.0), self.open_tray.is_some());
        // Use at most two rows of tabs if the window is short. Besides the tabs, the header, the
        // buttons and the tray's pieces each need about one row of height.
        let count = session.trays().count();
        let is_short =
            room.height() < (f32::from(count.div_ceil(FEWEST_TRAYS)) + 3.5) * (tab + gap);
        let in_row = if is_short { count.div_ceil(2).max(FEWEST_TRAYS) } else { FEWEST_TRAYS };
        let least = f32::from(in_row) * (tab + gap) + gap;
        let is_wide = context.settings().puzzle().wide_trays && room.width() / 2.0 > least;
        let width = if is_wide { (room.width() / 2.0).round() } else { least };
        let tab_size = xy(((width - gap) / f32::from(in_row)).floor() - gap, tab);
        let rect = Rect { min: xy(room.max.x - width, room.min.y), ..room };
        let mut rest = rect.grown(-gap);
        self.header = Rect::at(rest.min, xy(rest.width(), tab));
        let place = |tray: u8| {
            let step = xy(f32::from(tray % in_row), f32::from(1 + tray / in_row));
            Rect::at(rest.min + xy(step.x * (tab_size.x + gap), step.y * (tab + gap)), tab_size)
        };
        self.tabs = (0..count).map(place).collect();
        rest.min.y = self.tabs.last().unwrap_or(&self.header).max.y + gap;
        self.buttons = Rect { min: xy(rest.min.x, rest.max.y - context.theme.row()), ..rest };
        rest.max.y = self.buttons.min.y - gap;
        self.shelf = if has_trays { rest } else { Rect::default() };
        self.rect = has_trays.then_some(rect);
        let fitting = (rest.width() / context.theme.px(SMALL_SLOT)) as usize;
        self.columns = if is_wide { fitting.max(COLUMNS) } else { COLUMNS };

        let rows = self.contents(session.progress()).len().div_ceil(self.columns) as f32;
        self.scroll_limit = (rows * self.slot_size() - self.shelf.height()).max(0.0);
        self.scroll_by(0.0);
        Rect {
            max: xy(self.rect.map_or(room.max.x, |rect| rect.min.x.max(1.0)), room.max.y),
            ..room
        }
    }

    pub fn rect(&self) -> Option<Rect> {
        self.rect
    }

    pub fn contains(&self, point: Point) -> bool {
        self.rect.is_some_and(|rect| rect.contains(point))
    }

    pub fn buttons(&self) -> Rect {
        self.buttons
    }

    pub fn marked(&self) -> &[Group] {
        &self.marked
    }

    pub fn toggle_mark(&mut self, group: Group) {
        if self.marked.extract_if(.., |marked| *marked == group).count() == 0 {
            self.marked.push(group);
        }
    }

    /// Unmarks the groups that have left the open tray.
    pub fn follow(&mut self, puzzle: &Puzzle) {
        let (open, arrangement) = (self.open_tray, puzzle.arrangement());
        self.marked
            .retain(|&it| arrangement.group_of(it) == it && arrangement.spot(it).tray == open);
    }

    pub fn header(&self) -> Rect {
        self.header
    }

    pub fn tabs(&self) -> &[Rect] {
        &self.tabs
    }

    pub fn shelf(&self) -> Option<Rect> {
        (!self.shelf.is_empty()).then_some(self.shelf)
    }

    pub fn is_on_shelf(&self, point: Point) -> bool {
        self.shelf().is_some_and(|shelf| shelf.contains(point))
    }

    pub fn open_tray(&self) -> Option<u8> {
        self.open_tray
    }

    /// Opens a tray. `None` closes the dock.
    pub fn open(&mut self, tray: Option<u8>) {
        (self.open_tray, self.scroll) = (tray, 0.0);
        self.marked.clear();
    }

    pub fn contents<'a>(&self, progress: &'a Progress) -> &'a [Group] {
        self.open_tray.map_or(&[], |tray| progress.tray(tray))
    }

    /// The slots of the open tray that are scrolled into view, plus one row above and one below.
    pub fn slots(&self, progress: &Progress) -> Vec<Slot> {
        let side = self.slot_size();
        let slot = |(index, &group): (usize, &Group)| {
            let corner = xy(
                (index % self.columns) as f32 * side,
                (index / self.columns) as f32 * side - self.scroll.round(),
            );
            Slot { group, rect: Rect::at(self.shelf.min + corner, xy(side, side)) }
        };
        let all = self.contents(progress).iter().enumerate().map(slot);
        all.filter(|slot| slot.rect.overlaps(self.shelf.grown(side))).collect()
    }

    fn slot_size(&self) -> f32 {
        (self.shelf.width() / self.columns as f32).min(self.shelf.height()).floor().max(1.0)
    }

    pub fn scroll(&self) -> f32 {
        self.scroll
    }

    pub fn scroll_limit(&self) -> f32 {
        self.scroll_limit
    }

    pub fn scroll_by(&mut self, distance: f32) {
        self.scroll = (self.scroll + distance).clamp(0.0, self.scroll_limit);
    }

    pub fn scroll_to(&mut self, slot: Slot) {
        self.scroll_by(-slot.rect.shift_into(self.shelf).y);
    }

    pub fn scroll_to_group(&mut self, group: Group, progress: &Progress) {
        let index = self.contents(progress).iter().position(|&other| other == group);
        self.scroll_by((index.unwrap_or(0) / self.columns) as f32 * self.slot_size() - self.scroll);
    }

    /// The tray that receives a piece dropped at `point`: the one whose tab is there, or else the
    /// open one. Returns `None` outside the dock.
    pub fn tray_at(&self, point: Point) -> Option<u8> {
        let open = self.open_tray.filter(|_| self.contains(point))?;
        let is_under = |tab: &Rect| tab.grown(tab.height() / 14.0).contains(point);
        Some(self.tabs.iter().position(is_under).map_or(open, |tray| tray as u8))
    }
}
