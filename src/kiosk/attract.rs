//! The attract screen of an idle kiosk: pictures that assemble themselves, each in a different
//! place to avoid screen burn-in.

use rand::RngExt;
use rand::seq::SliceRandom;
use rustc_hash::FxHashSet;

use super::app_context::AppContext;
use super::shuffle::Shuffle;
use super::sleep::Sleep;
use crate::art::photo::Photo;
use crate::games::puzzle::jobs::{Decode, Opened};
use crate::games::puzzle::options::Resume;
use crate::games::puzzle::pieces::{Brush, CachedLayer, Camera, Halo};
use crate::games::puzzle::rules::{Grid, Piece, Puzzle, Recipe, Spot, Style};
use crate::geometry::{Point, Rect, xy};
use crate::picture::Source;
use crate::protocol::{Effect, Lookup};
use crate::scene::{Atlas, Colour, LayerSlot, Millis};
use crate::ui::Context;
use crate::ui::widgets::{Align, Painter};

const PIECES: usize = 20;
const PIECE_INTERVAL: Millis = 1000;
/// How long a piece takes to land. Kept short, so that the screen is still for most of each
/// interval.
const GLIDE: Millis = 300;
const FINISHED_TIME: Millis = 4000;

pub struct Attract {
    sleep: Sleep,
    showpiece: Option<Showpiece>,
    /// The id (from `Context::new_ticket`) of the job that is loading the next picture.
    loading: Option<u64>,
}

/// The puzzle that is assembling itself.
struct Showpiece {
    source: Source,
    photo: Photo,
    puzzle: Puzzle,
    order: Vec<Piece>,
    start: Millis,
    /// The puzzle's position within the window's spare room, from 0 to 1 on each axis.
    place: Point,
    caption: String,
    /// The cached layer of the pieces that have landed.
    table: Option<CachedLayer<LayerKey>>,
    /// The cached layer of the piece that is gliding into place.
    lifted: Option<CachedLayer<LayerKey>>,
}

#[derive(PartialEq)]
struct LayerKey {
    landed: usize,
    board: Rect,
    frame: Colour,
}

impl Attract {
    pub fn new(now: Millis) -> Attract {
        Attract { sleep: Sleep::new(now), showpiece: None, loading: None }
    }

    /// Starts to open the next picture of the `shuffle` when it is due.
    pub fn tick(&mut self, shuffle: &mut Shuffle, context: &mut AppContext) {
        self.sleep.tick(context);
        let ends = self.showpiece.as_ref().map_or(0, |shown| {
            shown.start + PIECE_INTERVAL * shown.order.len() as Millis + FINISHED_TIME
        });
        if self.sleep.is_asleep() || self.loading.is_some() || context.wait_until(ends) {
            return;
        }
        let ticket = *self.loading.insert(context.new_ticket());
        let Context { gallery, random, .. } = &mut **context;
        let picture = shuffle.next(gallery.pictures(), random);
        context.start_job(Decode::Open { ticket, picture, resume: Resume::No });
        context.request(Effect::Lookup(Lookup::Rescan));
    }

    /// Receives the result of loading a picture, and ignores it unless `tick` asked for it.
    pub fn receive(
        &mut self,
        ticket: u64,
        picture: Source,
        opened: Option<Opened>,
        context: &mut AppContext,
    ) {
        if self.loading == Some(ticket) {
            if opened.is_none() {
                context.gallery.remove(&picture);
            }
            // Staff may have withdrawn the picture while it was being opened.
            let opened = opened.filter(|_| context.gallery.pictures().contains(&picture));
            self.show(opened.map(|opened| (picture, opened)), context);
        }
    }

    pub fn end(self, context: &mut AppContext) {
        self.sleep.end(context);
    }

    /// Drops the puzzle on show if it uses one of `pictures`, so that the next picture is loaded.
    pub fn forget_pictures(&mut self, pictures: &FxHashSet<Source>) {
        self.showpiece.take_if(|shown| pictures.contains(&shown.source));
    }

    /// Starts assembling a newly loaded picture. `None` means that loading failed, and the next
    /// picture will be tried.
    pub fn show(&mut self, opened: Option<(Source, Opened)>, context: &mut AppContext) {
        self.loading = None;
        let (now, random) = (context.now, &mut context.random);
        self.showpiece = opened.map(|(source, Opened { picture, caption, .. })| {
            let photo = Photo::new(picture);
            let size = photo.original_size();
            let recipe = Recipe::plain(Grid::about(PIECES, size), Style::Jigsaw, random.random());
            let puzzle = Puzzle::new(recipe, size);
            let mut order: Vec<Piece> = puzzle.cut().pieces().collect();
            order.shuffle(random);
            let (place, caption) =
                (xy(random.random(), random.random()), caption.unwrap_or_default());
            Showpiece {
                source: source.absolute(),
                photo,
                puzzle,
                order,
                start: now,
                place,
                caption,
                table: None,
                lifted: None,
            }
        });
    }

    pub fn draw(&mut self, painter: &mut Painter, context: &AppContext) {
        painter.list.background = Colour::BLACK;
        if self.sleep.is_asleep() {
            return;
        }
        let Some(shown) = &mut self.showpiece else {
            return draw_invitation(painter, context.window, context);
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
        shown.draw(painter, camera, context);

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
        draw_invitation(painter, line(100.0), context);
    }
}

/// Draws "touch to play", with a hand icon for visitors who cannot read.
fn draw_invitation(painter: &mut Painter, line: Rect, context: &AppContext) {
    let (theme, text) = (context.theme, context.words.say("touch-to-play"));
    let (side, width) = (theme.px(48.0).round(), theme.heading().width(&text).min(line.width()));
    painter.text(theme.heading(), &text, line, Align::Centre, theme.text);
    let hand = line.centre() - xy((width + side) / 2.0 + theme.gap(), 0.0);
    painter.icon("hand", hand.rounded(), side, Colour::WHITE);
}

impl Showpiece {
    /// Draws the puzzle from cached layers, so that animating a moving piece only copies pixels.
    fn draw(&mut self, painter: &mut Painter, camera: Camera, context: &AppContext) {
        let (window, cut) = (context.window, self.puzzle.cut());
        let start = |count: usize| self.start + PIECE_INTERVAL * count as Millis;
        let begun = (0..self.order.len()).take_while(|&count| start(count) <= context.now).count();
        if begun < self.order.len() {
            context.wake_at(start(begun));
        }
        let left = begun.checked_sub(1).map_or(0.0, |last| 1.0 - context.glide(start(last), GLIDE));
        let (landed, gliding) = self.order[..begun].split_at(begun - usize::from(left > 0.0));

        let (board, frame) = (camera.rect(cut.board()).rounded(), context.theme.button);
        let layer_of = |last, pieces: &[Piece], halo, atlas: &mut Atlas| {
            let key = LayerKey { landed: landed.len(), board, frame };
            CachedLayer::reuse_or_paint(last, key, camera, window, atlas, |painter, _| {
                if halo != Halo::Lifted {
                    painter.frame(board, 1.0, frame);
                    painter.picture(&self.photo, board, Colour::WHITE.faded(0.25));
                }
                let brush = Brush::new(painter.atlas, &self.puzzle, &self.photo, camera, window);
                for &piece in pieces {
                    brush.group(painter, &[piece], |_| Spot::default(), halo);
                }
                Rect::default()
            })
        };
        let table = layer_of(self.table.take(), landed, Halo::Glow(Colour::CLEAR), painter.atlas);
        let view = board.grown(2.0).clipped(window);
        painter.layer(self.table.insert(table).layer(LayerSlot::Table, Colour::BLACK, view, view));
        if !gliding.is_empty() {
            let lifted = layer_of(self.lifted.take(), gliding, Halo::Lifted, painter.atlas);
            let (view, cell) = (lifted.bounds().clipped(window), camera.pixels(cut.cell()));
            let onto = view.moved((xy(0.3 * cell.x, 0.6 * cell.y) * left).rounded());
            painter.layer(self.lifted.insert(lifted).layer(
                LayerSlot::Held,
                Colour::CLEAR,
                view,
                onto,
            ));
        }
    }
}
