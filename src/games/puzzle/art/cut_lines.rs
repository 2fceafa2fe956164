//! Paints the lines along which a picture is cut, and the area that its pieces cover.

use std::ops::Range;

use image::RgbaImage;
use tiny_skia::{FillRule, LineJoin, Paint, Path, PathBuilder, Stroke, Transform};

use crate::art::drawing::painted;
use crate::games::puzzle::rules::{Cut, Part, Piece};
use crate::geometry::{Point, xy};
use crate::scene::{Atlas, Region};

/// The cut lines are painted at most this many texels long and stretched over a larger board, which
/// keeps the image to a few megabytes.
const LONGEST_SIDE: f32 = 1600.0;
/// The number of straight segments that approximate each curve.
const STEPS: usize = 12;

/// Paints the outlines of all the pieces in white, `width` pixels thick, for a board whose size on
/// screen is `shown`.
pub fn cut_lines(atlas: &mut Atlas, cut: &Cut, shown: Point, width: f32) -> Option<Region> {
    let texels = |scale: f32| [shown.x, shown.y].map(|side| (side * scale).ceil() as u32);
    let largest = (LONGEST_SIDE / shown.longer_side()).min(1.0);
    let mut scales = std::iter::successors(Some(largest), |scale| Some(scale / 2.0));
    let scale = scales.find(|&scale| atlas.takes(texels(scale)))?;
    let size = texels(scale);
    atlas.picture(("cut lines", cut, width.to_bits()), size, || {
        let path = path_round(cut.pieces(), cut, size);
        let mut paint = Paint::default();
        paint.set_color_rgba8(255, 255, 255, 255);
        let pen = Stroke { width: width * scale, line_join: LineJoin::Round, ..Stroke::default() };
        painted(size, |pixmap| {
            if let Some(path) = path {
                pixmap.stroke_path(&path, &paint, &pen, Transform::identity(), None);
            }
        })
    })
}

/// Paints a white mask of the area inside the outline of `part`, to be stretched over the board.
pub fn footprint(atlas: &mut Atlas, cut: &Cut, part: &Part) -> Option<Region> {
    let size = [[1024; 2], [256; 2]].into_iter().find(|&size| atlas.takes(size))?;
    atlas.picture(("footprint", cut), size, || inside(part, size))
}

fn inside(part: &Part, size: [u32; 2]) -> RgbaImage {
    let mut path = PathBuilder::new();
    add_ring(&mut path, part.corners().map(|at| xy(at.x * size[0] as f32, at.y * size[1] as f32)));
    let mut paint = Paint::default();
    paint.set_color_rgba8(255, 255, 255, 255);
    painted(size, |pixmap| {
        if let Some(path) = path.finish() {
            pixmap.fill_path(&path, &paint, FillRule::Winding, Transform::identity(), None);
        }
    })
}

/// Returns a copy of `picture`, an opaque image of the whole board, with the seams between the
/// pieces drawn on it. Any area that the pieces do not cover is made transparent.
pub fn with_seams(picture: &RgbaImage, cut: &Cut, part: &Part) -> RgbaImage {
    let size = picture.dimensions().into();
    let cell =
        picture.width() as f32 * cut.cell().shorter_side() as f32 / cut.board().width() as f32;
    let width = (cell / 55.0).clamp(0.6, 5.0);
    let pen = Stroke { width, line_join: LineJoin::Round, ..Stroke::default() };
    let mut seamed = painted(size, |pixmap| {
        pixmap.data_mut().copy_from_slice(picture);
        // Draw a highlight, then the dark gap beside it. The alphas are low because each seam is
        // drawn twice, once for each of its pieces.
        for (level, alpha, shift) in [(255, 40, 0.7 * width), (0, 90, 0.0)] {
            let (mut paint, shift) = (Paint::default(), Transform::from_translate(shift, shift));
            paint.set_color_rgba8(level, level, level, alpha);
            for path in cut.pieces().filter_map(|piece| path_round(piece..piece + 1, cut, size)) {
                pixmap.stroke_path(&path, &paint, &pen, shift, None);
            }
        }
    });
    if !cut.fills_board() {
        let covered = inside(part, size);
        seamed.pixels_mut().zip(covered.pixels()).for_each(|(pixel, cover)| pixel[3] = cover[3]);
    }
    seamed
}

/// The outlines of `pieces` as one path, scaled to a board of `size` pixels.
pub(super) fn path_round(pieces: Range<Piece>, cut: &Cut, size: [u32; 2]) -> Option<Path> {
    let (mut path, board) = (PathBuilder::new(), cut.board().size());
    let unit = xy(size[0] as f32 / board.x as f32, size[1] as f32 / board.y as f32);
    for piece in pieces {
        let corner = cut.cell_of(piece).min;
        let place =
            |at: Point| xy((corner.x as f32 + at.x) * unit.x, (corner.y as f32 + at.y) * unit.y);
        add_ring(&mut path, cut.outline(piece, STEPS).into_iter().map(place));
    }
    path.finish()
}

fn add_ring(path: &mut PathBuilder, corners: impl Iterator<Item = Point>) {
    for (index, at) in corners.enumerate() {
        if index == 0 { path.move_to(at.x, at.y) } else { path.line_to(at.x, at.y) }
    }
    path.close();
}
