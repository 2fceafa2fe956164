//! The `GameScreen` for an ordinary puzzle. It routes input to the open subscreen, or else to the
//! puzzle's pointer handling and commands.

use rand::RngExt;
use serde_json::Value;

use super::action::{self, PuzzleAction, SubscreenKind};
use super::auto_solve::AutoSolve;
use super::describe::describe;
use super::hands::Hands;
use super::hint::{self, Step};
use super::lesson::Lesson;
use super::pick::{Pick, Target};
use super::playfield::Playfield;
use super::session::{Move, PuzzlePicture};
use super::stage::{Layout, Mode};
use super::subscreen::Subscreen;
use super::tools::LitTools;
use super::view::{self, View};
use super::{commands, menus, panel, speech};
use crate::art::photo::Photo;
use crate::games::puzzle::jobs::{Opened, PuzzleNews};
use crate::games::puzzle::options::{PieceCount, PuzzleOptions};
use crate::games::puzzle::rules::{Group, Piece, Puzzle, Recipe, Style};
use crate::games::puzzle::saves::{PuzzleSave, SavedView};
use crate::games::screen::{
    AFTER_PLAYING_ITSELF, Accessible, Clicked, Drawn, Focusable, GameScreen, TakesInput,
};
use crate::geometry::Point;
use crate::picture::Source;
use crate::protocol::Answer;
use crate::scene::{Key, Millis, Pointer};
use crate::store::SaveId;
use crate::ui::typing::Typing;
use crate::ui::widgets::{Control, Menu, NoticeArea, Page, Painter};
use crate::ui::{Action, Context, Payload, Sheet, story};
use crate::words::sentences;

/// The zoom factor for one step of the mouse wheel.
const WHEEL_ZOOM: f64 = 1.2;

/// Switch scanning offers this many pieces at a time.
const PIECES_OFFERED: usize = 4;

pub struct PuzzleScreen {
    field: Playfield,
    hands: Hands,
    lesson: Lesson,
    solve: Option<AutoSolve>,
    subscreen: Option<Subscreen>,
    /// Whether a gift's message is to open once the puzzle has been finished and celebrated.
    is_message_due: bool,
    view: View,
}

impl PuzzleScreen {
    pub fn new(
        source: Source,
        opened: Opened,
        options: PuzzleOptions,
        context: &mut Context,
    ) -> PuzzleScreen {
        let (photo, is_resumed) = (Photo::new(opened.picture), opened.save.is_some());
        let save = opened
            .save
            .unwrap_or_else(|| new_save(source, photo.original_size(), options, context));
        let picture = PuzzlePicture::new(save.picture.clone(), opened.origin, photo);
        let mut field = Playfield::new(save, is_resumed, picture, context);
        if options.broken {
            field.scatter(context);
            field.skip_glides();
        } else {
            field.swap_lookalikes(context);
        }
        PuzzleScreen {
            field,
            hands: Hands::default(),
            lesson: Lesson::default(),
            solve: None,
            subscreen: None,
            is_message_due: false,
            view: View::default(),
        }
    }

    fn lit(&self) -> LitTools {
        let table = self.field.table();
        LitTools {
            solve: self.solve.is_some(),
            select: table.is_some_and(|table| table.mode() == Mode::Select),
            gather: table.is_some_and(|table| table.mode() == Mode::Gather),
            trays: table.is_some_and(|table| table.dock().open_tray().is_some()),
        }
    }

    fn give_pointing_hint(&mut self, context: &mut Context) {
        match hint::next_step(self.field.pointed(), self.hands.piece(), self.field.puzzle()) {
            Some(Step::Point(pointed)) => self.field.point(pointed, context),
            Some(Step::Place(piece)) => {
                self.hands.let_go(&mut self.field, context);
                // Dropping the piece may already have snapped it into place.
                if !self.field.puzzle().is_placed(piece) {
                    context.notices.dismiss();
                    self.field.apply(Move::HintFor(piece), context);
                }
            }
            None => {}
        }
    }
}

fn new_save(
    picture: Source,
    size: [u32; 2],
    options: PuzzleOptions,
    context: &mut Context,
) -> PuzzleSave {
    let seed = options.seed.unwrap_or_else(|| context.random.random());
    let settings = context.settings();
    let count = options.count.unwrap_or(PieceCount::About(settings.puzzle().pieces));
    let recipe = Recipe {
        grid: count.grid(size),
        style: options.style.unwrap_or(settings.puzzle().style),
        cut: options.cut.unwrap_or(settings.puzzle().cut),
        seed,
        rotation: settings.puzzle().rotation,
        exact: None,
    }
    .asking_for(count.asked());
    let view = SavedView {
        grid: recipe.style == Style::Tiles,
        mystery: options.mystery,
        ..SavedView::default()
    };
    PuzzleSave { id: SaveId::new(), picture, puzzle: Puzzle::new(recipe, size), clock: 0, view }
}

impl GameScreen for PuzzleScreen {
    fn save_id(&self) -> SaveId {
        self.field.session().id()
    }

    fn is_under_way(&self) -> bool {
        self.field.session().is_broken()
    }

    fn set_active(&mut self, active: bool, context: &mut Context) {
        if !active {
            self.hands.let_go(&mut self.field, context);
            self.solve = None;
        }
        self.field.set_active(active, context);
    }

    fn rearrange(&mut self, context: &mut Context) {
        self.hands.let_go(&mut self.field, context);
        self.field.rearrange(context);
        if let Some(subscreen) = &mut self.subscreen {
            subscreen.lay_out(&self.field, context);
        }
    }

    fn receive(
        &mut self,
        answer: Box<dyn Answer>,
        context: &mut Context,
    ) -> Option<Box<dyn Answer>> {
        match answer.take() {
            Ok(PuzzleNews::Detail { origin, result }) => self.field.receive_detail(&origin, result),
            Ok(_) => {}
            Err(answer) => match answer.take() {
                Ok(ranked) => self.field.receive_standing(ranked, context),
                Err(answer) => return Some(answer),
            },
        }
        None
    }

    fn tick(&mut self, context: &mut Context) {
        if let Some(solve) = &mut self.solve {
            solve.tick(&mut self.field, context);
            self.solve.take_if(|_| !self.field.session().is_broken());
        }
        self.hands.tick(&mut self.field, context);
        self.field.tick(context);
        self.lesson.tick(&self.field, context);
        if let Some(camera) = self.subscreen.as_ref().and_then(Subscreen::camera) {
            self.field
                .ask_for_detail(camera.pixels(self.field.puzzle().cut().board().size()), context);
        }
    }

    fn take_sheet(&mut self, context: &Context) -> Option<Sheet> {
        self.is_message_due |= self.is_under_way();
        let is_over =
            self.field.puzzle().is_finished() && !self.field.stage().is_celebrating(context);
        let is_due = is_over && std::mem::take(&mut self.is_message_due);
        story::message_sheet(self.field.session().picture().source(), context).filter(|_| is_due)
    }

    fn interrupt(&mut self, _: &mut Context) -> bool {
        self.lesson.stop();
        self.solve.take().is_some()
    }

    fn busy_until(&self, context: &Context) -> Option<Millis> {
        let celebration = self.field.stage().celebration().map(|it| it.ends);
        self.solve.as_ref().map(|_| context.now + AFTER_PLAYING_ITSELF).or(celebration)
    }
}

impl TakesInput for PuzzleScreen {
    fn act(&mut self, action: &Payload, _began: Millis, context: &mut Context) {
        let Some(action) = action.get::<PuzzleAction>() else { return };
        if action == PuzzleAction::Hint && context.settings().puzzle().pointing_hints {
            return self.give_pointing_hint(context);
        }
        if !action.only_moves_view() {
            self.hands.let_go(&mut self.field, context);
        }
        if let PuzzleAction::Subscreen(action) = action {
            self.subscreen.take_if(|subscreen| !subscreen.act(action, &mut self.field, context));
            return;
        }
        self.subscreen = match action {
            PuzzleAction::Open(kind) => Subscreen::open(kind, &self.field, context),
            _ => None,
        };
        commands::run(action, &mut self.field, context);
        if !self.is_under_way() {
            self.solve = None;
        } else if action == PuzzleAction::Solve {
            self.solve = Some(AutoSolve::new(self.field.puzzle(), context.now));
        }
    }

    /// Always returns `Clicked::No`, so that two quick taps on a piece turn it twice instead of
    /// counting as a double click.
    fn pointer(&mut self, pointer: Pointer, _is_double: bool, context: &mut Context) -> Clicked {
        match &mut self.subscreen {
            Some(subscreen) => subscreen.pointer(pointer, context),
            None => self.hands.pointer(pointer, &mut self.field, context),
        }
        Clicked::No
    }

    fn wheel(&mut self, at: Point, steps: f32, context: &mut Context) {
        self.lesson.stop();
        let factor = WHEEL_ZOOM.powf(steps.into());
        let is_on_board = self.field.layout().board(self.field.puzzle()).contains(at);
        if self.subscreen.is_none()
            && steps > 0.0
            && is_on_board
            && self.field.puzzle().is_finished()
        {
            self.hands.let_go(&mut self.field, context);
            self.subscreen = Subscreen::open(SubscreenKind::Closeup, &self.field, context);
        }
        if let Some(subscreen) = &mut self.subscreen {
            return subscreen.zoom_by(factor, at, context);
        }
        let picture = self.field.table_mut().and_then(|table| table.box_picture_mut());
        if let Some(picture) = picture.filter(|picture| picture.rect().contains(at)) {
            picture.zoom_by(factor, at);
            return self.field.save_soon(context);
        }
        match self.field.table_mut() {
            Some(table) if table.dock().is_on_shelf(at) => {
                table.dock_mut().scroll_by(-steps * context.theme.row())
            }
            _ => self.field.zoom_by(factor, at, context),
        }
    }

    fn slide(&mut self, at: Point, by: Point, context: &mut Context) {
        self.lesson.stop();
        match (&mut self.subscreen, self.field.table_mut()) {
            (Some(Subscreen::Closeup(closeup)), _) => closeup.slide(by),
            (None, Some(table)) => table.slide(at, by),
            _ => {}
        }
        self.field.save_soon(context);
    }

    fn key(&mut self, key: Key, context: &mut Context) -> bool {
        match &mut self.subscreen {
            Some(subscreen) => subscreen.arrow(key),
            None if key == Key::Escape && self.field.stage().is_celebrating(context) => {
                self.field.end_celebration();
                true
            }
            None => self.hands.key(key, &mut self.field, context),
        }
    }

    fn shortcut(&self, key: Key) -> Option<Action> {
        if self.subscreen.is_some() {
            Subscreen::shortcut(key)
        } else {
            action::shortcut(key, self.field.session())
        }
    }

    fn typing(&self) -> Option<&Typing> {
        self.subscreen.as_ref()?.typing()
    }

    fn is_holding(&self) -> bool {
        self.hands.holds().next().is_some()
            && self.solve.is_none()
            && !self.hands.may_move_controls()
    }

    fn is_carrying(&self) -> bool {
        self.hands.keys_are_carrying()
    }
}

impl Accessible for PuzzleScreen {
    fn focusables(&self) -> Vec<Focusable> {
        if !self.is_under_way() || self.subscreen.is_some() {
            return Vec::new();
        }
        let (puzzle, layout) = (self.field.puzzle(), self.field.layout());
        let movable = puzzle.stack().into_iter().filter(|&group| !puzzle.is_fixed(group));
        let slots = self
            .field
            .table()
            .into_iter()
            .flat_map(|table| table.dock().slots(self.field.session().progress()));
        let on_table = movable.map(|group| Focusable::new(group, layout.cell_rect(puzzle, group)));
        on_table.chain(slots.map(|slot| Focusable::new(slot.group, slot.rect))).collect()
    }

    fn reveal(&mut self, id: usize) {
        match Target::of(id) {
            Target::Piece(group) => self.field.reveal(group),
            Target::Place(place) => {
                self.field.bring_into_view(self.field.puzzle().cut().bounds_of(place))
            }
        }
    }

    fn activate(&mut self, group: Group, context: &mut Context) {
        self.hands.take_by_keys(group, &mut self.field, context);
    }

    fn choices(&self) -> Vec<Focusable> {
        let (puzzle, camera) = (self.field.puzzle(), self.field.layout().camera);
        if let Some(pick) = self.hands.chosen() {
            let rect = |place: Piece| camera.rect(puzzle.cut().cell_of(place));
            let place = |&place: &Piece| Focusable::new(Target::Place(place).id(), rect(place));
            return pick.places().iter().map(place).collect();
        }
        let top_first = self.focusables().into_iter().rev().filter(|it| !puzzle.is_placed(it.id));
        let mut pieces: Vec<Focusable> = top_first.take(PIECES_OFFERED).collect();
        pieces.sort_by(|a, b| a.rect.min.x.total_cmp(&b.rect.min.x));
        pieces
    }

    fn choose(&mut self, id: usize, context: &mut Context) {
        match Target::of(id) {
            Target::Piece(piece) => self.hands.choose_piece(piece, &self.field, context),
            Target::Place(place) => self.hands.choose_place(place, &mut self.field, context),
        }
    }

    fn name_of(&self, id: usize, context: &Context) -> String {
        speech::name_of(Target::of(id), self.field.puzzle(), context)
    }

    fn read_out(&self, _around: Option<usize>, context: &Context) -> String {
        if self.field.puzzle().is_finished() {
            let summary = self.field.ending(context).summary(self.field.session(), context);
            return sentences(summary.lines().map(String::from));
        }
        speech::read_out(self.field.session(), context)
    }
}

impl Drawn for PuzzleScreen {
    fn page(&self, context: &Context) -> Page {
        match &self.subscreen {
            Some(subscreen) => subscreen.page(context),
            None => panel::page(&self.field, self.lit(), context),
        }
    }

    fn more_menu<'a>(&'a self, common: Vec<Control>, context: &'a Context) -> Option<Menu<'a>> {
        Some(menus::more(&self.field, common, context))
    }

    fn menu<'a>(&'a self, menu: &Payload, context: &'a Context) -> Option<Menu<'a>> {
        Some(menus::menu(menu.get()?, &self.field, self.lit(), context))
    }

    fn notice_area(&self, context: &Context) -> NoticeArea {
        match &self.subscreen {
            Some(subscreen) => NoticeArea { room: subscreen.room(context), at_top: false },
            None => self.field.stage().notice_area(self.field.session(), context),
        }
    }

    fn draw(&mut self, painter: &mut Painter, context: &Context) {
        match &self.subscreen {
            Some(subscreen) => subscreen.draw(painter, &mut self.view, &self.field, context),
            None => self.view.draw(painter, &self.field, &self.hands, context),
        }
    }

    fn draw_on_controls(&self, painter: &mut Painter, context: &Context) {
        if self.subscreen.is_none() && self.field.table().is_some() {
            view::rim::draw(painter, self.field.session(), self.lit(), context);
        }
        if let Some(scene) = self.lesson.scene() {
            view::lesson::draw(painter, scene, &self.field, context);
        }
    }

    fn draw_above(&mut self, painter: &mut Painter, context: &Context) {
        if self.subscreen.is_none() {
            self.view.draw_above(painter, &self.field, &self.hands, context);
        }
    }

    fn describe(&self, context: &Context) -> Value {
        let (puzzle, layout) = (self.field.puzzle(), self.field.layout());
        let camera = self.subscreen.as_ref().and_then(Subscreen::camera).unwrap_or(layout.camera);
        let layout = Layout { camera, ..layout };
        let members = |group: Group| puzzle.arrangement().members(group);
        let pieces = puzzle.stack().into_iter().flat_map(members);
        let shown = pieces.map(|&piece| (piece, layout.cell_rect(puzzle, piece)));
        let chosen = self.hands.chosen().map(Pick::piece);
        let mut description = describe(self.field.session(), layout.camera, shown, chosen, context);
        if puzzle.is_finished() && self.subscreen.is_none() {
            let summary = self.field.ending(context).summary(self.field.session(), context);
            description["message"] = summary.into();
        }
        description["carried"] =
            self.hands.carried_by_keys(&self.field).map(|cell| context.describe(cell)).into();
        description["hint"] = self
            .field
            .pointed()
            .map(|it| serde_json::json!({ "piece": it.piece, "place": it.shows_place }))
            .into();
        description["lesson"] = self.lesson.scene().map(|scene| scene.name()).into();
        let floating = self.field.table().and_then(|table| table.box_picture());
        description["box"] = floating
            .map(|it| serde_json::json!({ "rect": context.describe(it.rect()), "picture": context.describe(it.board()) }))
            .into();
        description
    }
}
