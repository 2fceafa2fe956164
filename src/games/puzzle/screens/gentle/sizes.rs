//! The screen on which a gentle puzzle's size is chosen, from previews of the cut.

use std::cmp::Reverse;

use rand::RngExt;

use super::board;
use super::layout::Layout;
use super::screen::{GentlePuzzle, new_save};
use crate::art::photo::Photo;
use crate::art::text::Font;
use crate::games::gentle::{Grid, Header, margin, round, unit};
use crate::games::puzzle::jobs::Opened;
use crate::games::puzzle::options::{GENTLE_COUNTS, PieceCount, PuzzleOptions};
use crate::games::puzzle::rules::Piece;
use crate::games::puzzle::saves::PuzzleSave;
use crate::games::puzzle::screens::session::PuzzlePicture;
use crate::geometry::{Rect, xy};
use crate::picture::Source;
use crate::store::{Origin, SaveId};
use crate::ui::widgets::{Align, CREAM, Control, Look, Page, Painter};
use crate::ui::{Action, Context};

/// The most puzzles offered if the settings fix the size.
const MOST_OFFERED: usize = 6;
/// Otherwise each size is offered, and at most this many earlier puzzles besides.
const MOST_EARLIER: usize = 3;
/// This many of the sizes are offered on any screen.
const ALWAYS_OFFERED: usize = 3;
/// The others are offered if their pieces are at least this many pixels wide, before scaling.
const SMALLEST_PIECE: f32 = 32.0;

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
    pub fn are_asked_for(opened: &Opened, options: PuzzleOptions, context: &Context) -> bool {
        let may_be_anothers = context.clears_screen() && opened.save.is_some();
        options.gets_calm_screen(context.settings())
            && (context.settings().puzzle().gentle_pieces == 0 || may_be_anothers)
    }

    pub fn new(source: Source, opened: Opened, context: &mut Context) -> Sizes {
        let photo = Photo::new(opened.picture);
        let fixed = [context.settings().puzzle().gentle_pieces];
        let counts = if fixed == [0] { &GENTLE_COUNTS[..] } else { &fixed };
        let mut new = |&count| {
            new_save(source.clone(), &photo, PieceCount::About(count), context.random.random())
        };
        let mut new_saves: Vec<PuzzleSave> = counts.iter().map(&mut new).collect();
        let usable = new_saves.iter().take_while(|save| has_usable_pieces(save, context)).count();
        new_saves.truncate(usable.max(ALWAYS_OFFERED));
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

    /// The rectangle of each puzzle's print: its picture with a border, and its size underneath.
    fn prints(&self, context: &Context) -> Vec<Rect> {
        let (count, shape) = (self.saves.len(), self.photo.shape());
        let grid = Grid { count, shape, room: Header::new(context).rest, gap: margin(context) };
        let (border, band) = (context.theme.gap(), band_height(context));
        let trim = xy(2.0 * border, border + band);
        let scale = |across: usize| shape.scale_to_fit(grid.cell(across) - trim).max(0.0);
        // Among equally large arrangements, the narrowest has the most even rows.
        let across = (1..=count).rev().max_by(|&a, &b| scale(a).total_cmp(&scale(b))).unwrap_or(1);
        let size = shape * scale(across) + trim;
        // The print of a very tall picture is widened to hold its words.
        let width = size.x.max(4.0 * band).min(grid.cell(across).x);
        Grid { shape: xy(width, size.y), ..grid }.places(across)
    }

    /// The index of the puzzle that stands out: the one most recently played, or else the smallest.
    fn main(&self) -> usize {
        self.saves.iter().position(|save| Some(save.id) == self.latest).unwrap_or(0)
    }

    pub fn page(&self, context: &Context) -> Page {
        let size = |(index, print): (usize, Rect)| {
            let puzzle = &self.saves[index].puzzle;
            let label = context.words.count("say-pieces", puzzle.cut().count());
            let note =
                if puzzle.is_broken() { context.words.say("carry-on") } else { String::new() };
            let control = Control::new(format!("size-{}", index + 1), label, Action::Size(index));
            control.note(note).look(Look::Bare).primary(index == self.main()).at(print)
        };
        let mut controls: Vec<Control> =
            self.prints(context).into_iter().enumerate().map(size).collect();
        let Header { ends: [first, last], middle, .. } = Header::new(context);
        controls.push(round("home", "home", Action::Home, context).at(first));
        if self.new_saves.is_some() {
            controls.push(round("new-puzzle", "new", Action::NewSizes, context).at(last));
        }
        let labels = Header::title(&context.words.say("gentle-sizes"), middle, context);
        Page { controls, labels, ..Page::default() }
    }

    pub fn draw(&self, painter: &mut Painter, context: &Context) {
        painter.felt(context.window, context.felt());
        Header::new(context).draw(painter, context);
        for (index, print) in self.prints(context).into_iter().enumerate() {
            self.draw_print(painter, index, print, context);
        }
    }

    fn draw_print(&self, painter: &mut Painter, index: usize, print: Rect, context: &Context) {
        let (theme, puzzle) = (context.theme.paper(), &self.saves[index].puzzle);
        let (paper, ink) = match index == self.main() {
            true => (theme.accent, theme.on_accent),
            false => (theme.panel, theme.text),
        };
        painter.shadow(print, theme.radius(), theme.px(3.0), 0.4);
        painter.rounded(print, theme.radius(), paper);
        if theme.high_contrast {
            painter.outline(print, theme.radius(), theme.px(2.0), theme.text);
        }
        let mut room = print.grown(-theme.gap());
        room.max.y = print.max.y - band_height(context);
        let board = room.fit(self.photo.shape()).rounded();
        let mut band = Rect { min: xy(room.min.x, room.max.y), max: xy(room.max.x, print.max.y) };
        if board.is_empty() {
            return;
        }
        painter.fill(board, CREAM);
        if puzzle.is_broken() {
            let placed: Vec<Piece> =
                puzzle.cut().pieces().filter(|&it| puzzle.is_placed(it)).collect();
            board::draw_in_play(painter, puzzle, &self.photo, board, &placed, context);
            let side = (0.7 * band.height()).round();
            band.max.x -= side;
            painter.icon("play", xy(band.max.x + side / 2.0, band.centre().y), side, ink);
        } else {
            board::draw_preview(painter, puzzle, &self.photo, board, context);
        }
        let text = context.words.count("say-pieces", puzzle.cut().count());
        let font = Font::bold(0.6 * band.height());
        let fits = font.width(&text) <= band.width();
        let text = if fits { text } else { puzzle.cut().count().to_string() };
        painter.text(font, &text, band, Align::Centre, ink);
    }
}

/// The height of the border under a print's picture.
fn band_height(context: &Context) -> f32 {
    (0.08 * unit(context)).round()
}

fn has_usable_pieces(save: &PuzzleSave, context: &Context) -> bool {
    let cut = save.puzzle.cut();
    let cell = Layout::new(cut, context).camera.pixels(cut.cell());
    cell.shorter_side() >= context.theme.px(SMALLEST_PIECE)
}

/// Merges the unfinished puzzles in `begun` (newest first) into the new puzzles in `saves`. Each
/// unfinished puzzle replaces the new one nearest to it in size. If that one has already been
/// replaced, the puzzle is added as an extra, up to `MOST_EARLIER` times.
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
    saves.extend(most_worth_offering(others, MOST_EARLIER));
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
