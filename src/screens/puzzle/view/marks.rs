//! Draws what passes over the table: flashes, gliding pieces, bands and the rings of Find.

use super::board;
use crate::geometry::{Rect, xy};
use crate::puzzle::Piece;
use crate::screens::context::Context;
use crate::screens::pieces::{Brush, Camera, Halo};
use crate::screens::puzzle::hands::Hands;
use crate::screens::puzzle::playfield::Playfield;
use crate::screens::puzzle::stage::Table;
use crate::screens::widgets::Painter;

/// Find rings each piece, up to this many.
const MOST_RINGS: usize = 60;

pub fn draw_motion(painter: &mut Painter, camera: Camera, field: &Playfield, context: &Context) {
    let (motion, puzzle, layout) = (field.motion(), field.puzzle(), field.layout());
    if motion.flashes().is_empty() && motion.glides().is_empty() {
        return;
    }
    let brush = Brush::new(painter.atlas, puzzle, field.session().photo(), camera, layout.room);
    for flash in motion.flashes() {
        let cover = if context.settings.reduced_motion {
            context.theme.accent.faded(0.6 * (1.0 - flash.progress(context)))
        } else if flash.is_off(context) {
            board::colour(context)
        } else {
            continue;
        };
        for &piece in flash.pieces() {
            brush.silhouette(painter, piece, cover);
        }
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

pub fn draw_chosen(painter: &mut Painter, field: &Playfield, hands: &Hands, context: &Context) {
    let chosen = hands.chosen().map(|pick| field.rect_of(pick.piece()));
    if let Some(cell) = chosen.or(hands.carried_by_keys(field)) {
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
        painter.frame(band, theme.px(2.0), theme.accent);
    }
    if field.table().is_some_and(Table::has_spotlight) && session.progress().loose() <= MOST_RINGS {
        let side =
            2.0 * theme.px(22.0).max(layout.cell_size(puzzle) * 0.95).min(theme.px(100.0)).round();
        for group in puzzle.stack().into_iter().filter(|&group| !puzzle.is_placed(group)) {
            let ring =
                Rect::around(layout.cell_rect(puzzle, group).centre().rounded(), xy(side, side));
            painter.outline(ring, side / 2.0, theme.px(3.0), theme.accent);
        }
    }
}
