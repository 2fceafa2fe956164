//! The puzzle's screen, for tiles and jigsaws alike.

mod actions;
mod brush;
mod camera;
mod dock;
mod drawn;
mod edge_scroll;
mod hand;
mod hold;
mod keys;
mod layers;
mod layout;
mod menus;
mod motion;
mod panel;
mod pointers;
mod progress;
mod view;

use serde_json::{Value, json};

use super::action::{Action, PuzzleAction, Sheet};
use super::clock::Clock;
use super::context::Context;
use super::effect::{Decode, Effect, Write};
use super::game::{GameScreen, Stop};
use super::outcome::Opened;
use super::widgets::{Menu, Page, Painter};
use super::wish::{Count, Wish};
use crate::art::photo::Photo;
use crate::geometry::{Point, Rect, xy};
use crate::picture::{Picture, PictureError, Source};
use crate::puzzle::{Group, Piece, Puzzle, Recipe, Spot, Style};
use crate::scene::{Key, Millis, Pointer, PointerId};
use crate::store::{Origin, PuzzleSave, SaveId, SavedView};
use actions::Solving;
pub use brush::{Brush, Halo};
pub use camera::Camera;
use drawn::Drawn;
use hand::Hand;
use layout::Layout;
use motion::Motion;
use progress::Progress;

/// A change of view, or a Solve, is saved after this long.
const SAVE_DELAY: Millis = 500;

pub struct PuzzleScreen {
    pub id: SaveId,
    pub picture: Source,
    pub photo: Photo,
    origin: Origin,
    asked_for_detail: bool,
    puzzle: Puzzle,
    progress: Progress,
    /// What the next Break will cut.
    choice: Recipe,
    clock: Clock,
    attended: bool,
    save_at: Option<Millis>,

    view: SavedView,
    /// The middle of a whole or tile puzzle once it has been dragged, as shares of the window.
    stands_at: Option<Point>,
    layout: Layout,
    camera: Camera,
    zoomed_at: Option<Millis>,
    tray_scroll: f32,

    hands: Vec<Hand>,
    scrolls_from: Option<Millis>,
    selecting: bool,
    selection: Vec<Group>,
    solving: Option<Solving>,
    /// When Find stops marking the loose pieces.
    beacon: Option<Millis>,
    /// Where the board lay when the last piece went in, and when.
    finished: Option<(Rect, Millis)>,
    motion: Motion,
    table: Drawn,
}

impl PuzzleScreen {
    pub fn new(picture: Source, opened: Opened, wish: Wish, context: &mut Context) -> PuzzleScreen {
        let photo = Photo::new(opened.picture);
        let resumed = opened.save.is_some();
        let save = opened
            .save
            .unwrap_or_else(|| new_puzzle(picture, photo.original_size(), wish, context));
        let (board, ground) = (save.puzzle.cut().board(), save.view.ground);
        let share = |offset: i32, side: i32| offset as f32 / side.max(1) as f32;
        let offset = board.centre() - ground.min;
        let mut screen = PuzzleScreen {
            id: save.id,
            picture: save.picture,
            photo,
            origin: opened.origin,
            asked_for_detail: false,
            progress: Progress::of(&save.puzzle),
            choice: save.puzzle.recipe(),
            clock: Clock::at(save.clock),
            attended: false,
            save_at: None,
            view: save.view,
            stands_at: (resumed && !save.puzzle.is_jigsaw())
                .then(|| xy(share(offset.x, ground.width()), share(offset.y, ground.height()))),
            layout: Layout::default(),
            camera: Camera::showing(board, context.window),
            zoomed_at: None,
            tray_scroll: 0.0,
            hands: Vec::new(),
            scrolls_from: None,
            selecting: false,
            selection: Vec::new(),
            solving: None,
            beacon: None,
            finished: None,
            motion: Motion::default(),
            table: Drawn::default(),
            puzzle: save.puzzle,
        };
        screen.offer_photo(context);
        screen.rearrange(context);
        screen.remember_choice(context);
        if wish.broken {
            screen.scatter(context);
            screen.motion.glides.clear();
        } else if screen.swap_lookalikes() {
            screen.after_move(Some(Vec::new()), context);
        }
        screen
    }

    pub fn add_detail(&mut self, origin: &Origin, result: Result<Picture, PictureError>) {
        match result {
            _ if *origin != self.origin => {}
            Ok(picture) => {
                self.photo = Photo::new(picture);
                self.table.spoil();
            }
            Err(error) => self.asked_for_detail = error != PictureError::Cancelled,
        }
    }

    fn offer_photo(&self, context: &mut Context) {
        let (id, origin, pixels) = (self.id, self.origin.clone(), self.photo.pixels());
        context.effects.push(Effect::Write(Write::Photo { id, origin, pixels }));
    }

    fn resting_spots(&self) -> Vec<Spot> {
        self.puzzle.recipe().grid.pieces().map(|piece| self.resting(piece)).collect()
    }

    fn save(&mut self, context: &mut Context) {
        self.save_at = None;
        if self.progress.broken || self.puzzle.is_finished() {
            let ground = if self.puzzle.is_jigsaw() {
                self.view.ground
            } else {
                self.camera.ground(context.window)
            };
            context.effects.push(Effect::Write(Write::Puzzle(Box::new(PuzzleSave {
                id: self.id,
                picture: self.picture.clone(),
                puzzle: self.puzzle.clone(),
                clock: self.clock.read(context.now),
                view: SavedView { ground, ..self.view },
            }))));
        }
    }

    fn save_soon(&mut self, context: &Context) {
        self.save_at.get_or_insert(context.now + SAVE_DELAY);
    }
}

fn new_puzzle(picture: Source, size: [u32; 2], wish: Wish, context: &Context) -> PuzzleSave {
    let settings = &context.settings;
    let recipe = Recipe {
        grid: wish.count.unwrap_or(Count::About(settings.pieces)).grid(size),
        style: wish.style.unwrap_or(settings.style),
        seed: wish.seed.unwrap_or_else(rand::random),
        rotation: settings.rotation,
    };
    let view = SavedView { grid: recipe.style == Style::Tiles, ..SavedView::default() };
    PuzzleSave { id: SaveId::new(), picture, puzzle: Puzzle::new(recipe, size), clock: 0, view }
}

impl GameScreen for PuzzleScreen {
    fn page(&self, context: &Context) -> Page {
        self.controls(context)
    }

    fn menu<'a>(&'a self, sheet: Sheet, context: &'a Context) -> Option<Menu<'a>> {
        self.sheet(sheet, context)
    }

    fn notice_room(&self, context: &Context) -> (Rect, bool) {
        (self.room_for_notices(context), !self.is_docked())
    }

    fn rearrange(&mut self, context: &mut Context) {
        self.let_go_of(|_| true, context);
        self.lay_out(context);
        self.scroll_tray(0.0);
        self.motion = Motion { seen: self.resting_spots(), ..Motion::default() };
        self.table.spoil();
    }

    fn attend(&mut self, attended: bool, context: &mut Context) {
        if std::mem::replace(&mut self.attended, attended) && !attended {
            self.let_go_of(|_| true, context);
            self.solving = None;
            self.save(context);
        }
        self.clock.run(attended && self.progress.broken, context.now);
    }

    fn interrupt(&mut self, _: &mut Context) -> bool {
        self.solving.take().is_some()
    }

    fn pointer(&mut self, pointer: Pointer, context: &mut Context) {
        self.handle_pointer(pointer, context);
    }

    fn wheel(&mut self, at: Point, steps: f32, context: &mut Context) {
        if self.is_on_shelf(at) {
            self.scroll_tray(-steps * context.theme.row());
        } else {
            self.zoom_and_save(1.2f64.powf(steps.into()), at, context);
        }
    }

    fn key(&mut self, key: Key, context: &mut Context) -> bool {
        self.carry_by_keys(key, context)
    }

    fn is_holding(&self) -> bool {
        self.hands.iter().any(|hand| hand.hold().is_some()) && self.solving.is_none()
    }

    fn is_carrying(&self) -> bool {
        self.hands.iter().any(|hand| hand.id == PointerId::Keys)
    }

    fn shortcut(&self, key: Key) -> Option<Action> {
        use PuzzleAction as Do;
        Some(match key {
            Key::Undo => Do::Undo.into(),
            Key::Redo => Do::Redo.into(),
            Key::Char('b') => Do::Break.into(),
            Key::Char('g') => Do::Grid.into(),
            Key::Char('h') => Do::Hint.into(),
            Key::Char('e') => Do::Edges.into(),
            Key::Char('t') => Do::Tidy.into(),
            Key::Char('c') => Do::Colours.into(),
            Key::Char('f') => Do::Find.into(),
            _ if key.zooms_in() => Do::ZoomIn.into(),
            _ if key.zooms_out() => Do::ZoomOut.into(),
            Key::Char('0') => Do::Fit.into(),
            Key::Char('p') => Sheet::Paused.into(),
            _ => return None,
        })
    }

    fn stops(&self, _: &Context) -> Vec<Stop> {
        if !self.progress.broken {
            return Vec::new();
        }
        let movable = self.puzzle.stack().into_iter().filter(|&group| !self.puzzle.is_fixed(group));
        movable
            .map(|group| (group, self.cell_rect(group)))
            .chain(self.slots())
            .map(|(id, rect)| Stop { id, rect, lane: rect })
            .collect()
    }

    fn reveal(&mut self, group: usize, _: &mut Context) {
        match (self.slots().into_iter().find(|&(other, _)| other == group), self.layout.dock) {
            (Some((_, slot)), Some(dock)) => self.scroll_tray(-slot.shift_into(dock.shelf).y),
            _ => self.bring_into_view(self.puzzle.bounds(group)),
        }
    }

    fn activate(&mut self, group: usize, context: &mut Context) {
        self.take_by_keys(group, context);
    }

    fn tick(&mut self, context: &mut Context) {
        self.solve_on(context);
        self.scroll_at_edges(context);
        let beacon_ended = self.beacon.take_if(|until| *until <= context.now).is_some();
        if self.motion.tick(context.now) || beacon_ended {
            self.table.spoil();
        }
        if self.save_at.is_some_and(|time| time <= context.now) {
            self.save(context);
        }
        self.beacon.into_iter().chain(self.save_at).for_each(|time| context.wake_at(time));
        if self.is_docked()
            && self.photo.lacks_detail(self.board().size())
            && !std::mem::replace(&mut self.asked_for_detail, true)
        {
            context.effects.push(Effect::Decode(Decode::Detail(self.origin.clone())));
        }
    }

    fn draw(&mut self, painter: &mut Painter, context: &Context) {
        self.draw_beneath(painter, context);
    }

    fn draw_above(&mut self, painter: &mut Painter, context: &Context) {
        self.draw_on_top(painter, context);
    }

    fn describe(&self, context: &Context) -> Value {
        let (arrangement, grid) = (self.puzzle.arrangement(), self.puzzle.recipe().grid);
        let describe = |&piece: &Piece| {
            let (column, row) = grid.column_and_row(piece);
            let (rect, group) =
                (context.describe(self.cell_rect(piece)), arrangement.group_of(piece));
            json!({
                "column": column,
                "row": row,
                "rect": rect,
                "placed": self.puzzle.is_placed(piece),
                "group": group,
                "turns": arrangement.spot(piece).turns,
            })
        };
        let pieces: Vec<Value> = self
            .puzzle
            .stack()
            .into_iter()
            .flat_map(|group| arrangement.members(group))
            .map(describe)
            .collect();
        let picture = match &self.picture {
            Source::File(path) => path.display().to_string(),
            built_in => built_in.name(),
        };
        json!({
            "finished": self.puzzle.is_finished(),
            "picture": picture,
            "board": context.describe(self.board()),
            "broken": self.progress.broken,
            "pieces": pieces,
        })
    }
}
