//! How the puzzle is laid out in the window: as an assembled picture, as scattered tiles, or on a
//! jigsaw's table that can be panned and zoomed.

mod box_picture;
mod card_plans;
mod dock;
mod finish;
mod layout;
mod map;
mod selection;
mod stand;
mod table;
mod viewport;

use super::session::{Happened, Move, Session, TableView};
use crate::geometry::{Point, Rect, xy};
use crate::ui::Context;
use crate::ui::widgets::NoticeArea;
pub use box_picture::{BUTTONS, BoxPicture, Handle};
pub use card_plans::{PreviewGrid, ResultsPlan, StartPlan};
pub use dock::Dock;
pub use finish::{Celebration, Finish};
pub use layout::Layout;
pub use map::Map;
pub use selection::Selection;
use stand::Panel;
pub use stand::frame_width;
pub use table::{Mode, Table};
pub use viewport::Viewport;

pub struct Stage {
    form: Form,
    /// Where the framed picture's centre has been dragged to, in fractions of the window's size.
    /// `None` means the default position.
    centre: Option<Point>,
    /// The pan, zoom and open tray to restore when a `Table` is next created, as when the move that
    /// finished a jigsaw is undone.
    table_view: TableView,
}

pub enum Form {
    Whole { layout: Layout, finish: Option<Finish> },
    Tiles(Layout),
    Table(Box<Table>),
}

impl Stage {
    /// Creates the stage. For a resumed tile puzzle, the picture's position in the window is
    /// recovered from the saved `view`.
    pub fn new(view: TableView, is_resumed: bool, session: &Session, context: &Context) -> Stage {
        let (puzzle, ground) = (session.puzzle(), view.ground);
        let share = |offset: i32, side: i32| offset as f32 / side.max(1) as f32;
        let offset = puzzle.cut().board().centre() - ground.min;
        let centre = (is_resumed && !puzzle.is_jigsaw())
            .then(|| xy(share(offset.x, ground.width()), share(offset.y, ground.height())));
        let layout = stand::lay_out(puzzle, centre, Panel::StartCard, context);
        let form = Form::Whole { layout, finish: None };
        let mut stage = Stage { form, centre, table_view: view };
        stage.lay_out(session, context);
        stage
    }

    pub fn form(&self) -> &Form {
        &self.form
    }

    pub fn table(&self) -> Option<&Table> {
        if let Form::Table(table) = &self.form { Some(table) } else { None }
    }

    pub fn table_mut(&mut self) -> Option<&mut Table> {
        if let Form::Table(table) = &mut self.form { Some(table) } else { None }
    }

    pub fn finish(&self) -> Option<Finish> {
        if let Form::Whole { finish, .. } = self.form { finish } else { None }
    }

    /// The timetable of the finished puzzle's celebration, which may be over by now.
    pub fn celebration(&self) -> Option<Celebration> {
        self.finish()?.celebration
    }

    /// Whether the celebration is running. If so, schedules a wake-up for its end.
    pub fn is_celebrating(&self, context: &Context) -> bool {
        self.celebration().is_some_and(|celebration| context.wait_until(celebration.ends))
    }

    pub fn end_celebration(&mut self) {
        if let Form::Whole { finish, .. } = &mut self.form {
            *finish = None;
        }
    }

    pub fn layout(&self) -> Layout {
        match &self.form {
            Form::Whole { layout, .. } | Form::Tiles(layout) => *layout,
            Form::Table(table) => table.layout(),
        }
    }

    /// Switches to the `Form` that the puzzle's state needs, and fits it to the window.
    pub fn lay_out(&mut self, session: &Session, context: &Context) {
        self.lay_out_with(self.finish(), session, context);
    }

    fn lay_out_with(&mut self, finish: Option<Finish>, session: &Session, context: &Context) {
        let puzzle = session.puzzle();
        if let Form::Table(table) = &mut self.form {
            if session.is_broken() && puzzle.is_jigsaw() {
                return table.lay_out(session, context);
            }
            self.table_view = table.view();
        }
        self.form = if !session.is_broken() {
            let panel = if puzzle.is_finished() { Panel::ResultsCard } else { Panel::StartCard };
            Form::Whole { layout: stand::lay_out(puzzle, self.centre, panel, context), finish }
        } else if puzzle.is_jigsaw() {
            Form::Table(Box::new(Table::new(self.table_view, session, context)))
        } else {
            Form::Tiles(stand::lay_out(puzzle, self.centre, Panel::Tools, context))
        };
    }

    pub fn follow_move(&mut self, happened: &Happened, session: &Session, context: &Context) {
        let (puzzle, board) = (session.puzzle(), self.layout().board(session.puzzle()));
        let finish = happened.has_finished.then(|| Finish::new(board, puzzle, context));
        self.lay_out_with(finish.or(self.finish()), session, context);
        if let Some(table) = self.table_mut() {
            table.follow_move(puzzle);
            if let Some(ground) = happened.scattered_over {
                table.start_again(ground, session);
            }
        }
    }

    pub fn follow_new_cut(&mut self, session: &Session, context: &Context) {
        self.lay_out_with(None, session, context);
        (self.table_view.open_tray, self.table_view.box_ground) = Default::default();
    }

    pub fn drag_picture(&mut self, centre: Point, session: &Session, context: &Context) {
        self.centre =
            Some(xy(centre.x / context.window.width(), centre.y / context.window.height()));
        self.lay_out(session, context);
    }

    /// Returns the move that scatters the pieces over this window.
    pub fn scatter(&self, session: &Session, context: &Context) -> Move {
        let (puzzle, window) = (session.puzzle(), context.window);
        // Always scatter from the assembled picture's layout rather than the current zoom, or the
        // table would grow each time the pieces are scattered.
        let panel = if puzzle.is_jigsaw() { Panel::StartCard } else { Panel::Tools };
        let layout = stand::lay_out(puzzle, self.centre, panel, context);
        let Layout { camera, panel, .. } = layout;
        if puzzle.is_jigsaw() {
            let (room, covered) = Table::room_to_scatter(self.table(), session, context);
            return Move::ScatterJigsaw { view: camera.ground(room), covered };
        }
        let top = layout.board(puzzle).min.y - frame_width(context.theme);
        let area =
            Rect { min: xy(window.min.x, top), max: xy(window.max.x, panel.max.y) }.clipped(window);
        Move::ScatterTiles { area: camera.ground(area), panel: camera.ground(panel) }
    }

    /// Returns the move that spreads a tile puzzle's tiles around the board and the panel.
    pub fn spread(&self, session: &Session, context: &Context) -> Move {
        let (layout, gap) = (self.layout(), context.theme.gap());
        let board = layout.board(session.puzzle()).grown(frame_width(context.theme));
        let obstacles =
            [board, layout.panel].map(|rect| layout.camera.ground(rect.grown(gap / 2.0)));
        Move::SpreadTiles { area: layout.camera.ground(context.window), obstacles }
    }

    /// The view to store with the save. A tile puzzle stores the table area that the whole window
    /// shows, from which `new` recovers the picture's position.
    pub fn view_to_save(&self, session: &Session) -> TableView {
        let Layout { camera, room, .. } = self.layout();
        match self.table() {
            Some(table) => table.view(),
            None if session.puzzle().is_jigsaw() => self.table_view,
            None => TableView { ground: camera.ground(room), ..self.table_view },
        }
    }

    /// Where notices go. They avoid covering an assembled picture if there is room above or beside
    /// it.
    pub fn notice_area(&self, session: &Session, context: &Context) -> NoticeArea {
        match &self.form {
            Form::Whole { layout, .. } => {
                let beside = stand::room_beside(layout.board(session.puzzle()), context);
                NoticeArea { room: beside.unwrap_or(layout.room), at_top: true }
            }
            Form::Tiles(layout) => NoticeArea { room: layout.room, at_top: true },
            Form::Table(table) => {
                NoticeArea { room: table.notice_room(session, context), at_top: false }
            }
        }
    }
}
