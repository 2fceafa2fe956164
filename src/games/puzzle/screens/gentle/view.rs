//! Draws a gentle puzzle. Drawing changes no state except the cached layers.

use super::board;
use super::layout::{FinishLayout, Layout};
use super::tray::{GLIDE, Tray, Waiting};
use crate::games::gentle::{Prompt, Prompter, cheer, margin};
use crate::games::puzzle::pieces::{Brush, CachedLayer, Camera, Halo};
use crate::games::puzzle::rules::{Piece, Spot};
use crate::games::puzzle::screens::session::Session;
use crate::geometry::{Point, Rect};
use crate::scene::{Colour, LayerSlot, Millis};
use crate::ui::Context;
use crate::ui::widgets::{Align, CREAM, Painter, Theme, table_colour};

/// How long the completed puzzle stays on its board before the picture starts to grow.
pub const PAUSE_BEFORE_GROWING: Millis = GLIDE + 500;
const GROWING: Millis = 700;
const SHINE: Millis = 600;

#[derive(Default)]
pub struct View {
    table: Option<CachedLayer<TableKey>>,
    held: Option<CachedLayer<Piece>>,
}

/// The game state that drawing reads.
#[derive(Clone, Copy)]
pub struct Scene<'a> {
    pub session: &'a Session,
    pub layout: &'a Layout,
    pub tray: &'a Tray,
    pub help: &'a Prompter,
    pub landings: &'a [Landing],
}

/// The animation of a piece that has just been placed: it flies to its place and then shines.
#[derive(Clone, Copy)]
pub struct Landing {
    pub piece: Piece,
    pub from: Rect,
    pub start: Millis,
}

#[derive(PartialEq)]
struct TableKey {
    lying: Vec<Piece>,
    places: Vec<Rect>,
    theme: Theme,
    background: Colour,
}

impl Landing {
    fn is_flying(self, context: &Context) -> bool {
        context.glide(self.start, GLIDE) < 1.0
    }
}

impl View {
    /// Draws the board, the tray's background and the glow on the suggested place.
    pub fn draw_table(&mut self, painter: &mut Painter, scene: Scene, context: &Context) {
        let Scene { session, layout, .. } = scene;
        let (puzzle, window) = (session.puzzle(), context.window);
        let is_flying =
            |piece| scene.landings.iter().any(|it| it.piece == piece && it.is_flying(context));
        let lying: Vec<Piece> =
            puzzle.cut().pieces().filter(|&it| puzzle.is_placed(it) && !is_flying(it)).collect();
        let background = table_colour(context.settings().table_colour);
        let places = [&[layout.board], &layout.trays[..]].concat();
        let key = TableKey { lying: lying.clone(), places, theme: context.theme, background };
        let paint = |painter: &mut Painter, _| {
            painter.felt(window, background);
            for &tray in &layout.trays {
                painter.rounded(tray, 1.5 * margin(context), Colour::BLACK.faded(0.22));
            }
            board::draw_frame(painter, layout.board, context);
            board::draw_in_play(painter, puzzle, session.photo(), layout.board, &lying, context);
            Rect::default()
        };
        let last = self.table.take();
        let table =
            CachedLayer::reuse_or_paint(last, key, layout.camera, window, painter.atlas, paint);
        painter.layer(self.table.insert(table).layer(LayerSlot::Table, background, window, window));
        if let Some(suggested) = scene.tray.suggested(puzzle) {
            let glow = context.theme.accent.faded(0.75 * scene.help.glow(context));
            tint_place(painter, suggested.piece(), glow, scene, context);
        }
    }

    /// Draws the pieces that are waiting, held or landing.
    pub fn draw_pieces(&mut self, painter: &mut Painter, scene: Scene, context: &Context) {
        let Scene { layout, tray, help, .. } = scene;
        let (puzzle, cut) = (scene.session.puzzle(), scene.session.puzzle().cut());
        for &landing in scene.landings {
            draw_landing(painter, landing, scene, context);
        }
        let suggested = tray.suggested(puzzle).map(Waiting::piece);
        let all = tray.stacked();
        for (index, &waiting) in all.iter().enumerate() {
            let (piece, mut cell) = (waiting.piece(), tray.pose(waiting, layout, cut, context));
            let is_prompted = Some(piece) == suggested && help.prompt() > Prompt::None;
            if is_prompted && !tray.is_in_hand(waiting) {
                cell = cell.moved(help.sway(context));
            }
            if waiting.is_dragged() && index + 1 == all.len() {
                self.draw_dragged(painter, piece, cell, scene, context);
                continue;
            }
            if tray.is_in_hand(waiting) {
                draw_piece(painter, piece, cell, Halo::Lifted, scene, context);
            }
            let is_lit = is_prompted || tray.is_in_hand(waiting);
            let halo = Halo::Glow(if is_lit { context.theme.accent } else { CREAM.faded(0.5) });
            draw_piece(painter, piece, cell, halo, scene, context);
        }
    }

    /// Paints the dragged piece once into a cached layer, at its place on the board, and then moves
    /// that layer to `cell`.
    fn draw_dragged(
        &mut self,
        painter: &mut Painter,
        piece: Piece,
        cell: Rect,
        scene: Scene,
        context: &Context,
    ) {
        let home = scene.layout.home(piece, scene.session.puzzle().cut());
        let paint = |painter: &mut Painter, _| {
            draw_piece(painter, piece, home, Halo::Lifted, scene, context);
            let core = scene.session.puzzle().cut().solid_part(|other| other == piece);
            scene.layout.camera.rect(core).grown(-2.0).rounded()
        };
        let (camera, last) = (scene.layout.camera, self.held.take());
        let held =
            CachedLayer::reuse_or_paint(last, piece, camera, context.window, painter.atlas, paint);
        let shift: Point = (cell.min - home.min).rounded();
        let view = held.bounds().clipped(context.window.moved(-shift));
        if !view.is_empty() {
            painter.layer(held.layer(LayerSlot::Held, Colour::CLEAR, view, view.moved(shift)));
        }
        self.held = Some(held);
    }
}

/// Draws the finished picture growing out of the board while its caption fades in.
pub fn draw_finish(
    painter: &mut Painter,
    finish: &FinishLayout,
    start: Millis,
    scene: Scene,
    context: &Context,
) {
    let grown = context.glide(start, GROWING);
    let rect = scene.layout.board.towards(finish.picture, grown).rounded();
    let table = table_colour(context.settings().table_colour);
    painter.felt(context.window, table);
    board::draw_frame(painter, rect, context);
    painter.picture(scene.session.photo(), rect, Colour::WHITE);
    let ink = if table.0[1] > 150 { context.theme.on_accent } else { Colour::WHITE };
    for (line, font, place) in &finish.caption {
        painter.text(*font, line, *place, Align::Centre, ink.faded(grown));
    }
}

fn draw_landing(painter: &mut Painter, landing: Landing, scene: Scene, context: &Context) {
    let Landing { piece, from, start } = landing;
    let home = scene.layout.home(piece, scene.session.puzzle().cut());
    if landing.is_flying(context) {
        let cell = from.towards(home, context.glide(start, GLIDE));
        draw_piece(painter, piece, cell, Halo::Lifted, scene, context);
    } else {
        let shine = 0.5 * (1.0 - context.progress(start + GLIDE, SHINE));
        tint_place(painter, piece, Colour::WHITE.faded(shine), scene, context);
    }
    cheer::draw_stars(
        painter,
        home.centre(),
        0.8 * home.size().shorter_side(),
        start + GLIDE / 2,
        context,
    );
}

fn draw_piece(
    painter: &mut Painter,
    piece: Piece,
    cell: Rect,
    halo: Halo,
    scene: Scene,
    context: &Context,
) {
    if cell.size().shorter_side() >= 1.0 {
        let (puzzle, photo) = (scene.session.puzzle(), scene.session.photo());
        let camera = Camera::showing(puzzle.cut().cell_of(piece), cell);
        let brush = Brush::new(painter.atlas, puzzle, photo, camera, context.window);
        brush.group(painter, &[piece], |_| Spot::default(), halo);
    }
}

fn tint_place(
    painter: &mut Painter,
    piece: Piece,
    colour: Colour,
    scene: Scene,
    context: &Context,
) {
    if colour != Colour::CLEAR {
        let (puzzle, photo) = (scene.session.puzzle(), scene.session.photo());
        let brush = Brush::new(painter.atlas, puzzle, photo, scene.layout.camera, context.window);
        brush.silhouette(painter, piece, colour);
    }
}
