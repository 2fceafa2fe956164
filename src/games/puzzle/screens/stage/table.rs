//! The table of a jigsaw under way: its viewport, the tray panel (`Dock`), the floating reference
//! picture (`BoxPicture`) and the selection.

use super::box_picture::{BoxPicture, Handle};
use super::dock::Dock;
use super::layout::Layout;
use super::map::Map;
use super::selection::Selection;
use super::viewport::Viewport;
use crate::games::puzzle::rules::{Group, Piece, Puzzle};
use crate::games::puzzle::screens::session::{Session, TableView};
use crate::games::puzzle::screens::toolbar;
use crate::games::puzzle::screens::tools::LitTools;
use crate::geometry::{Point, Rect, TableRect, xy};
use crate::scene::Millis;
use crate::ui::Context;

const SPOTLIGHT_TIME: Millis = 4000;
/// Pieces are kept clear of the box picture only while it covers less than this share of the view,
/// so that they always get most of the room.
const MOST_COVERED: f32 = 0.35;
/// The view draws back from the box picture in up to this many steps.
const STEPS_BACK: u8 = 8;

/// What a press on the table does.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Mode {
    #[default]
    Ordinary,
    /// The next drag draws a selection rectangle.
    Select,
    /// Tapping pieces selects them, and tapping the bare table lays them out there.
    Gather,
}

pub struct Table {
    viewport: Viewport,
    dock: Dock,
    box_picture: BoxPicture,
    shows_box: bool,
    bar: Rect,
    selection: Selection,
    mode: Mode,
    /// When the Find command's highlight ends. `None` while it is off.
    spotlight_ends: Option<Millis>,
}

impl Table {
    pub fn new(view: TableView, session: &Session, context: &Context) -> Table {
        let (mut dock, bar) = (Dock::new(view.open_tray), bar(session, context));
        let room = dock.lay_out(above(bar, context), session, context);
        let viewport = Viewport::new(view.ground, room, session.puzzle());
        let mut table = Table {
            viewport,
            dock,
            box_picture: BoxPicture::new(
                view.box_ground,
                session.puzzle().cut().board(),
                room,
                context,
            ),
            shows_box: shows_box(session, context),
            bar,
            selection: Selection::default(),
            mode: Mode::Ordinary,
            spotlight_ends: None,
        };
        table.uncover(session);
        table
    }

    /// Returns the window area to scatter the pieces over, and the part of that area which the
    /// floating reference picture covers, in fractions of the area's width and height. If `table`
    /// is `None`, uses the area above the toolbar.
    pub fn room_to_scatter(
        table: Option<&Table>,
        session: &Session,
        context: &Context,
    ) -> (Rect, Rect) {
        let room =
            table.map_or_else(|| above(bar(session, context), context), |it| it.viewport.room());
        let board = session.puzzle().cut().board();
        let covered = shows_box(session, context).then(|| {
            let rect = BoxPicture::new(board, board, room, context).rect();
            room.map_rect(rect, Rect::UNIT)
        });
        (room, covered.filter(|covered| covered.area() < MOST_COVERED).unwrap_or_default())
    }

    pub fn lay_out(&mut self, session: &Session, context: &Context) {
        self.bar = bar(session, context);
        let room = self.dock.lay_out(above(self.bar, context), session, context);
        let before = (self.viewport.room(), self.shows_box);
        self.viewport.update(room, session.puzzle());
        self.box_picture.lay_out(room, context.theme);
        self.shows_box = shows_box(session, context);
        if before != (room, self.shows_box) {
            self.uncover(session);
        }
    }

    /// Shows the board and every piece, as large as they can be with none under the box picture.
    pub fn fit_all(&mut self, session: &Session) {
        let (extent, room) = (session.progress().extent(), self.viewport.room());
        self.viewport.fit(extent);
        for step in 1..=STEPS_BACK {
            if !self.covers_anything(session) {
                break;
            }
            let rect = room.towards(self.clear_room(), f32::from(step) / f32::from(STEPS_BACK));
            self.viewport.fit_within(extent, rect);
        }
    }

    /// Draws back from the box picture if it hides anything. A view that the player has zoomed in on
    /// part of the table is left alone.
    fn uncover(&mut self, session: &Session) {
        if self.has_all_in_view(session) && self.covers_anything(session) {
            self.fit_all(session);
        }
    }

    /// Whether the board and every piece are within the view, even if under the box picture.
    pub fn has_all_in_view(&self, session: &Session) -> bool {
        let extent = self.viewport.camera().rect(session.progress().extent());
        self.viewport.room().grown(2.0).encloses(extent)
    }

    /// Whether the board and every piece can be seen.
    pub fn shows_all(&self, session: &Session) -> bool {
        self.has_all_in_view(session) && !self.covers_anything(session)
    }

    /// The part of the table that lies under the box picture and should be kept clear. It may be
    /// empty.
    pub fn covered_ground(&self) -> TableRect {
        let most = MOST_COVERED * self.viewport.room().area();
        let covered = self.box_picture().map(BoxPicture::rect).filter(|rect| rect.area() < most);
        covered.map(|rect| self.viewport.camera().ground(rect)).unwrap_or_default()
    }

    fn covers_anything(&self, session: &Session) -> bool {
        let (puzzle, covered) = (session.puzzle(), self.covered_ground());
        let is_covered =
            |piece| puzzle.is_on_table(piece) && covered.overlaps(puzzle.bounds(piece));
        covered.overlaps(puzzle.cut().board()) || puzzle.cut().pieces().any(is_covered)
    }

    /// Pans until `ground` is in view and not under the box picture.
    pub fn bring_into_view(&mut self, ground: TableRect) {
        self.viewport.bring_into_view(ground);
        if let Some(covered) = self.box_picture().map(BoxPicture::rect) {
            let rect = self.viewport.camera().rect(ground);
            let way = rect.slid_clear(covered, self.viewport.room()).min - rect.min;
            if way != xy(0.0, 0.0) {
                self.viewport.slide(way);
            }
        }
    }

    pub fn follow_move(&mut self, puzzle: &Puzzle) {
        self.selection.follow(puzzle);
        self.dock.follow(puzzle);
        self.spotlight_ends = None;
    }

    /// Resets the view and the selection after the pieces have been scattered over `ground`.
    pub fn start_again(&mut self, ground: TableRect, session: &Session) {
        self.viewport = Viewport::new(ground, self.viewport.room(), session.puzzle());
        self.uncover(session);
        self.selection = Selection::default();
    }

    pub fn layout(&self) -> Layout {
        Layout { camera: self.viewport.camera(), room: self.viewport.room(), panel: self.bar }
    }

    pub fn view(&self) -> TableView {
        TableView {
            ground: self.viewport.ground(),
            box_ground: self.box_picture.ground(),
            open_tray: self.dock.open_tray(),
        }
    }

    pub fn viewport(&self) -> &Viewport {
        &self.viewport
    }

    pub fn viewport_mut(&mut self) -> &mut Viewport {
        &mut self.viewport
    }

    /// Returns `None` while the box picture is hidden.
    pub fn box_picture(&self) -> Option<&BoxPicture> {
        self.shows_box.then_some(&self.box_picture)
    }

    pub fn box_picture_mut(&mut self) -> Option<&mut BoxPicture> {
        self.shows_box.then_some(&mut self.box_picture)
    }

    /// Returns `None` if the view is not zoomed in enough, or if the box picture would overlap the
    /// map.
    pub fn map(&self, session: &Session, context: &Context) -> Option<Map> {
        let (table, extent) = (session.puzzle().table(), session.progress().extent());
        Map::of(&self.viewport, table, extent, context.theme)
            .filter(|map| self.box_picture().is_none_or(|it| !it.rect().overlaps(map.rect)))
    }

    /// The largest rectangle of the view that the floating reference picture does not cover.
    pub fn clear_room(&self) -> Rect {
        let room = self.viewport.room();
        let parts = self.box_picture().into_iter().flat_map(|it| room.without(it.rect()));
        parts.max_by(|a, b| a.area().total_cmp(&b.area())).unwrap_or(room)
    }

    /// The part of the view in which a notice leaves the map uncovered.
    pub fn notice_room(&self, session: &Session, context: &Context) -> Rect {
        let room = self.viewport.room();
        let left = self.map(session, context).map_or(room.min.x, |map| map.rect.max.x);
        Rect { min: xy(left, room.min.y), ..room }
    }

    /// Pans whatever is under the pointer `at`: the box picture if it is zoomed in, or the table.
    pub fn slide(&mut self, at: Point, by: Point) {
        match self.box_picture_mut().filter(|it| it.is_zoomed() && it.rect().contains(at)) {
            Some(picture) => picture.drag(Handle::Pan, picture.rect(), by, by),
            None => self.viewport.slide(by),
        }
    }

    pub fn dock(&self) -> &Dock {
        &self.dock
    }

    pub fn dock_mut(&mut self) -> &mut Dock {
        &mut self.dock
    }

    pub fn selection(&self) -> &Selection {
        &self.selection
    }

    pub fn mode(&self) -> Mode {
        self.mode
    }

    pub fn toggle_mode(&mut self, mode: Mode) {
        self.mode = if self.mode == mode { Mode::Ordinary } else { mode };
        self.deselect();
    }

    pub fn select(&mut self, band: TableRect, adds: bool, puzzle: &Puzzle) {
        let banded = Selection::in_band(band, puzzle);
        self.selection = if adds { self.selection.with(&banded, puzzle) } else { banded };
        if self.mode == Mode::Select {
            self.mode = Mode::Ordinary;
        }
    }

    pub fn toggle_selected(&mut self, group: Group) {
        self.selection.toggle(group);
    }

    pub fn select_groups(&mut self, groups: Vec<Group>, puzzle: &Puzzle) {
        self.selection = Selection::of(groups, puzzle);
    }

    pub fn deselect(&mut self) {
        self.selection = Selection::default();
    }

    /// Returns the groups to pick up: the whole selection if `group` is in it, or else only
    /// `group`.
    pub fn pick_up(&mut self, group: Group) -> Vec<Group> {
        self.spotlight_ends = None;
        if self.selection.groups().contains(&group) {
            return self.selection.groups().to_vec();
        }
        // In Gather mode, a tap that slips into a drag must not clear the selection.
        if self.mode != Mode::Gather {
            self.deselect();
        }
        vec![group]
    }

    /// Scrolls the tray or pans the table until a group is in view.
    pub fn reveal(&mut self, group: Group, session: &Session) {
        match self.dock.slots(session.progress()).into_iter().find(|slot| slot.group == group) {
            Some(slot) => self.dock.scroll_to(slot),
            None => self.bring_into_view(session.puzzle().bounds(group)),
        }
    }

    /// Brings a piece into view: opens and scrolls its tray if it is in one, or else pans the
    /// table.
    pub fn find(&mut self, piece: Piece, session: &Session, context: &Context) {
        let arrangement = session.puzzle().arrangement();
        let Some(tray) = arrangement.spot(piece).tray else {
            return self.bring_into_view(session.puzzle().bounds(piece));
        };
        self.dock.open(Some(tray));
        self.lay_out(session, context);
        self.dock.scroll_to_group(arrangement.group_of(piece), session.progress());
    }

    pub fn has_spotlight(&self) -> bool {
        self.spotlight_ends.is_some()
    }

    pub fn start_spotlight(&mut self, now: Millis) {
        self.spotlight_ends = Some(now + SPOTLIGHT_TIME);
    }

    pub fn tick(&mut self, context: &Context) {
        self.spotlight_ends.take_if(|end| *end <= context.now);
        if let Some(end) = self.spotlight_ends {
            context.wake_at(end);
        }
    }
}

fn shows_box(session: &Session, context: &Context) -> bool {
    context.settings().puzzle().box_picture && !session.guides().mystery
}

fn bar(session: &Session, context: &Context) -> Rect {
    toolbar::lay_out(session, LitTools::default(), context).rect
}

fn above(bar: Rect, context: &Context) -> Rect {
    Rect { max: xy(bar.max.x, bar.min.y.max(1.0)), ..context.window }
}
