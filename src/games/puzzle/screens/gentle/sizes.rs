//! The screen on which a gentle puzzle's size is chosen, from previews of the cut.

use std::cmp::Reverse;

use rand::RngExt;

use super::board;
use super::layout::frame_width;
use super::screen::{GentlePuzzle, new_save};
use crate::art::photo::Photo;
use crate::art::text::Font;
use crate::games::gentle::{Strip, margin, round, tile, unit};
use crate::games::puzzle::jobs::Opened;
use crate::games::puzzle::options::{GENTLE_COUNTS, PieceCount};
use crate::games::puzzle::rules::Piece;
use crate::games::puzzle::saves::PuzzleSave;
use crate::games::puzzle::screens::session::PuzzlePicture;
use crate::geometry::{Rect, xy};
use crate::picture::Source;
use crate::store::{Origin, SaveId};
use crate::ui::widgets::{Align, CREAM, Control, Look, Page, Painter, table_colour};
use crate::ui::{Action, Context};

/// The most puzzles offered. Gentle play's home screen shows the same number at a time.
const MOST_OFFERED: usize = 6;

pub struct Sizes {
    origin: Origin,
    photo: Photo,
    /// The puzzles on offer, both unfinished and new. If several sizes are offered, the list is
    /// sorted smallest first, and has a new puzzle only for sizes that have no unfinished one.
    saves: Vec<PuzzleSave>,
    /// A new puzzle of each size. The "new puzzle" button offers these to a kiosk visitor instead
    /// of the unfinished puzzles. `None` hides that button.
    new_saves: Option<Vec<PuzzleSave>>,
    /// The puzzle that was last played, if any is under way.
    latest: Option<SaveId>,
}

impl Sizes {
    /// Whether to show this screen before a gentle puzzle. If the settings fix the size, the screen
    /// is shown only when the puzzle under way may belong to another visitor.
    pub fn are_asked_for(opened: &Opened, context: &Context) -> bool {
        let may_be_anothers = context.clears_screen() && opened.save.is_some();
        context.settings().gentle
            && (context.settings().puzzle().gentle_pieces == 0 || may_be_anothers)
    }

    pub fn new(source: Source, opened: Opened, context: &mut Context) -> Sizes {
        let photo = Photo::new(opened.picture);
        let fixed = [context.settings().puzzle().gentle_pieces];
        let counts = if fixed == [0] { &GENTLE_COUNTS[..] } else { &fixed };
        let mut new = |&count| {
            new_save(source.clone(), &photo, PieceCount::About(count), context.random.random())
        };
        let new_saves: Vec<PuzzleSave> = counts.iter().map(&mut new).collect();
        let mut begun = Vec::from_iter(opened.save.into_iter().chain(opened.other_saves));
        begun.retain(|save| save.puzzle.placed_count() > 0);
        let latest = begun.first().map(|save| save.id);
        let saves = match &new_saves[..] {
            [only] => most_worth_offering(begun, MOST_OFFERED - 1).chain([only.clone()]).collect(),
            _ => with_puzzles_under_way(new_saves.clone(), begun),
        };
        let can_ask = context.clears_screen() && latest.is_some() && new_saves.len() > 1;
        Sizes {
            origin: opened.origin,
            photo,
            saves,
            new_saves: can_ask.then_some(new_saves),
            latest,
        }
    }

    pub fn offer_only_new(&mut self) {
        if let Some(new_saves) = self.new_saves.take() {
            self.saves = new_saves;
        }
    }

    pub fn picture(&self) -> &Source {
        &self.saves[0].picture
    }

    pub fn start(&self, size: usize, context: &mut Context) -> GentlePuzzle {
        let save = self.saves[size].clone();
        let picture =
            PuzzlePicture::new(save.picture.clone(), self.origin.clone(), self.photo.clone());
        let mut game = GentlePuzzle::new(save, picture, context);
        game.note_try(context);
        game
    }

    fn boards(&self, context: &Context) -> Vec<Rect> {
        let room = Strip::new(context).rest.grown(-frame_width(context));
        tile(self.saves.len(), self.photo.shape(), room, 2.0 * margin(context))
    }

    /// Makes a button for each puzzle on offer. The primary button is the most recently played
    /// puzzle, or else the smallest.
    pub fn page(&self, context: &Context) -> Page {
        let main = self.saves.iter().position(|save| Some(save.id) == self.latest).unwrap_or(0);
        let size = |(index, board): (usize, Rect)| {
            let puzzle = &self.saves[index].puzzle;
            let label = context.words.count("say-pieces", puzzle.cut().count());
            let note =
                if puzzle.is_broken() { context.words.say("carry-on") } else { String::new() };
            let control = Control::new(format!("size-{}", index + 1), label, Action::Size(index));
            let place = board.grown(frame_width(context));
            control.note(note).look(Look::Bare).primary(index == main).at(place)
        };
        let mut controls: Vec<Control> =
            self.boards(context).into_iter().enumerate().map(size).collect();
        let [first, last] = Strip::new(context).ends;
        controls.push(round("home", "home", Action::Home, context).at(first));
        if self.new_saves.is_some() {
            controls.push(round("new-puzzle", "new", Action::NewSizes, context).at(last));
        }
        Page { controls, ..Page::default() }
    }

    pub fn draw(&self, painter: &mut Painter, context: &Context) {
        painter.list.background = table_colour(context.settings().table_colour);
        for (PuzzleSave { puzzle, .. }, rect) in self.saves.iter().zip(self.boards(context)) {
            if puzzle.is_broken() {
                let placed: Vec<Piece> =
                    puzzle.cut().pieces().filter(|&it| puzzle.is_placed(it)).collect();
                board::draw_in_play(painter, puzzle, &self.photo, rect, &placed, context);
            } else {
                board::draw_preview(painter, puzzle, &self.photo, rect, context);
            }
            let side = (0.1 * unit(context)).round();
            let badge = Rect::at(rect.max - xy(side, side) * 0.85, xy(side, side)).rounded();
            let (font, count) = (Font::bold(side * 0.55), puzzle.cut().count().to_string());
            painter.rounded(badge, side / 2.0, CREAM);
            painter.text(font, &count, badge, Align::Centre, context.theme.on_accent);
        }
    }
}

/// Merges the unfinished puzzles in `begun` (newest first) into the new puzzles in `saves`. Each
/// unfinished puzzle replaces the new one nearest to it in size. If that one has already been
/// replaced, the puzzle is added as an extra, up to a total of `MOST_OFFERED`.
fn with_puzzles_under_way(mut saves: Vec<PuzzleSave>, begun: Vec<PuzzleSave>) -> Vec<PuzzleSave> {
    let count = |save: &PuzzleSave| save.puzzle.cut().count();
    let (sizes, mut others) = (Vec::from_iter(saves.iter().map(count)), Vec::new());
    for save in begun {
        let nearest = (0..sizes.len()).min_by_key(|&slot| sizes[slot].abs_diff(count(&save)));
        match nearest.map(|slot| &mut saves[slot]).filter(|it| !it.puzzle.is_broken()) {
            Some(new) => *new = save,
            None => others.push(save),
        }
    }
    saves.extend(most_worth_offering(others, MOST_OFFERED - sizes.len()));
    saves.sort_by_key(count);
    saves
}

/// Returns up to `most` saves: the newest, then those with the most pieces placed. `saves` must be
/// ordered newest first.
fn most_worth_offering(
    mut saves: Vec<PuzzleSave>,
    most: usize,
) -> impl Iterator<Item = PuzzleSave> {
    if let Some(older) = saves.get_mut(1..) {
        older.sort_by_key(|save| Reverse(save.puzzle.placed_count()));
    }
    saves.into_iter().take(most)
}
