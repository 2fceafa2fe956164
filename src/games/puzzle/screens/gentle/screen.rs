//! The `GameScreen` for a gentle jigsaw. The only possible move puts a piece in its correct place.

use rand::RngExt;
use serde_json::Value;

use super::corners::{self, AskToLeave, Corners};
use super::following::HelpTally;
use super::layout::{Buttons, FinishLayout, Layout};
use super::tray::{Release, Tray, Waiting};
use super::view::{self, Landing, PAUSE_BEFORE_GROWING, Scene, View};
use crate::art::photo::Photo;
use crate::games::gentle::{Finale, GentleGame, Gesture, Prompt, Prompter, Suggestion};
use crate::games::puzzle::jobs::Opened;
use crate::games::puzzle::options::{GENTLE_COUNTS, PieceCount, PuzzleOptions};
use crate::games::puzzle::pieces::Camera;
use crate::games::puzzle::rules::{Cut, Piece, Puzzle, Recipe, Style};
use crate::games::puzzle::saves::{PuzzleSave, SavedView};
use crate::games::puzzle::screens::describe::describe;
use crate::games::puzzle::screens::pick::{Pick, Target, empty_places};
use crate::games::puzzle::screens::session::{Move, PuzzlePicture, Session, TableView};
use crate::games::puzzle::screens::speech;
use crate::games::puzzle::settings::MOST_GENTLE_PIECES;
use crate::games::screen::{Accessible, Clicked, Drawn, Focusable, GameScreen, TakesInput};
use crate::geometry::{Point, Rect, xy};
use crate::picture::Source;
use crate::protocol::Sound;
use crate::scene::{Key, Millis, Phase, Pointer, PointerId};
use crate::store::SaveId;
use crate::ui::widgets::{Control, Look, NoticeArea, Page, Painter, table_colour};
use crate::ui::{Context, Payload, Sheet, story};

/// A drop or tap places a piece if it misses the piece's cell by at most this fraction of a cell,
/// or by `Layout::least_reach` if that is more.
const REACH: f32 = 0.35;
/// The pause before a prompt grows by its usual length for each this many pieces.
const PIECES_PER_PAUSE: usize = 36;
/// How long a `Landing` is kept: long enough for its star animation to end.
const LANDING_TIME: Millis = 1500;

pub struct GentlePuzzle {
    session: Session,
    layout: Layout,
    tray: Tray,
    help: Prompter,
    tally: HelpTally,
    corners: Corners,
    has_shown_message: bool,
    landings: Vec<Landing>,
    /// When the finished picture starts to grow. `None` until the last piece is placed.
    finish: Option<Millis>,
    view: View,
}

/// Creates the save for a new jigsaw that has not been scattered yet.
pub fn new_save(picture: Source, photo: &Photo, count: PieceCount, seed: u64) -> PuzzleSave {
    let size = photo.original_size();
    let recipe = Recipe::plain(count.gentle_grid(size), Style::Jigsaw, seed);
    let puzzle = Puzzle::new(recipe, size);
    PuzzleSave { id: SaveId::new(), picture, puzzle, clock: 0, view: SavedView::default() }
}

impl GentlePuzzle {
    pub fn open(
        source: Source,
        opened: Opened,
        options: PuzzleOptions,
        context: &mut Context,
    ) -> GentlePuzzle {
        let photo = Photo::new(opened.picture);
        let usual = Some(context.settings().puzzle().gentle_pieces).filter(|&count| count > 0);
        let count = options.count.unwrap_or(PieceCount::About(usual.unwrap_or(GENTLE_COUNTS[1])));
        let seed = options.seed.unwrap_or_else(|| context.random.random());
        let save = opened.save.unwrap_or_else(|| new_save(source, &photo, count, seed));
        let picture = PuzzlePicture::new(save.picture.clone(), opened.origin, photo);
        GentlePuzzle::new(save, picture, context)
    }

    pub fn new(save: PuzzleSave, picture: PuzzlePicture, context: &mut Context) -> GentlePuzzle {
        let mut session = Session::new(save, picture, context);
        if !session.is_broken() {
            // Gentle play never shows the scattered positions. They matter only if the puzzle is
            // later resumed in ordinary play.
            let view = session.puzzle().cut().board();
            session.apply(&Move::ScatterJigsaw { view, covered: Rect::default() }, context);
        }
        let layout = Layout::new(session.puzzle().cut(), context);
        let patience = session.puzzle().cut().count().div_ceil(PIECES_PER_PAUSE);
        let help = Prompter::new(context.now).slowed(patience as Millis);
        let (tray, tally, corners, has_shown_message, landings, finish, view) = Default::default();
        let mut game = GentlePuzzle {
            session,
            layout,
            tray,
            help,
            tally,
            corners,
            has_shown_message,
            landings,
            finish,
            view,
        };
        game.rearrange(context);
        game.save(context);
        game
    }

    /// Whether this screen can carry on with a saved puzzle.
    pub fn can_play(PuzzleSave { puzzle, view, .. }: &PuzzleSave) -> bool {
        let recipe = puzzle.recipe();
        recipe == Recipe::plain(recipe.grid, Style::Jigsaw, recipe.seed)
            && recipe.grid.count() <= MOST_GENTLE_PIECES
            && puzzle.part().is_all()
            && !(view.mystery || puzzle.is_finished())
    }

    /// Tells the `Prompter`, which times the hints, that the player has just tried something.
    pub fn note_try(&mut self, context: &Context) {
        self.help.note_try(context.now);
    }

    fn cut(&self) -> &Cut {
        self.session.puzzle().cut()
    }

    fn chosen(&self) -> Option<Piece> {
        self.tray.chosen().map(Pick::piece)
    }

    fn cell_of(&self, waiting: Waiting) -> Rect {
        self.tray.cell(waiting, &self.layout, self.cut())
    }

    /// Saves only once a piece is placed, so that an untouched puzzle is never resumed in place of
    /// an older, half-done one.
    fn save(&mut self, context: &mut Context) {
        if self.session.puzzle().placed_count() > 0 {
            let view = TableView { ground: self.session.puzzle().table(), ..TableView::default() };
            self.session.save(view, context);
        }
    }

    fn take(&mut self, piece: Piece, context: &mut Context) {
        self.tray.choose(Some(piece), self.session.puzzle(), &self.layout, context);
        context.narrate(context.words.say("say-chosen"));
    }

    fn place(&mut self, piece: Piece, context: &mut Context) {
        let Some(waiting) = self.tray.find(piece) else { return };
        let from = self.tray.pose(waiting, &self.layout, self.cut(), context);
        self.landings.push(Landing { piece, from, start: context.now });
        let happened = self.session.apply(&Move::home(piece, self.session.puzzle()), context);
        self.tray.refill(self.session.puzzle(), &self.layout, context.now);
        self.tally.note(self.help.prompt());
        self.help.note_right_move(context.now);
        self.save(context);
        if happened.has_finished {
            self.finish = Some(context.now + PAUSE_BEFORE_GROWING);
            self.tally.follow(self.cut().count(), context);
            context.play(Sound::Win);
            context.narrate(context.words.say("say-finished"));
            self.speak_label(context);
        } else {
            context.play(Sound::Chime(self.session.progress().placed() - 1));
            context.narrate(context.words.say("say-right"));
            context.narrate(speech::progress(&self.session, context));
        }
    }

    fn try_elsewhere(&mut self, context: &mut Context) {
        self.help.note_wrong_move(context.now);
        context.narrate(context.words.say("say-elsewhere"));
    }

    fn is_near_home(&self, piece: Piece, at: Point) -> bool {
        let home = self.layout.home(piece, self.cut());
        home.grown((REACH * home.size().shorter_side()).max(self.layout.least_reach)).contains(at)
    }

    /// Chooses or places a piece on the press rather than the release, because many players press
    /// for a long time or slide off.
    fn press(&mut self, id: PointerId, at: Point, context: &mut Context) -> Clicked {
        self.note_try(context);
        let on_board = self.layout.board.contains(at);
        // A hint makes the suggested piece's place glow, which invites a tap. Accept that tap even
        // if the piece has not been chosen.
        let suggested = self.tray.suggested(self.session.puzzle()).map(Waiting::piece);
        let is_glowing = |&piece: &Piece| {
            self.help.prompt() >= Prompt::Glow && self.layout.home(piece, self.cut()).contains(at)
        };
        let nearest = self.tray.all_chosen().find(|&piece| self.is_near_home(piece, at));
        let piece = nearest.or(self.chosen()).or(suggested.filter(is_glowing));
        match (piece, self.tray.piece_at(at, &self.layout, self.cut())) {
            (Some(piece), under)
                if (on_board || under.is_none()) && self.is_near_home(piece, at) =>
            {
                self.place(piece, context)
            }
            (_, Some(piece)) => {
                self.take(piece, context);
                self.tray.grip(piece, id, at);
            }
            (chosen, None) => {
                if chosen.is_some() && on_board {
                    self.try_elsewhere(context);
                }
                return Clicked::Stray;
            }
        }
        Clicked::No
    }

    fn release(&mut self, id: PointerId, is_meant: bool, context: &mut Context) {
        let cut = self.session.puzzle().cut();
        let Some(Release { piece, dragged_to: Some(cell) }) =
            self.tray.let_go(id, &self.layout, cut, context)
        else {
            return;
        };
        // A drag that ends inside the tray is treated as a tap that slid, not as a wrong move.
        if is_meant && !self.layout.is_in_tray(cell.centre()) {
            if self.is_near_home(piece, cell.centre()) {
                self.place(piece, context);
            } else {
                self.try_elsewhere(context);
            }
        }
    }

    /// The finished picture's layout and the time it appeared, or `None` if it has not appeared
    /// yet.
    fn finish(&self, context: &Context) -> Option<(FinishLayout, Millis)> {
        let start = self.finish.filter(|&start| !context.wait_until(start))?;
        Some((self.finish_layout(context), start))
    }

    fn finish_layout(&self, context: &Context) -> FinishLayout {
        if let Buttons::Corners(corners) = self.layout.buttons {
            return FinishLayout::between(corners, self.session.photo().shape(), context);
        }
        let (gallery, picture) = (&context.gallery, self.session.picture().source());
        let title = gallery.own_title(picture, &context.words).unwrap_or_default();
        let label = gallery.label(picture);
        let caption = [&*title, &label.story, &label.credit];
        FinishLayout::new(self.session.photo().shape(), caption, context)
    }

    fn speak_label(&self, context: &mut Context) {
        context.narrate(story::spoken(self.session.picture().source(), context));
    }

    /// The button that opens the picture's story. It appears with the button that leaves, beside it.
    fn story_button(&self, context: &Context) -> Option<Control> {
        let next = self.next_button(context)?.rect;
        let is_wide = context.window.width() >= context.window.height();
        let step = if is_wide { xy(0.0, -1.0) } else { xy(-1.0, 0.0) } * next.width();
        let place = Rect::around(next.centre() + step * 1.05, next.size() * 0.7);
        Some(story::button(self.session.picture().source(), context)?.look(Look::Round).at(place))
    }

    /// What can be focused: the waiting pieces, or `places` once a piece has been chosen.
    fn targets(&self, places: impl Iterator<Item = Piece>) -> Vec<Focusable> {
        if self.chosen().is_none() {
            return self
                .tray
                .waiting()
                .map(|it| Focusable::new(it.piece(), self.cell_of(it)))
                .collect();
        }
        let focusable =
            |place| Focusable::new(Target::Place(place).id(), self.layout.home(place, self.cut()));
        places.map(focusable).collect()
    }

    /// Splits the borrow of `self`, so that `draw` can change the view while reading everything
    /// else.
    fn with_view(&mut self, draw: impl FnOnce(&mut View, Scene)) {
        let GentlePuzzle { session, layout, tray, help, landings, view, .. } = self;
        draw(view, Scene { session, layout, tray, help, landings });
    }
}

impl GameScreen for GentlePuzzle {
    fn save_id(&self) -> SaveId {
        self.session.id()
    }

    fn is_under_way(&self) -> bool {
        self.session.is_broken()
    }

    fn set_active(&mut self, active: bool, context: &mut Context) {
        if self.session.is_active() && !active {
            self.tray.settle();
            self.save(context);
        }
        self.session.set_active(active, context);
    }

    fn rearrange(&mut self, context: &mut Context) {
        self.layout = Layout::new(self.cut(), context);
        self.tray.refill(self.session.puzzle(), &self.layout, context.now);
        self.tray.settle();
        self.landings.clear();
    }

    fn tick(&mut self, context: &mut Context) {
        self.landings.retain(|landing| context.now < landing.start + LANDING_TIME);
    }

    fn take_sheet(&mut self, context: &Context) -> Option<Sheet> {
        let is_due = self.next_button(context).is_some()
            && !std::mem::replace(&mut self.has_shown_message, true);
        story::message_sheet(self.session.picture().source(), context).filter(|_| is_due)
    }

    fn gentle(&self) -> Option<&dyn GentleGame> {
        Some(self)
    }

    fn gentle_mut(&mut self) -> Option<&mut dyn GentleGame> {
        Some(self)
    }
}

impl GentleGame for GentlePuzzle {
    fn prompter(&self) -> &Prompter {
        &self.help
    }

    fn prompter_mut(&mut self) -> &mut Prompter {
        &mut self.help
    }

    fn suggestion(&self, _: &Context) -> Option<Suggestion> {
        let waiting = self.tray.suggested(self.session.puzzle())?;
        let gesture = if self.tray.is_in_hand(waiting) { Gesture::To } else { Gesture::FromThenTo };
        let (from, to) = (self.cell_of(waiting), self.layout.home(waiting.piece(), self.cut()));
        Some(Suggestion { from, to, gesture })
    }

    fn suggestion_in_words(&self, context: &Context) -> Option<String> {
        let piece = self.tray.suggested(self.session.puzzle())?.piece();
        let [piece, place] =
            [Target::Piece(piece), Target::Place(piece)].map(|it| self.name_of(it.id(), context));
        Some(
            context
                .words
                .fill("say-piece-goes", [("piece", piece.into()), ("place", place.into())]),
        )
    }

    fn play_suggestion(&mut self, context: &mut Context) {
        if let Some(waiting) = self.tray.suggested(self.session.puzzle()) {
            self.place(waiting.piece(), context);
        }
    }

    fn finale(&self, context: &Context) -> Option<Finale> {
        let (start, layout) = (self.finish?, self.finish_layout(context));
        Some(Finale { start, made: layout.picture, next_button: layout.next_button })
    }
}

impl TakesInput for GentlePuzzle {
    fn act(&mut self, action: &Payload, _began: Millis, context: &mut Context) {
        if let Some(AskToLeave) = action.get() {
            self.corners.ask_to_leave(context);
        }
    }

    fn pointer(
        &mut self,
        Pointer { id, phase, at }: Pointer,
        _: bool,
        context: &mut Context,
    ) -> Clicked {
        match phase {
            Phase::Press if self.finish.is_some() => self.speak_label(context),
            Phase::Press => return self.press(id, at, context),
            _ => self.tray.drag(id, at, &self.layout, self.session.puzzle().cut(), context),
        }
        if matches!(phase, Phase::Release | Phase::Cancel) {
            self.release(id, phase == Phase::Release, context);
        }
        Clicked::No
    }

    fn key(&mut self, key: Key, context: &mut Context) -> bool {
        let puts_back = key == Key::Escape && self.chosen().is_some();
        if puts_back {
            self.tray.choose(None, self.session.puzzle(), &self.layout, context);
        }
        puts_back
    }

    fn is_holding(&self) -> bool {
        self.tray.waiting().any(Waiting::is_dragged)
    }
}

impl Accessible for GentlePuzzle {
    fn focusables(&self) -> Vec<Focusable> {
        self.targets(empty_places(self.session.puzzle()))
    }

    fn activate(&mut self, id: usize, context: &mut Context) {
        self.note_try(context);
        match Target::of(id) {
            Target::Piece(piece) => self.take(piece, context),
            Target::Place(place) if self.chosen() == Some(place) => self.place(place, context),
            Target::Place(place) => {
                self.tray.rule_out(place);
                self.try_elsewhere(context);
            }
        }
    }

    fn choices(&self) -> Vec<Focusable> {
        self.targets(self.tray.chosen().into_iter().flat_map(Pick::places).copied())
    }

    fn name_of(&self, id: usize, context: &Context) -> String {
        speech::name_of(Target::of(id), self.session.puzzle(), context)
    }

    fn read_out(&self, _around: Option<usize>, context: &Context) -> String {
        speech::read_out(&self.session, context)
    }
}

impl Drawn for GentlePuzzle {
    fn page(&self, context: &Context) -> Page {
        let controls = match self.layout.buttons {
            Buttons::Strip(strip) => self
                .controls(strip, context)
                .into_iter()
                .chain(self.story_button(context))
                .collect(),
            Buttons::Corners(places) if self.finish.is_none() => {
                self.corners.controls(places, context)
            }
            Buttons::Corners(places) => self
                .next_button(context)
                .map(|_| corners::next_buttons(places, context))
                .unwrap_or_default(),
        };
        Page { controls, ..Page::default() }
    }

    fn notice_area(&self, _: &Context) -> NoticeArea {
        NoticeArea { room: self.layout.board, at_top: true }
    }

    fn draw(&mut self, painter: &mut Painter, context: &Context) {
        painter.list.background = table_colour(context.settings().table_colour);
        let finish = self.finish(context);
        self.with_view(|view, scene| match finish {
            Some((layout, start)) => view::draw_finish(painter, &layout, start, scene, context),
            None => view.draw_table(painter, scene, context),
        });
    }

    fn draw_above(&mut self, painter: &mut Painter, context: &Context) {
        if self.finish(context).is_none() {
            self.with_view(|view, scene| view.draw_pieces(painter, scene, context));
        }
    }

    fn describe(&self, context: &Context) -> Value {
        let (puzzle, finish) = (self.session.puzzle(), self.finish(context));
        let shown =
            |(layout, _): (FinishLayout, _)| Camera::showing(self.cut().board(), layout.picture);
        let camera = finish.map_or(self.layout.camera, shown);
        let placed = self.cut().pieces().filter(|&piece| puzzle.is_placed(piece));
        let placed = placed.map(|piece| (piece, camera.rect(self.cut().cell_of(piece))));
        let waiting = self.tray.stacked().into_iter().map(|it| (it.piece(), self.cell_of(it)));
        describe(&self.session, camera, placed.chain(waiting), self.chosen(), context)
    }
}
