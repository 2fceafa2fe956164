//! Paints the small samples by which a player chooses a puzzle's size and cut.

use tiny_skia::{FillRule, LineJoin, Paint, Pixmap, Stroke, Transform};

use super::cut_lines::path_round;
use crate::art::drawing::painted;
use crate::games::puzzle::rules::{Cut, CutKind, Grid, Piece, Style};
use crate::geometry::Point;
use crate::scene::{Atlas, Colour, Region};

/// Every sample is cut from this seed, so that it always looks the same.
const SEED: u64 = 3;
/// A size's sample has the true number of pieces up to this count. Above it, the number grows more
/// slowly, because a thousand pieces could not be told apart in so small a picture.
const MOST_SHOWN_TRULY: f32 = 12.0;
const MOST_SHOWN: f32 = 200.0;
/// The puzzle from which a cut's sample is taken. It has room for exactly one figure.
const SAMPLE_GRID: Grid = Grid { across: 6, down: 3 };

/// Paints in white the seams of a puzzle of `count` pieces, to be laid over a picture of the size `shown`.
pub fn seams(
    atlas: &mut Atlas,
    (style, kind): (Style, CutKind),
    count: usize,
    shown: Point,
) -> Option<Region> {
    let size = texels(shown);
    atlas.picture(("size sample", style, kind, count), size, || {
        let count = (MOST_SHOWN_TRULY * (count as f32 / MOST_SHOWN_TRULY).powf(0.48))
            .min(count as f32)
            .min(MOST_SHOWN);
        let cut = Cut::new(Grid::about(count as usize, size), style, kind, SEED, size);
        let width = ((shown.x * shown.y / count).sqrt() / 13.0).clamp(0.5, 2.0);
        painted(size, |pixmap| {
            stroke(pixmap, &cut, size, Colour::WHITE, width, Transform::identity())
        })
    })
}

/// Paints one typical piece of a cut in the colour `fill`, among the outlines of its neighbours.
pub fn piece(
    atlas: &mut Atlas,
    (style, kind): (Style, CutKind),
    shown: Point,
    [fill, line]: [Colour; 2],
) -> Option<Region> {
    let size = texels(shown);
    atlas.picture(("cut sample", style, kind, fill, line), size, || {
        let picture = [SAMPLE_GRID.across, SAMPLE_GRID.down].map(|cells| 100 * cells as u32);
        let cut = Cut::new(SAMPLE_GRID, style, kind, SEED, picture);
        let piece = typical_piece(&cut, kind);
        let bounds = cut.bounds_of(piece);
        let share = if style == Style::Tiles { 0.56 } else { 0.88 };
        let scale = share * bounds.size().to_f32().scale_to_fit(shown);
        let board = texels(cut.board().size().to_f32() * scale);
        let shift = (shown / 2.0 - bounds.centre().to_f32() * scale).rounded();
        let centred = Transform::from_translate(shift.x, shift.y);
        painted(size, |pixmap| {
            stroke(pixmap, &cut, board, line, (shown.y / 40.0).clamp(1.0, 2.0), centred);
            if let Some(path) = path_round(piece..piece + 1, &cut, board) {
                pixmap.fill_path(&path, &paint(fill), FillRule::Winding, centred, None);
            }
        })
    })
}

/// The piece nearest the middle or, in the Figures cut, the figure, which has the most corners.
fn typical_piece(cut: &Cut, kind: CutKind) -> Piece {
    let from_middle =
        |piece: &Piece| cut.cell_of(*piece).centre().distance_squared(cut.board().centre());
    // Doubling the steps doubles the points on the tabs' curves, and adds no corners.
    let points = |piece: Piece, steps: usize| cut.outline(piece, steps).len() as isize;
    let corners = |&piece: &Piece| 2 * points(piece, 1) - points(piece, 2);
    let found = match kind {
        CutKind::Figures => cut.pieces().max_by_key(corners),
        _ => cut.pieces().min_by_key(from_middle),
    };
    found.unwrap_or_default()
}

fn stroke(
    pixmap: &mut Pixmap,
    cut: &Cut,
    board: [u32; 2],
    colour: Colour,
    width: f32,
    shift: Transform,
) {
    let pen = Stroke { width, line_join: LineJoin::Round, ..Stroke::default() };
    if let Some(path) = path_round(cut.pieces(), cut, board) {
        pixmap.stroke_path(&path, &paint(colour), &pen, shift, None);
    }
}

/// The colour must be opaque.
fn paint(Colour([red, green, blue, alpha]): Colour) -> Paint<'static> {
    let mut paint = Paint::default();
    paint.set_color_rgba8(red, green, blue, alpha);
    paint
}

fn texels(shown: Point) -> [u32; 2] {
    [shown.x, shown.y].map(|side| side.round().max(1.0) as u32)
}
