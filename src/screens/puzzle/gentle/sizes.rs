//! The screen on which a gentle puzzle's size is chosen, from three previews of the cut.

use super::board;
use super::layout::frame_width;
use super::screen::{GentlePuzzle, new_save};
use crate::art::photo::Photo;
use crate::art::text::Font;
use crate::geometry::{Rect, xy};
use crate::picture::Source;
use crate::puzzle::Piece;
use crate::screens::action::Action;
use crate::screens::context::Context;
use crate::screens::gentle::{Strip, margin, round, tile, unit};
use crate::screens::outcome::Opened;
use crate::screens::puzzle::session::PuzzlePicture;
use crate::screens::puzzle_options::{GENTLE_COUNTS, PieceCount};
use crate::screens::widgets::{Align, CREAM, Control, Look, Page, Painter, table_colour};
use crate::store::{Origin, PuzzleSave};

pub struct Sizes {
    origin: Origin,
    photo: Photo,
    /// Smallest first. A puzzle that is under way stands in for the one nearest to it.
    saves: [PuzzleSave; 3],
}

impl Sizes {
    pub fn new(source: Source, opened: Opened) -> Sizes {
        let photo = Photo::new(opened.picture);
        let new =
            |count| new_save(source.clone(), &photo, PieceCount::About(count), rand::random());
        let mut saves = GENTLE_COUNTS.map(new);
        if let Some(begun) = opened.save.filter(|save| save.puzzle.placed_count() > 0) {
            let count = |save: &PuzzleSave| save.puzzle.cut().count();
            if let Some(nearest) =
                saves.iter_mut().min_by_key(|it| count(it).abs_diff(count(&begun)))
            {
                *nearest = begun;
            }
        }
        Sizes { origin: opened.origin, photo, saves }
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

    /// The puzzle under way is the main choice, or else the smallest.
    pub fn page(&self, context: &Context) -> Page {
        let main = self.saves.iter().position(|save| save.puzzle.is_broken()).unwrap_or(0);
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
        controls.push(round("home", "home", Action::Home, context).at(Strip::new(context).ends[0]));
        Page { controls, ..Page::default() }
    }

    pub fn draw(&self, painter: &mut Painter, context: &Context) {
        painter.list.background = table_colour(context.settings.table_colour);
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
