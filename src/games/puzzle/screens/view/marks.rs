//! Draws temporary things over the table: flashes, gliding pieces, selection rectangles, hints and
//! the Find command's rings.

use super::glints;
use crate::games::puzzle::pieces::{Brush, Camera, Halo};
use crate::games::puzzle::rules::Piece;
use crate::games::puzzle::screens::hands::Hands;
use crate::games::puzzle::screens::playfield::Playfield;
use crate::games::puzzle::screens::stage::Table;
use crate::geometry::{Rect, xy};
use crate::scene::Colour;
use crate::ui::Context;
use crate::ui::widgets::Painter;

/// The Find command draws rings only if at most this many pieces are loose.
const MOST_RINGS: usize = 60;

pub fn draw_motion(painter: &mut Painter, camera: Camera, field: &Playfield, context: &Context) {
    let (motion, puzzle, layout) = (field.motion(), field.puzzle(), field.layout());
    if motion.flashes().is_empty() && motion.glides().is_empty() && motion.frame_light().is_none() {
        return;
    }
    let brush = Brush::new(painter.atlas, puzzle, field.session().photo(), camera, layout.room);
    for flash in motion.flashes() {
        glints::draw_flash(painter, &brush, camera, flash, puzzle, context);
    }
    if let Some(light) = motion.frame_light() {
        glints::draw_frame_light(painter, &brush, light, puzzle, context);
    }
    let arrangement = puzzle.arrangement();
    let mut glides = motion.glides().to_vec();
    glides.retain(|glide| puzzle.is_on_table(glide.piece()));
    glides.sort_by_key(|glide| {
        (arrangement.spot(glide.piece()).height, arrangement.group_of(glide.piece()), glide.piece())
    });
    for together in
        glides.chunk_by(|a, b| arrangement.group_of(a.piece()) == arrangement.group_of(b.piece()))
    {
        let pieces: Vec<Piece> = together.iter().map(|glide| glide.piece()).collect();
        let spot_of = |piece: Piece| {
            let glide = together[pieces.partition_point(|&other| other < piece)];
            layout.resting(puzzle, piece).moved(glide.lag(context))
        };
        brush.group(painter, &pieces, spot_of, Halo::Shadow);
    }
}

pub fn draw_pointed_place(painter: &mut Painter, field: &Playfield, context: &Context) {
    let Some(pointed) = field.pointed().filter(|it| it.shows_place) else { return };
    let (puzzle, layout, theme) = (field.puzzle(), field.layout(), context.theme);
    let brush =
        Brush::new(painter.atlas, puzzle, field.session().photo(), layout.camera, layout.room);
    brush.silhouette(painter, pointed.piece, theme.accent.faded(0.75));
    draw_ring(painter, layout.camera.rect(puzzle.cut().cell_of(pointed.piece)), field, context);
}

fn draw_ring(painter: &mut Painter, cell: Rect, field: &Playfield, context: &Context) {
    let (theme, size) = (context.theme, field.layout().cell_size(field.puzzle()));
    let side = 2.0 * theme.px(22.0).max(size * 0.95).min(theme.px(100.0)).round();
    let ring = Rect::around(cell.centre().rounded(), xy(side, side));
    painter.outline(ring, side / 2.0, theme.px(3.0), theme.accent);
}

pub fn draw_chosen(painter: &mut Painter, field: &Playfield, hands: &Hands, context: &Context) {
    let chosen = hands.chosen().map(|pick| field.rect_of(pick.piece()));
    let pointed = field.pointed().filter(|_| hands.holds().next().is_none());
    let pointed = pointed.map(|it| field.rect_of(it.piece));
    for cell in chosen.or(hands.carried_by_keys(field)).into_iter().chain(pointed) {
        let theme = context.theme;
        let ring = cell.grown((0.25 * cell.size().shorter_side()).min(theme.px(20.0)));
        painter.outline(ring.grown(1.0), theme.radius() + 1.0, theme.px(6.0), theme.on_accent);
        painter.outline(ring, theme.radius(), theme.px(4.0), theme.accent);
    }
}

pub fn draw_bands_and_rings(
    painter: &mut Painter,
    field: &Playfield,
    hands: &Hands,
    context: &Context,
) {
    let (theme, session, puzzle, layout) =
        (context.theme, field.session(), field.puzzle(), field.layout());
    for band in hands.bands(layout.camera) {
        painter.frame(band.grown(theme.px(2.0)), 1.0, theme.on_accent);
        painter.frame(band, theme.px(2.0), theme.accent);
    }
    if field.table().is_some_and(Table::has_spotlight) && session.progress().loose() <= MOST_RINGS {
        for group in puzzle.stack().into_iter().filter(|&group| !puzzle.is_placed(group)) {
            draw_ring(painter, layout.cell_rect(puzzle, group), field, context);
        }
    }
}

/// Highlights the last few empty places for the Find command, because they are hard to see in a
/// dark picture.
pub fn draw_holes(painter: &mut Painter, brush: &Brush, field: &Playfield) {
    let (puzzle, placed) = (field.puzzle(), field.session().progress().placed());
    if puzzle.cut().count() - placed <= MOST_RINGS.min(placed / 4) {
        for piece in puzzle.cut().pieces().filter(|&piece| !puzzle.is_placed(piece)) {
            brush.silhouette(painter, piece, Colour::WHITE);
        }
    }
}
