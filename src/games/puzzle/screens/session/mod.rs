//! A puzzle being played: its moves, its clock and its saves. It knows nothing of the window.

mod kept_work;
mod moves;
mod picture;
mod progress;
mod trays;

use crate::art::photo::Photo;
use crate::games::puzzle::rules::{Grid, Group, Part, Puzzle, Recipe, Style};
use crate::games::puzzle::saves::{DeletePuzzle, PuzzleSave, SavedView};
use crate::geometry::TableRect;
use crate::scene::Millis;
use crate::store::{Entry, SaveId};
use crate::ui::Context;
use crate::ui::clock::Clock;
use kept_work::{KeptWork, Save, State};
pub use moves::{Happened, Move, SortTarget, Sorting};
pub use picture::PuzzlePicture;
pub use progress::Progress;
pub use trays::{FEWEST_TRAYS, MOST_TRAYS, Trays};

/// Minor changes, such as a pan or a zoom, are saved after this delay instead of at once.
const SAVE_DELAY: Millis = 500;

/// Break (scatter again) and Solve ask for no confirmation if at most this many pieces are placed,
/// joined or in trays, because so few are quickly redone.
const LITTLE_WORK: usize = 10;

pub struct Session {
    id: SaveId,
    picture: PuzzlePicture,
    puzzle: Puzzle,
    progress: Progress,
    revision: u64,
    /// How the picture will be cut when the pieces are next scattered. This may differ from the
    /// current puzzle's recipe.
    choice: Recipe,
    chosen_part: Part,
    trays: Trays,
    hints: usize,
    guides: Guides,
    clock: Clock,
    is_active: bool,
    save_at: Option<Millis>,
    kept_work: KeptWork,
    /// The furthest milestone that has been written to the kiosk's logbook.
    logged: Milestone,
}

#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Milestone {
    Nothing,
    FirstPiece,
    End,
}

impl Milestone {
    fn by(puzzle: &Puzzle, progress: &Progress) -> Milestone {
        match progress.is_broken() {
            true if progress.placed() + progress.joins() > 0 => Milestone::FirstPiece,
            false if puzzle.is_finished() => Milestone::End,
            _ => Milestone::Nothing,
        }
    }
}

/// The options that control how much help the board gives.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Guides {
    pub grid: bool,
    /// Shows a faint copy of the picture on the board.
    pub ghost: bool,
    /// Hides the reference picture everywhere until the puzzle is finished.
    pub mystery: bool,
}

/// The part of a jigsaw's view that is saved with it.
#[derive(Clone, Copy, Debug, Default)]
pub struct TableView {
    pub ground: TableRect,
    pub box_ground: TableRect,
    pub open_tray: Option<u8>,
}

impl Session {
    pub fn new(save: PuzzleSave, mut picture: PuzzlePicture, context: &mut Context) -> Session {
        picture.crop_to(save.puzzle.part());
        picture.offer_to_store(save.id, context);
        let progress = Progress::of(&save.puzzle);
        Session {
            id: save.id,
            picture,
            logged: Milestone::by(&save.puzzle, &progress),
            trays: Trays::new(save.view.tray_names, progress.trays_used()),
            progress,
            hints: save.view.hints,
            chosen_part: save.puzzle.part().clone(),
            revision: 0,
            choice: save.puzzle.recipe(),
            guides: Guides {
                grid: save.view.grid,
                ghost: save.view.ghost,
                mystery: save.view.mystery,
            },
            clock: Clock::at(save.clock),
            is_active: false,
            save_at: None,
            kept_work: KeptWork::default(),
            puzzle: save.puzzle,
        }
    }

    pub fn id(&self) -> SaveId {
        self.id
    }

    pub fn picture(&self) -> &PuzzlePicture {
        &self.picture
    }

    pub fn picture_mut(&mut self) -> &mut PuzzlePicture {
        &mut self.picture
    }

    pub fn photo(&self) -> &Photo {
        self.picture.photo()
    }

    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    pub fn progress(&self) -> &Progress {
        &self.progress
    }

    pub fn is_broken(&self) -> bool {
        self.progress.is_broken()
    }

    /// A counter that increases whenever the puzzle may have changed.
    pub fn revision(&self) -> u64 {
        self.revision
    }

    pub fn clock(&self) -> Clock {
        self.clock
    }

    pub fn guides(&self) -> Guides {
        self.guides
    }

    /// The guides to draw. Strict play hides the grid and the faint picture (`ghost`), and a
    /// mystery puzzle hides the faint picture.
    pub fn shown_guides(&self, context: &Context) -> Guides {
        let (Guides { grid, ghost, mystery }, is_strict) = (self.guides, self.is_strict(context));
        Guides { grid: grid && !is_strict, ghost: ghost && !is_strict && !mystery, mystery }
    }

    /// Whether strict play applies: jigsaw pieces snap only to their neighbours, not to the board.
    pub fn is_strict(&self, context: &Context) -> bool {
        context.settings().puzzle().strict && self.puzzle.is_jigsaw()
    }

    pub fn title(&self, context: &Context) -> String {
        match self.guides.mystery {
            true => context.words.say("mystery"),
            false => context.gallery.title(self.picture.source(), &context.words),
        }
    }

    /// How many hints have placed a piece since the pieces were last scattered.
    pub fn hints(&self) -> usize {
        self.hints
    }

    pub fn trays(&self) -> &Trays {
        &self.trays
    }

    pub fn trays_mut(&mut self) -> &mut Trays {
        &mut self.trays
    }

    pub fn set_guides(&mut self, guides: Guides) {
        self.guides = guides;
    }

    pub fn is_active(&self) -> bool {
        self.is_active
    }

    pub fn set_active(&mut self, is_active: bool, context: &Context) {
        self.is_active = is_active;
        self.clock.run(is_active && self.is_broken(), context);
    }

    pub fn apply(&mut self, step: &Move, context: &mut Context) -> Happened {
        let (now, was_edges_only) = (context.now, self.puzzle.edges_only());
        let state_before = State::of(&self.puzzle, &self.progress);
        let mut happened = step.make(&mut self.puzzle, self.picture.photo(), self.clock.read(now));
        let before = std::mem::replace(&mut self.progress, Progress::of(&self.puzzle));
        self.choose_save(step, state_before, context);
        self.revision += 1;
        self.clock.run(self.is_active && self.is_broken(), context);
        self.guides.mystery &= !self.puzzle.is_finished();
        match step {
            Move::Hint | Move::HintFor(_) => self.hints = self.hints.saturating_add(1),
            Move::ScatterJigsaw { .. } | Move::ScatterTiles { .. } => self.hints = 0,
            _ => {}
        }
        happened.has_ended_edges_only = was_edges_only && !self.puzzle.edges_only();
        if step.goes_forward() {
            let after = &self.progress;
            // A tile that is lifted from its correct place and dropped back counts as newly placed.
            let was_dropped = |piece| matches!(*step, Move::DropTile { tile, .. } if tile == piece);
            let has_landed = |&piece: &usize| {
                after.is_placed(piece) && (!before.is_placed(piece) || was_dropped(piece))
            };
            happened.landed = self.puzzle.cut().pieces().filter(has_landed).collect();
            happened.has_joined = after.joins() > before.joins();
            happened.has_finished = before.is_broken() && !after.is_broken();
            happened.has_closed_frame =
                after.is_frame_done() && !before.is_frame_done() && self.puzzle.is_jigsaw();
            happened.has_run_out = before.loose() > 0 && after.loose() == 0;
        }
        happened
    }

    fn choose_save(&mut self, step: &Move, before: State, context: &mut Context) {
        let after = State::of(&self.puzzle, &self.progress);
        match self.kept_work.follow(self.id, step, [before, after], context) {
            Save::Same => {}
            Save::New => self.move_to_new_save(context),
            Save::Earlier(id) => context.save(DeletePuzzle(std::mem::replace(&mut self.id, id))),
        }
    }

    /// Brings groups to the top of the stack. This is not a move, so Undo ignores it.
    pub fn raise(&mut self, groups: &[Group]) {
        for &group in groups {
            self.puzzle.raise(group);
        }
        self.revision += 1;
    }

    pub fn choice(&self) -> Recipe {
        self.choice
    }

    /// Sets how the picture will be cut when the pieces are next scattered. The style, cut and
    /// rotation also become the defaults for new puzzles.
    pub fn choose(&mut self, choice: Recipe, context: &mut Context) {
        let is_same = choice == self.puzzle.recipe() && self.chosen_part == *self.puzzle.part();
        self.choice = if is_same { choice } else { self.with_count_asked_for(choice, context) };
        context.change_settings(|settings| {
            let settings = settings.puzzle_mut();
            (settings.style, settings.cut, settings.rotation) =
                (choice.style, choice.cut, choice.rotation)
        });
    }

    /// Gives `choice` the piece count that its grid was chosen for, which an irregular cut can meet
    /// exactly. A cut along an outline cannot.
    fn with_count_asked_for(&self, choice: Recipe, context: &Context) -> Recipe {
        let settings = context.settings().puzzle();
        let offered = settings.piece_counts.iter().copied();
        let mut counts = choice.exact.into_iter().chain([settings.pieces]).chain(offered);
        let asked = counts.find(|&count| self.grid_of_about(count) == choice.grid);
        choice.asking_for(asked.filter(|_| self.chosen_part.outline().is_empty()))
    }

    pub fn chosen_part(&self) -> &Part {
        &self.chosen_part
    }

    /// Chooses the part of the picture to cut. The requested piece count is kept, and the grid is
    /// recomputed for the new shape.
    pub fn choose_part(&mut self, part: Part, context: &Context) {
        if part != self.chosen_part {
            let count = self
                .choice
                .exact
                .or(self.offered_count(context))
                .unwrap_or(self.choice.grid.count());
            self.chosen_part = part;
            self.choice.grid = self.grid_of_about(count);
        }
    }

    /// A grid of about `count` pieces that suits the chosen part of the picture.
    pub fn grid_of_about(&self, count: usize) -> Grid {
        Grid::about(count, self.chosen_part.size_in(self.picture.whole().original_size()))
    }

    /// The piece count in the settings' list that gives the chosen grid, if there is one.
    pub fn offered_count(&self, context: &Context) -> Option<usize> {
        let mut counts = context.settings().puzzle().piece_counts.iter().copied();
        counts.find(|&count| self.grid_of_about(count) == self.choice.grid)
    }

    /// Whether there is enough progress that Break (scatter again) and Solve should ask for
    /// confirmation.
    pub fn has_work_to_lose(&self) -> bool {
        self.is_broken() && self.progress.fitted() + self.progress.groups_in_trays() > LITTLE_WORK
    }

    pub fn wants_new_cut(&self) -> bool {
        self.choice != self.puzzle.recipe() || self.chosen_part != *self.puzzle.part()
    }

    /// Cuts the picture again with the chosen recipe and part. The new puzzle starts assembled, and
    /// gets a save of its own.
    pub fn cut_afresh(&mut self, context: &mut Context) {
        let (size, part) = (self.picture.whole().original_size(), self.chosen_part.clone());
        self.picture.crop_to(&part);
        self.puzzle = Puzzle::of_part(self.choice, size, part);
        self.trays = Trays::new(Vec::new(), 0);
        self.progress = Progress::of(&self.puzzle);
        self.revision += 1;
        (self.clock, self.logged) = (Clock::default(), Milestone::Nothing);
        self.guides.grid = self.choice.style == Style::Tiles;
        self.start_new_save(context);
    }

    /// Continues in a new save. The old save stays as it was last written.
    pub fn start_new_save(&mut self, context: &mut Context) {
        self.kept_work = KeptWork::default();
        self.move_to_new_save(context);
    }

    fn move_to_new_save(&mut self, context: &mut Context) {
        self.id = SaveId::new();
        self.picture.offer_to_store(self.id, context);
    }

    /// Saves the puzzle, unless it has never been scattered and so is not worth keeping.
    pub fn save(&mut self, view: TableView, context: &mut Context) {
        self.save_at = None;
        self.log(context);
        if self.is_broken() || self.puzzle.is_finished() {
            let Guides { grid, ghost, mystery } = self.guides;
            let save = PuzzleSave {
                id: self.id,
                picture: self.picture.source().clone(),
                puzzle: self.puzzle.clone(),
                clock: self.clock.read(context.now),
                view: SavedView {
                    ground: view.ground,
                    box_ground: view.box_ground,
                    tray: view.open_tray,
                    grid,
                    ghost,
                    tray_names: self.trays.names().to_vec(),
                    mystery,
                    hints: self.hints,
                },
            };
            context.save(save);
        }
        if self.is_broken() && !self.puzzle.is_finished() {
            self.picture.keep_decoded(context);
        }
    }

    /// Logs the start and the end of a game, once each. Progress made by Solve is not logged, and
    /// Undo removes no entry. Scattering a finished puzzle again counts as a new game.
    fn log(&mut self, context: &mut Context) {
        let reached = Milestone::by(&self.puzzle, &self.progress);
        for (step, entry) in
            [(Milestone::FirstPiece, Entry::GameStarted), (Milestone::End, Entry::GameFinished)]
        {
            if self.logged < step && step <= reached && !self.puzzle.was_solved() {
                context.log(entry);
            }
        }
        if (self.logged < reached && !self.puzzle.was_solved())
            || (self.logged, reached) == (Milestone::End, Milestone::Nothing)
        {
            self.logged = reached;
        }
    }

    pub fn save_soon(&mut self, now: Millis) {
        self.save_at.get_or_insert(now + SAVE_DELAY);
    }

    pub fn save_if_due(&mut self, view: TableView, context: &mut Context) {
        match self.save_at {
            Some(time) if time <= context.now => self.save(view, context),
            Some(time) => context.wake_at(time),
            None => {}
        }
    }
}
