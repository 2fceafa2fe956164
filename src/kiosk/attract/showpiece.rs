//! The puzzle that finishes itself on the attract screen.
//!
//! The processor time goes on moving pixels, so only one piece moves at a time, for about a third of
//! the time. Everything else lies in a cached layer.

use rand::RngExt;
use rand::seq::SliceRandom;

use super::invitation;
use super::layout::{self, Layout};
use crate::art::photo::Photo;
use crate::games::puzzle::jobs::Opened;
use crate::games::puzzle::pieces::{Brush, CachedLayer, Camera, Halo};
use crate::games::puzzle::rules::{Grid, Piece, Puzzle, Recipe, Spot, Style};
use crate::geometry::{Point, Rect};
use crate::picture::Source;
use crate::scene::{Colour, LayerSlot, Millis};
use crate::ui::Context;
use crate::ui::widgets::{CREAM, GRAND, Painter};

const PIECES: usize = 40;
/// How many pieces are missing at first.
const LOOSE: usize = 10;
const PIECE_INTERVAL: Millis = 2500;
const FINISHED_TIME: Millis = 3500;

pub struct Showpiece {
    source: Source,
    photo: Photo,
    puzzle: Puzzle,
    /// Every piece. The first `LOOSE` go in one by one, and the others are in from the start.
    order: Vec<Piece>,
    start: Millis,
    is_mirrored: bool,
    caption: String,
    /// The cached layer of everything that lies still.
    table: Option<CachedLayer<TableKey>>,
    /// The cached layer of the piece that is gliding into place.
    lifted: Option<CachedLayer<(Piece, Rect)>>,
}

#[derive(PartialEq)]
struct TableKey {
    progress: Progress,
    window: Rect,
    cloth: Colour,
}

/// How many of the loose pieces have been picked up, and how many of those have landed.
#[derive(Clone, Copy, PartialEq)]
struct Progress {
    taken: usize,
    landed: usize,
}

impl Showpiece {
    pub fn new(source: Source, opened: Opened, is_mirrored: bool, context: &mut Context) -> Self {
        let whole = Photo::new(opened.picture);
        let photo = whole.cropped(layout::crop(context.window, whole.shape()));
        let (size, random) = (photo.original_size(), &mut context.random);
        let recipe = Recipe::plain(Grid::about(PIECES, size), Style::Jigsaw, random.random());
        let puzzle = Puzzle::new(recipe, size);
        let mut order: Vec<Piece> = puzzle.cut().pieces().collect();
        order.shuffle(random);
        let caption = match &source {
            Source::File(_) => opened.label.title,
            built_in => context.gallery.title(built_in, &context.words),
        };
        let (start, table, lifted) = (context.now, None, None);
        Showpiece { source, photo, puzzle, order, start, is_mirrored, caption, table, lifted }
    }

    pub fn source(&self) -> &Source {
        &self.source
    }

    pub fn is_mirrored(&self) -> bool {
        self.is_mirrored
    }

    /// When the next picture is due.
    pub fn ends(&self) -> Millis {
        self.taken_at(self.loose_count()) + FINISHED_TIME
    }

    fn loose_count(&self) -> usize {
        LOOSE.min(self.order.len())
    }

    fn taken_at(&self, index: usize) -> Millis {
        self.start + PIECE_INTERVAL * index as Millis + PIECE_INTERVAL / 2
    }

    /// Draws the whole screen. `call` is the text that invites a touch.
    pub fn draw(&mut self, painter: &mut Painter, cloth: Colour, call: &str, context: &Context) {
        let taken =
            (0..self.loose_count()).take_while(|&it| !context.wait_until(self.taken_at(it)));
        let taken = taken.count();
        let way_left = taken
            .checked_sub(1)
            .map_or(0.0, |last| 1.0 - context.glide(self.taken_at(last), GRAND));
        let progress = Progress { taken, landed: taken - usize::from(way_left > 0.0) };

        let window = context.window;
        let layout = Layout::new(window, self.photo.shape(), self.is_mirrored);
        let camera = Camera::showing(self.puzzle.cut().board(), layout.board);
        let (last, key) = (self.table.take(), TableKey { progress, window, cloth });
        let paint = |painter: &mut Painter, _| {
            painter.felt(window, cloth);
            self.draw_table(painter, progress, &layout, camera, window);
            Rect::default()
        };
        let table = CachedLayer::reuse_or_paint(last, key, camera, window, painter.atlas, paint);
        painter.layer(self.table.insert(table).layer(LayerSlot::Table, cloth, window, window));
        invitation::draw(painter, layout.invitation, call, &self.caption, context);
        if way_left > 0.0 {
            let offset = self.loose_offset(progress.landed, &layout, camera) * way_left;
            self.draw_lifted(painter, self.order[progress.landed], offset, camera, window);
        }
    }

    /// How far a loose piece lies from its own place, in pixels.
    fn loose_offset(&self, index: usize, layout: &Layout, camera: Camera) -> Point {
        let cut = self.puzzle.cut();
        let side = camera.pixels(cut.largest()).longer_side();
        layout.loose_place(index, side) - camera.rect(cut.bounds_of(self.order[index])).centre()
    }

    fn draw_table(
        &self,
        painter: &mut Painter,
        Progress { taken, landed }: Progress,
        layout: &Layout,
        camera: Camera,
        window: Rect,
    ) {
        painter.fill(layout.board, CREAM);
        painter.picture(&self.photo, layout.board, Colour::WHITE.faded(0.22));
        let brush = Brush::new(painter.atlas, &self.puzzle, &self.photo, camera, window);
        let placed = [&self.order[self.loose_count()..], &self.order[..landed]].concat();
        brush.group(painter, &placed, |_| Spot::default(), Halo::Shadow);
        // The piece that goes next lies on top.
        for index in (taken..self.loose_count()).rev() {
            let offset = camera.unpanned().on_table(self.loose_offset(index, layout, camera));
            let spot = Spot::default().moved(offset);
            brush.group(painter, &[self.order[index]], |_| spot, Halo::Shadow);
        }
    }

    /// Paints `piece` once, at its own place, and then moves that layer by `offset`.
    fn draw_lifted(
        &mut self,
        painter: &mut Painter,
        piece: Piece,
        offset: Point,
        camera: Camera,
        window: Rect,
    ) {
        let paint = |painter: &mut Painter, _| {
            let brush = Brush::new(painter.atlas, &self.puzzle, &self.photo, camera, window);
            brush.group(painter, &[piece], |_| Spot::default(), Halo::Lifted);
            Rect::default()
        };
        let (last, key) = (self.lifted.take(), (piece, window));
        let lifted = CachedLayer::reuse_or_paint(last, key, camera, window, painter.atlas, paint);
        let view = lifted.bounds().clipped(window);
        if !view.is_empty() {
            let onto = view.moved(offset.rounded());
            painter.layer(lifted.layer(LayerSlot::Held, Colour::CLEAR, view, onto));
        }
        self.lifted = Some(lifted);
    }
}
