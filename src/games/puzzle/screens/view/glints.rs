//! Draws the rewards during play: a placed piece settles and glints, and a light runs round a
//! finished frame.

use std::f32::consts::{PI, TAU};

use super::board;
use crate::art;
use crate::games::puzzle::pieces::{Brush, Camera, Halo, enlarged};
use crate::games::puzzle::rules::{Piece, Puzzle, Spot};
use crate::games::puzzle::screens::motion::{Flash, FrameLight};
use crate::geometry::{Rect, TableRect, xy};
use crate::scene::Colour;
use crate::ui::Context;
use crate::ui::widgets::Painter;

/// A piece lands this much larger than its place, in cells, and shrinks into it.
const LIFT: f32 = 0.14;
/// A group of more pieces than this only glints, because drawing it twice would be slow.
const MOST_SETTLING: usize = 40;
/// The length of the light that runs round the frame, as a share of the way round.
const TAIL: f32 = 0.35;

pub fn draw_flash(
    painter: &mut Painter,
    brush: &Brush,
    camera: Camera,
    flash: &Flash,
    puzzle: &Puzzle,
    context: &Context,
) {
    let cover = |painter: &mut Painter, colour: Colour| {
        flash.pieces().iter().for_each(|&piece| brush.silhouette(painter, piece, colour))
    };
    if context.settings().reduced_motion {
        return cover(painter, context.theme.accent.faded(0.6 * (1.0 - flash.progress(context))));
    }
    if !puzzle.is_jigsaw() {
        if flash.is_showing(context) {
            cover(painter, board::colour(context));
        }
        return;
    }
    let cells = flash.pieces().iter().map(|&piece| puzzle.cut().cell_of(piece));
    let Some(all) = cells.reduce(TableRect::union).filter(|_| flash.has_begun(context)) else {
        return;
    };
    let (all, cell) = (camera.rect(all), camera.pixels(puzzle.cut().cell()).shorter_side());
    let lift = if flash.pieces().len() <= MOST_SETTLING { flash.lift(context) } else { 0.0 };
    let time = flash.progress(context);
    let sprites = Painter::gather(painter.atlas, |painter| {
        if lift > 0.0 {
            brush.group(painter, flash.pieces(), |_| Spot::default(), Halo::Shadow);
        }
        if flash.is_showing(context) {
            cover(painter, light(context).faded(0.5 - 0.4 * time));
        }
    });
    let factor = 1.0 + LIFT * lift * cell / all.size().longer_side().max(1.0);
    for sprite in sprites {
        painter.sprite(enlarged(sprite, all.centre(), factor));
    }
    if let Some(&first) = flash.pieces().iter().min() {
        draw_star(painter, camera.rect(puzzle.cut().cell_of(first)), time, context);
    }
}

/// Draws a star that swells and shrinks on the corner of `cell` that faces the light.
fn draw_star(painter: &mut Painter, cell: Rect, time: f32, context: &Context) {
    let largest = context.theme.px(56.0);
    let side = (0.7 * cell.size().shorter_side()).clamp(0.4 * largest, largest) * (time * PI).sin();
    let (star, at) =
        (art::icon(painter.atlas, "glint", largest), Rect::UNIT.map(xy(0.16, 0.16), cell));
    painter.art(Rect::around(at, xy(side, side)), star, context.theme.accent);
    painter.art(Rect::around(at, xy(side, side) * 0.7), star, Colour::WHITE);
}

/// Lights the edge pieces in turn, clockwise from the top. With reduced motion they all glow at
/// once, and fade.
pub fn draw_frame_light(
    painter: &mut Painter,
    brush: &Brush,
    frame_light: FrameLight,
    puzzle: &Puzzle,
    context: &Context,
) {
    let (cut, time) = (puzzle.cut(), frame_light.progress(context));
    let strength = |piece: Piece| {
        if context.settings().reduced_motion {
            return 1.0 - time;
        }
        let away = (cut.cell_of(piece).centre() - cut.board().centre()).to_f32();
        let way_round = (away.x.atan2(-away.y) / TAU).rem_euclid(1.0);
        let behind = (time * (1.0 + TAIL) - way_round) / TAIL;
        // The light rises quickly and dies away slowly.
        (8.0 * behind).min(1.0 - behind)
    };
    let colour = context.theme.accent.mixed(Colour::WHITE, 0.15);
    for piece in cut.pieces().filter(|&piece| cut.is_edge(piece) && puzzle.is_on_table(piece)) {
        let strength = strength(piece);
        if strength > 0.0 {
            brush.wash(
                painter,
                piece,
                puzzle.arrangement().spot(piece),
                colour.faded(0.7 * strength),
            );
        }
    }
}

/// The colour of a glint. It is warm, so that it also shows on a white piece.
fn light(context: &Context) -> Colour {
    context.theme.accent.mixed(Colour::WHITE, 0.65)
}
