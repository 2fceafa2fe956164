//! What an idle kiosk shows: pictures assembling themselves, each in a new place so that nothing
//! burns in.

use rand::seq::SliceRandom;

use super::sleep::Sleep;
use crate::art::photo::Photo;
use crate::geometry::{Point, Rect, xy};
use crate::puzzle::{Grid, Piece, Puzzle, Recipe, Spot, Style};
use crate::scene::{Colour, Millis};
use crate::screens::context::Context;
use crate::screens::outcome::Opened;
use crate::screens::pieces::{Brush, Camera, Halo};
use crate::screens::widgets::{Align, Painter};

const PIECES: usize = 20;
const PIECE_INTERVAL: Millis = 1000;
/// Short, so that the screen is still for most of each interval.
const GLIDE: Millis = 300;
const FINISHED_TIME: Millis = 4000;

pub struct Attract {
    sleep: Sleep,
    showpiece: Option<Showpiece>,
    loading: bool,
}

struct Showpiece {
    photo: Photo,
    puzzle: Puzzle,
    order: Vec<Piece>,
    start: Millis,
    /// Where it stands in the spare room, from 0 to 1.
    place: Point,
    caption: String,
}

impl Attract {
    pub fn new(now: Millis) -> Attract {
        Attract { sleep: Sleep::new(now), showpiece: None, loading: false }
    }

    /// Returns whether it is time to load the next picture.
    pub fn tick(&mut self, context: &mut Context) -> bool {
        self.sleep.tick(context);
        let ends = self.showpiece.as_ref().map_or(0, |shown| {
            shown.start + PIECE_INTERVAL * shown.order.len() as Millis + FINISHED_TIME
        });
        if self.sleep.is_asleep() || self.loading {
            return false;
        }
        if context.now < ends {
            context.wake_at(ends);
            return false;
        }
        self.loading = true;
        true
    }

    pub fn end(self, context: &mut Context) {
        self.sleep.end(context);
    }

    /// With `None`, the picture would not load and the next is tried.
    pub fn show(&mut self, opened: Option<Opened>, now: Millis) {
        self.loading = false;
        self.showpiece = opened.map(|Opened { picture, caption, .. }| {
            let photo = Photo::new(picture);
            let size = photo.original_size();
            let recipe = Recipe::plain(Grid::about(PIECES, size), Style::Jigsaw, rand::random());
            let puzzle = Puzzle::new(recipe, size);
            let mut order: Vec<Piece> = puzzle.cut().pieces().collect();
            order.shuffle(&mut rand::rng());
            let (place, caption) =
                (xy(rand::random(), rand::random()), caption.unwrap_or_default());
            Showpiece { photo, puzzle, order, start: now, place, caption }
        });
    }

    pub fn draw(&self, painter: &mut Painter, context: &Context) {
        painter.list.background = Colour::BLACK;
        let Some(shown) = self.showpiece.as_ref().filter(|_| !self.sleep.is_asleep()) else {
            return;
        };
        let (theme, window, cut) = (context.theme, context.window, shown.puzzle.cut());
        let stage = xy(window.width() * 0.7, window.height() * 0.62);
        let spare =
            window.size() - stage - xy(0.0, theme.px(120.0)) - xy(2.0, 2.0) * theme.px(16.0);
        let stage = Rect::at(
            xy(spare.x * shown.place.x, spare.y * shown.place.y) + xy(1.0, 1.0) * theme.px(16.0),
            stage,
        );
        let camera = Camera::fitting(cut.board(), stage);
        let board = camera.rect(cut.board()).rounded();
        painter.frame(board, 1.0, theme.button);

        let brush = Brush::new(painter.atlas, &shown.puzzle, &shown.photo, camera, window);
        for (start, &piece) in (shown.start..).step_by(PIECE_INTERVAL as usize).zip(&shown.order) {
            if context.now < start {
                context.wake_at(start);
                break;
            }
            let left = 1.0 - context.glide(start, GLIDE);
            let lag = xy(
                (cut.cell().x as f32 * 0.3 * left) as i32,
                (cut.cell().y as f32 * 0.6 * left) as i32,
            );
            brush.group(
                painter,
                &[piece],
                |_| Spot::default().moved(lag),
                if left > 0.0 { Halo::Lifted } else { Halo::Glow(Colour::CLEAR) },
            );
        }
        let line =
            |down: f32| Rect::new(stage.min.x, board.max.y + theme.px(down), stage.width(), 0.0);
        let title = context.title();
        painter.text(theme.body(), &shown.caption, line(20.0), Align::Centre, theme.muted);
        painter.text(
            theme.title(&title, stage.width()),
            &title,
            line(60.0),
            Align::Centre,
            theme.accent,
        );
        painter.text(
            theme.heading(),
            &context.words.say("touch-to-play"),
            line(100.0),
            Align::Centre,
            theme.text,
        );
    }
}
