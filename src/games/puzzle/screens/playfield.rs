//! Ties a puzzle's state (`Session`) to its layout (`Stage`) and its animation (`Motion`). Every
//! move goes through here, so that the layout, animation, sound and save all keep up.

use rustc_hash::FxHashSet;

use super::ending::Ending;
use super::hint::PointingHint;
use super::hold::{Hold, Release};
use super::motion::Motion;
use super::session::{
    Guides, Happened, Move, PuzzlePicture, Session, SortTarget, Sorting, TableView, Trays,
};
use super::stage::{Layout, Mode, Stage, Table};
use super::{speech, whereabouts};
use crate::games::puzzle::jobs::Ranked;
use crate::games::puzzle::rules::{Group, Part, Piece, Puzzle, Recipe, Spot};
use crate::games::puzzle::saves::PuzzleSave;
use crate::geometry::{Point, Rect, TablePoint, TableRect};
use crate::picture::{Picture, PictureError, Source};
use crate::protocol::Sound;
use crate::store::Origin;
use crate::ui::Context;

/// A piece that covers fewer pixels of the source picture than this looks blurred.
const LEAST_SHARP: u64 = 20 * 20;

pub struct Playfield {
    session: Session,
    stage: Stage,
    /// What the puzzle came to when it was last finished.
    ending: Option<Ending>,
    motion: Motion,
    /// The hint that is highlighting a piece or its place. The next move clears it.
    pointed: Option<PointingHint>,
}

impl Playfield {
    pub fn new(
        save: PuzzleSave,
        is_resumed: bool,
        picture: PuzzlePicture,
        context: &mut Context,
    ) -> Playfield {
        let view = TableView {
            ground: save.view.ground,
            box_ground: save.view.box_ground,
            open_tray: save.view.tray,
        };
        let mut session = Session::new(save, picture, context);
        session.choose(session.choice(), context);
        let stage = Stage::new(view, is_resumed, &session, context);
        let motion = Motion::at_rest(resting_spots(session.puzzle(), stage.layout()));
        let ending = session.puzzle().is_finished().then(|| Ending::look_up(&session, context));
        let field = Playfield { session, stage, ending, motion, pointed: None };
        field.offer_trays(false, context);
        field
    }

    pub fn session(&self) -> &Session {
        &self.session
    }

    pub fn puzzle(&self) -> &Puzzle {
        self.session.puzzle()
    }

    pub fn stage(&self) -> &Stage {
        &self.stage
    }

    pub fn layout(&self) -> Layout {
        self.stage.layout()
    }

    pub fn table(&self) -> Option<&Table> {
        self.stage.table()
    }

    pub fn table_mut(&mut self) -> Option<&mut Table> {
        self.stage.table_mut()
    }

    pub fn motion(&self) -> &Motion {
        &self.motion
    }

    pub fn trays_mut(&mut self) -> &mut Trays {
        self.session.trays_mut()
    }

    pub fn pointed(&self) -> Option<PointingHint> {
        self.pointed
    }

    pub fn point(&mut self, pointed: PointingHint, context: &mut Context) {
        let puzzle = self.session.puzzle();
        match self.stage.table_mut() {
            Some(table) if pointed.shows_place => {
                table.bring_into_view(puzzle.cut().bounds_of(pointed.piece))
            }
            Some(table) => table.find(pointed.piece, &self.session, context),
            None => {}
        }
        self.pointed = Some(pointed);
        self.save_soon(context);
        context.tell(if pointed.shows_place { "hint-place" } else { "hint-piece" });
    }

    pub fn apply(&mut self, step: Move, context: &mut Context) {
        self.pointed = None;
        let happened = self.session.apply(&step, context);
        let is_solving = matches!(step, Move::Solve { .. }) && self.session.is_broken();
        self.show(happened, is_solving, context);
    }

    /// Counts as placed any tile that lies in the place of an identical-looking tile. A save that
    /// has just been loaded may contain such tiles.
    pub fn swap_lookalikes(&mut self, context: &mut Context) {
        let happened = self.session.apply(&Move::SwapLookalikes, context);
        if !happened.swaps.is_empty() {
            self.show(happened, false, context);
        }
    }

    /// Updates the layout, animation, sound and save after a move. While `is_solving`, the sound is
    /// skipped and the save is delayed, because Solve makes too many moves.
    fn show(&mut self, happened: Happened, is_solving: bool, context: &mut Context) {
        self.stage.follow_move(&happened, &self.session, context);
        let (puzzle, layout) = (self.session.puzzle(), self.stage.layout());
        for &pair in &happened.swaps {
            self.motion.swap(pair, puzzle.cut());
        }
        self.motion.follow(resting_spots(puzzle, layout), puzzle.cut(), layout.camera, context);
        if !self.session.is_broken() {
            self.motion.skip_glides();
        }
        if happened.has_finished {
            self.ending = Some(Ending::announce(&self.session, context));
        } else if (happened.has_joined || !happened.landed.is_empty()) && !is_solving {
            context.play(Sound::Snap);
            context.narrate(match happened.landed[..] {
                [] => context.words.say("say-joined"),
                _ => speech::progress(&self.session, context),
            });
        }
        if happened.has_closed_frame && self.session.is_broken() && !is_solving {
            self.celebrate_frame(happened.has_ended_edges_only, context);
        } else if happened.has_taken_out_inner_piece {
            context.tell("edges-ended");
        }
        if !is_solving {
            self.offer_trays(happened.has_run_out, context);
        }
        self.motion.flash(happened.landed, context.now);
        if is_solving { self.save_soon(context) } else { self.save(context) }
    }

    fn celebrate_frame(&mut self, has_ended_edges_only: bool, context: &mut Context) {
        self.motion.light_frame(self.session.puzzle().cut(), context.now);
        context.play(Sound::Chime(2));
        if has_ended_edges_only {
            self.fit_all();
        }
        context.tell(if has_ended_edges_only { "frame-closed" } else { "frame-built" });
    }

    fn offer_trays(&self, has_run_out: bool, context: &mut Context) {
        if let Some(table) = self.table() {
            whereabouts::tell_if_table_is_bare(table, has_run_out, &self.session, context);
        }
    }

    /// Scatters the pieces (the Break command), first cutting the picture again if another cut has
    /// been chosen.
    pub fn scatter(&mut self, context: &mut Context) {
        if self.session.wants_new_cut() {
            self.cut_afresh(context);
        } else if self.puzzle().is_finished()
            && !self.puzzle().was_solved()
            && context.policy().keeps_records()
        {
            // The list of finished puzzles refers to this save, so keep it and continue in a new
            // one.
            self.save(context);
            self.session.start_new_save(context);
        }
        let (puzzle, was_under_way) = (self.puzzle(), self.session.is_broken());
        if !puzzle.is_jigsaw() && !was_under_way && !puzzle.is_finished() {
            self.session.set_guides(Guides { grid: true, ..self.session.guides() });
        }
        context.notices.dismiss();
        self.apply(self.stage.scatter(&self.session, context), context);
        context.play(Sound::Deal);
        if was_under_way {
            context.tell("broken-again");
        } else if self.is_blurred() {
            context.warn(context.words.say("picture-small"));
        } else if self.puzzle().turns_pieces() {
            context.tell("turn-how");
        }
    }

    fn is_blurred(&self) -> bool {
        let [width, height] =
            self.puzzle().part().size_in(self.puzzle().picture_size()).map(u64::from);
        let is_file = matches!(self.session.picture().source(), Source::File(_));
        is_file && width * height < LEAST_SHARP * self.puzzle().cut().count() as u64
    }

    /// Chooses a new cut. An assembled puzzle is cut again at once, but one that is under way is
    /// left alone until the player next scatters the pieces.
    pub fn choose(&mut self, choice: Recipe, context: &mut Context) {
        self.session.choose(choice, context);
        if self.session.wants_new_cut() && !self.session.is_broken() {
            context.notices.dismiss();
            self.cut_afresh(context);
        }
    }

    /// Chooses the part of the picture to cut. Call `choose` afterwards to apply it.
    pub fn choose_part(&mut self, part: Part, context: &Context) {
        self.session.choose_part(part, context);
    }

    fn cut_afresh(&mut self, context: &mut Context) {
        self.save(context);
        self.session.cut_afresh(context);
        self.stage.follow_new_cut(&self.session, context);
        self.rearrange(context);
    }

    /// Picks up a piece's group, or the whole selection if the group is selected.
    pub fn pick_up(&mut self, piece: Piece, grip: TablePoint, context: &mut Context) -> Hold {
        let group = self.puzzle().arrangement().group_of(piece);
        let groups = self.table_mut().map_or_else(|| vec![group], |table| table.pick_up(group));
        self.session.raise(&groups);
        let taken: FxHashSet<Group> = groups.iter().copied().collect();
        self.motion
            .stop(|piece| taken.contains(&self.session.puzzle().arrangement().group_of(piece)));
        context.notices.dismiss();
        Hold::new(&groups, piece, grip, &self.session, self.layout())
    }

    pub fn put_down(&mut self, hold: Hold, release: Release, context: &mut Context) {
        let puzzle = self.session.puzzle();
        let carried = hold.carried(release.at, puzzle, &self.stage, context);
        for &(group, spot) in hold.groups() {
            self.motion.let_go(puzzle.arrangement().members(group), spot.moved(carried));
        }
        self.apply(hold.into_move(carried, release, &self.session, &self.stage, context), context);
    }

    /// Moves a piece to the window position that the player tapped, as if it were dropped there.
    pub fn send(&mut self, piece: Piece, at: Point, context: &mut Context) {
        let (puzzle, layout) = (self.puzzle(), self.layout());
        let at = layout.aim(puzzle, piece, at, self.session.is_strict(context));
        let release = Release { at, turns: 0, busy: Vec::new() };
        let middle = layout.resting(puzzle, piece).carry(puzzle.cut().cell_of(piece)).centre();
        let hold = self.pick_up(piece, middle, context);
        let carried = hold.carried(release.at, self.puzzle(), &self.stage, context);
        self.apply(hold.into_move(carried, release, &self.session, &self.stage, context), context);
    }

    /// Puts a piece in its place, the right way up.
    pub fn send_home(&mut self, piece: Piece, context: &mut Context) {
        context.notices.dismiss();
        self.apply(Move::home(piece, self.puzzle()), context);
    }

    /// The window rectangle in which a piece is shown, on the table or in the open tray.
    pub fn rect_of(&self, piece: Piece) -> Rect {
        let group = self.puzzle().arrangement().group_of(piece);
        let mut slots =
            self.table().into_iter().flat_map(|table| table.dock().slots(self.session.progress()));
        let slot = slots.find(|slot| slot.group == group);
        slot.map_or_else(|| self.layout().cell_rect(self.puzzle(), piece), |slot| slot.rect)
    }

    pub fn bring_into_view(&mut self, ground: TableRect) {
        if let Some(table) = self.table_mut() {
            table.bring_into_view(ground);
        }
    }

    pub fn select(&mut self, band: TableRect, adds: bool, context: &mut Context) {
        let Some(table) = self.stage.table_mut() else { return };
        table.select(band, adds, self.session.puzzle());
        tell_selection(table, context);
    }

    pub fn toggle_selected(&mut self, piece: Piece, context: &mut Context) {
        let Some(table) = self.stage.table_mut() else { return };
        table.toggle_selected(self.session.puzzle().arrangement().group_of(piece));
        tell_selection(table, context);
    }

    pub fn lay_out_selection(&mut self, around: TablePoint, context: &mut Context) {
        let Some(table) = self.stage.table_mut() else { return };
        let groups = table.selection().groups().to_vec();
        table.deselect();
        if !groups.is_empty() {
            context.notices.dismiss();
            self.apply(Move::Sort(Sorting::Tidy, SortTarget::Some(groups, around)), context);
        }
    }

    /// Selects the groups, and zooms out if that is needed to show them all.
    pub fn select_and_show(&mut self, groups: Vec<Group>, context: &mut Context) {
        let (Some(table), puzzle) = (self.stage.table_mut(), self.session.puzzle()) else { return };
        table.select_groups(groups, puzzle);
        let clear = table.clear_room();
        let view = table.layout().camera.ground(clear);
        let each = table.selection().groups().iter().map(|&group| puzzle.bounds(group));
        let all = each.fold(view, TableRect::union);
        if all != view {
            table.viewport_mut().fit_within(all, clear);
        }
        tell_selection(table, context);
    }

    pub fn drag_picture(&mut self, centre: Point, context: &Context) {
        self.stage.drag_picture(centre, &self.session, context);
    }

    pub fn zoom_by(&mut self, factor: f64, at: Point, context: &Context) {
        if let Some(table) = self.table_mut() {
            table.viewport_mut().zoom_by(factor, at, context.now);
            self.save_soon(context);
        }
    }

    pub fn fit_all(&mut self) {
        if let Some(table) = self.stage.table_mut() {
            table.fit_all(&self.session);
        }
    }

    pub fn reveal(&mut self, group: Group) {
        if let Some(table) = self.stage.table_mut() {
            table.reveal(group, &self.session);
        }
    }

    pub fn set_guides(&mut self, guides: Guides) {
        self.session.set_guides(guides);
    }

    pub fn skip_glides(&mut self) {
        self.motion.skip_glides();
    }

    pub fn lay_out(&mut self, context: &Context) {
        self.stage.lay_out(&self.session, context);
    }

    /// Recomputes the layout and ends every animation.
    pub fn rearrange(&mut self, context: &Context) {
        self.lay_out(context);
        self.motion = Motion::at_rest(resting_spots(self.puzzle(), self.layout()));
    }

    pub fn set_active(&mut self, is_active: bool, context: &mut Context) {
        if self.session.is_active() && !is_active {
            self.save(context);
        }
        self.session.set_active(is_active, context);
    }

    /// What the puzzle, which must be finished, came to.
    pub fn ending(&self, context: &Context) -> Ending {
        // Undo can go back to an earlier finish than the one that is remembered.
        let last = self.ending.clone().filter(|it| it.record.started == self.puzzle().started());
        last.unwrap_or_else(|| Ending::of(&self.session, context))
    }

    pub fn end_celebration(&mut self) {
        self.stage.end_celebration();
    }

    pub fn receive_standing(&mut self, ranked: Ranked, context: &mut Context) {
        if let Some(ending) = &mut self.ending {
            ending.receive(ranked, context);
        }
    }

    pub fn receive_detail(&mut self, origin: &Origin, result: Result<Picture, PictureError>) {
        self.session.picture_mut().receive_detail(origin, result);
    }

    pub fn save(&mut self, context: &mut Context) {
        self.session.save(self.stage.view_to_save(&self.session), context);
    }

    pub fn save_soon(&mut self, context: &Context) {
        self.session.save_soon(context.now);
    }

    pub fn tick(&mut self, context: &mut Context) {
        self.motion.tick(context.now);
        self.session.save_if_due(self.stage.view_to_save(&self.session), context);
        if let Some(table) = self.stage.table_mut() {
            table.tick(context);
            let shown = table.layout().board(self.session.puzzle()).size();
            let boxed = table.box_picture().map(|it| it.board().size());
            let shown = boxed.filter(|boxed| boxed.x > shown.x).unwrap_or(shown);
            self.ask_for_detail(shown, context);
        } else if !self.puzzle().part().is_all() {
            self.ask_for_detail(self.layout().board(self.puzzle()).size(), context);
        }
    }

    pub fn ask_for_detail(&mut self, shown: Point, context: &mut Context) {
        self.session.picture_mut().ask_for_detail(shown, context);
    }
}

fn tell_selection(table: &Table, context: &mut Context) {
    let text = if table.mode() == Mode::Gather { "gathered" } else { "selected" };
    match table.selection().groups().len() {
        0 => context.notices.dismiss(),
        count => context.notify(context.words.count(text, count)),
    }
}

fn resting_spots(puzzle: &Puzzle, layout: Layout) -> Vec<Spot> {
    puzzle.cut().pieces().map(|piece| layout.resting(puzzle, piece)).collect()
}
