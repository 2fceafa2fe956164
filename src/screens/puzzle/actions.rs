//! What the puzzle's controls do, and what follows every move.

use super::PuzzleScreen;
use super::camera::Camera;
use super::layout::frame_width;
use super::progress::Progress;
use crate::geometry::{Point, Rect, xy};
use crate::puzzle::{Grid, MOST_PIECES, Piece, Puzzle, Recipe, Style};
use crate::scene::Millis;
use crate::screens::action::{Action, PuzzleAction};
use crate::screens::clock::{self, Clock};
use crate::screens::context::Context;
use crate::screens::effect::Sound;
use crate::screens::game::GameScreen;
use crate::store::SaveId;

const ZOOM_STEP: f64 = 1.4;
const BEACON: Millis = 2500;
/// Solve takes this long over each piece, or less, so as to end within the longer time.
const SOLVE_TIME: (Millis, Millis) = (320, 8000);

/// A Solve in progress. All of it is one step of undo.
#[derive(Clone, Copy, Debug)]
pub struct Solving {
    start: Millis,
    groups: usize,
    done: usize,
}

impl PuzzleScreen {
    pub fn act(&mut self, action: PuzzleAction, context: &mut Context) {
        use PuzzleAction as Do;
        if !matches!(action, Do::ZoomIn | Do::ZoomOut | Do::Fit) {
            self.let_go_of(|_| true, context);
        }
        let (docked, middle) = (self.is_docked(), self.layout.room.centre());
        match action {
            Do::Break => self.scatter(context),
            Do::Grid => self.view.grid ^= true,
            Do::Ghost => self.view.ghost ^= true,
            Do::Hint => self.hint(context),
            Do::Solve => {
                let groups = self
                    .puzzle
                    .arrangement()
                    .groups()
                    .filter(|&group| !self.puzzle.is_placed(group))
                    .count();
                self.solving =
                    self.progress.broken.then_some(Solving { start: context.now, groups, done: 0 });
                self.fit_all();
            }
            Do::Undo if self.puzzle.can_undo() => self.change(Puzzle::undo, None, context),
            Do::Redo if self.puzzle.can_redo() => {
                self.change(Puzzle::redo, Some(Vec::new()), context)
            }
            Do::Style(style) => self.choose(Recipe { style, ..self.choice }, context),
            Do::Rotation => {
                self.choose(Recipe { rotation: !self.choice.rotation, ..self.choice }, context)
            }
            Do::Pieces(count) => {
                context.change_settings(|settings| settings.pieces = count);
                self.choose_grid(Grid::about(count, self.photo.original_size()), context);
            }
            Do::Across(across) => self.choose_grid(Grid { across, ..self.choice.grid }, context),
            Do::Down(down) => self.choose_grid(Grid { down, ..self.choice.grid }, context),
            _ if !docked => return,
            Do::ZoomIn => return self.zoom_and_save(ZOOM_STEP, middle, context),
            Do::ZoomOut => return self.zoom_and_save(1.0 / ZOOM_STEP, middle, context),
            Do::Fit => self.fit_all(),
            Do::Edges if self.puzzle.frame_is_done() => context.tell("frame-done"),
            Do::Edges if self.puzzle.edges_only() => {
                self.tidy(|puzzle| puzzle.show_edges_only(false), context)
            }
            Do::Edges => self.change(|puzzle| puzzle.show_edges_only(true), None, context),
            Do::Tidy => self.tidy(Puzzle::tidy, context),
            Do::Colours => {
                let colours = self.photo.cell_colours(self.puzzle.recipe().grid);
                self.tidy(|puzzle| puzzle.tidy_by_colour(&colours), context);
            }
            Do::Select => {
                self.selection.clear();
                self.selecting ^= true;
                context.notice = None;
                if self.selecting {
                    context.tell("select-how");
                }
            }
            Do::Find => self.find(context),
            Do::Trays => self.view.tray = self.view.tray.xor(Some(0)),
            Do::Tray(tray) => {
                let groups: Vec<_> =
                    self.selection.iter().map(|&group| (group, self.resting(group))).collect();
                (self.view.tray, self.tray_scroll) = (Some(tray), 0.0);
                self.change(|puzzle| puzzle.put_in_tray(&groups, tray), None, context);
            }
            Do::BoxPicture => context.change_settings(|settings| settings.box_picture ^= true),
            Do::Undo | Do::Redo => {}
        }
        self.lay_out(context);
        self.table.spoil();
        self.save(context);
    }

    pub(super) fn zoom_and_save(&mut self, factor: f64, at: Point, context: &Context) {
        self.zoom_by(factor, at, context);
        self.save_soon(context);
    }

    fn change(
        &mut self,
        change: impl FnOnce(&mut Puzzle),
        landed: Option<Vec<Piece>>,
        context: &mut Context,
    ) {
        let table = self.puzzle.table();
        change(&mut self.puzzle);
        context.notice = None;
        self.after_move(landed, context);
        if table != self.puzzle.table() {
            self.fit_all();
        }
    }

    fn tidy(&mut self, tidy: impl FnOnce(&mut Puzzle), context: &mut Context) {
        self.change(tidy, None, context);
        self.fit_all();
    }

    fn hint(&mut self, context: &mut Context) {
        if let Some(piece) =
            self.puzzle.recipe().grid.pieces().find(|&piece| !self.puzzle.is_placed(piece))
        {
            self.bring_into_view(self.puzzle.cut().bounds_of(piece));
            self.change(|puzzle| puzzle.place_next(1), Some(Vec::new()), context);
        }
    }

    fn find(&mut self, context: &mut Context) {
        self.fit_all();
        self.beacon = Some(context.now + BEACON);
        let in_trays: usize = self.progress.trays.iter().map(Vec::len).sum();
        context.notify(
            context
                .words
                .fill("found", [("count", self.progress.loose.into()), ("trays", in_trays.into())]),
        );
    }

    fn choose_grid(&mut self, grid: Grid, context: &mut Context) {
        if grid.count() <= MOST_PIECES {
            self.choose(Recipe { grid, ..self.choice }, context);
        } else {
            context.notify(
                context
                    .words
                    .fill("number-range", [("least", 2.into()), ("most", MOST_PIECES.into())]),
            );
        }
    }

    pub(super) fn wants_new_cut(&self) -> bool {
        self.choice != self.puzzle.recipe()
    }

    /// A puzzle under way is left alone until Break.
    fn choose(&mut self, choice: Recipe, context: &mut Context) {
        self.choice = choice;
        self.remember_choice(context);
        if self.wants_new_cut() && self.progress.broken {
            context.offer(
                context.words.count("break-to-cut", choice.grid.count()),
                context.button("cut-now", "break", PuzzleAction::Break),
            );
        } else if self.wants_new_cut() {
            context.notice = None;
            self.cut_afresh(context);
        }
    }

    pub(super) fn remember_choice(&self, context: &mut Context) {
        context.change_settings(|settings| {
            (settings.style, settings.rotation) = (self.choice.style, self.choice.rotation)
        });
    }

    fn cut_afresh(&mut self, context: &mut Context) {
        self.save(context);
        self.puzzle = Puzzle::new(self.choice, self.photo.original_size());
        (self.id, self.clock, self.finished) = (SaveId::new(), Clock::default(), None);
        self.offer_photo(context);
        (self.view.grid, self.view.tray) = (self.choice.style == Style::Tiles, None);
        self.progress = Progress::of(&self.puzzle);
        self.rearrange(context);
    }

    pub(super) fn scatter(&mut self, context: &mut Context) {
        if self.wants_new_cut() {
            self.cut_afresh(context);
        }
        let (now, under_way) = (self.clock.read(context.now), self.progress.broken);
        if self.puzzle.is_jigsaw() {
            // A second Break starts from the picture's first size, or the table would keep growing.
            let camera = Camera::showing(self.puzzle.cut().board(), self.stand(context).0);
            let room = Rect {
                max: xy(context.window.max.x, self.bar(context).rect.min.y.max(1.0)),
                ..context.window
            };
            self.view.ground = self.puzzle.scatter_jigsaw(camera.ground(room), now);
            self.layout.room = Rect::default();
        } else {
            let (window, panel) = (context.window, self.layout.panel);
            let top = self.board().min.y - frame_width(context.theme);
            let area = Rect { min: xy(window.min.x, top), max: xy(window.max.x, panel.max.y) }
                .clipped(window);
            self.view.grid |= !self.progress.broken && !self.puzzle.is_finished();
            self.puzzle.scatter_tiles(self.camera.ground(area), self.camera.ground(panel), now);
        }
        context.notice = None;
        self.selection.clear();
        self.after_move(None, context);
        context.play(Sound::Deal);
        if under_way {
            context.tell("broken-again");
        } else if self.puzzle.turns_pieces() {
            context.tell("turn-how");
        }
    }

    pub(super) fn solve_on(&mut self, context: &mut Context) {
        let Some(solving) = self.solving else { return };
        let each = (SOLVE_TIME.1 as f64 / solving.groups as f64).min(SOLVE_TIME.0 as f64);
        let due = ((context.now - solving.start) as f64 / each) as usize + 1;
        context.wake_at(solving.start + (due as f64 * each).ceil() as Millis);
        if due > solving.done {
            self.puzzle.place_next(due - solving.done);
            if solving.done > 0 {
                self.puzzle.merge_last_steps();
            }
            self.solving = Some(Solving { done: due, ..solving });
            self.after_move(Some(Vec::new()), context);
        }
    }

    /// Catches up with a change to the puzzle. With `landed`, those pieces and any newly in
    /// place flash, and a finish is celebrated.
    pub(super) fn after_move(&mut self, landed: Option<Vec<Piece>>, context: &mut Context) {
        let before = std::mem::replace(&mut self.progress, Progress::of(&self.puzzle));
        let (board, broken) = (self.board(), self.progress.broken);
        if broken {
            self.finished = None;
        } else {
            self.hands.clear();
            (self.solving, self.selecting) = (None, false);
        }
        self.lay_out(context);
        self.scroll_tray(0.0);
        self.beacon = None;
        self.table.spoil();
        self.clock.run(broken && self.attended, context.now);
        let arrangement = self.puzzle.arrangement();
        self.selection.retain(|&group| {
            arrangement.group_of(group) == group
                && self.puzzle.is_on_table(group)
                && !self.puzzle.is_placed(group)
        });

        let spots = self.resting_spots();
        let arrived =
            (0..spots.len()).filter(|&piece| spots[piece].is_home() && !before.home[piece]);
        let landed = landed.map(|landed| {
            arrived
                .chain(
                    landed
                        .into_iter()
                        .filter(|&piece| before.home[piece] && spots[piece].is_home()),
                )
                .collect::<Vec<_>>()
        });
        self.motion.follow(spots, self.puzzle.cut(), self.camera, context);
        if !broken {
            self.motion.glides.clear();
        }
        if let Some(landed) = landed {
            if before.broken && !broken {
                self.celebrate(board, context);
            } else if (!landed.is_empty() || self.progress.joins > before.joins)
                && self.solving.is_none()
            {
                context.play(Sound::Snap);
            }
            self.motion.flash(landed, context.now);
        }
        if self.solving.is_some() { self.save_soon(context) } else { self.save(context) }
    }

    fn celebrate(&mut self, board: Rect, context: &mut Context) {
        self.finished = Some((board, context.now));
        self.lay_out(context);
        let time = clock::exact(self.clock.read(context.now).saturating_sub(self.puzzle.started()));
        let mut text = context.words.fill("puzzle-finished", [("time", time.into())]);
        text.extend(context.gallery.caption(&self.picture).map(|caption| format!("\n{caption}")));
        context.offer(text, context.button("next-picture", "right", Action::NextPicture));
        context.play(Sound::Win);
    }
}
