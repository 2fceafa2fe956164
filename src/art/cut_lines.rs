//! Paints the lines along which a picture is cut, in white.

use tiny_skia::{LineJoin, Paint, PathBuilder, Stroke, Transform};

use super::drawing::painted;
use crate::geometry::{Point, xy};
use crate::puzzle::Cut;
use crate::scene::{Atlas, Region};

/// A larger board stretches them, which keeps their art to a few megabytes.
const LONGEST_SIDE: f32 = 1600.0;
/// Straight lines to a curve.
const STEPS: usize = 12;

/// For a board that is shown at this size, with lines this many pixels wide.
pub fn cut_lines(atlas: &mut Atlas, cut: &Cut, shown: Point, width: f32) -> Option<Region> {
    let texels = |scale: f32| [shown.x, shown.y].map(|side| (side * scale).ceil() as u32);
    let largest = (LONGEST_SIDE / shown.longer_side()).min(1.0);
    let mut scales = std::iter::successors(Some(largest), |scale| Some(scale / 2.0));
    let scale = scales.find(|&scale| atlas.takes(texels(scale)))?;
    let (size, board) = (texels(scale), cut.board().size());
    let unit = xy(size[0] as f32 / board.x as f32, size[1] as f32 / board.y as f32);
    atlas.picture(("cut lines", cut, width.to_bits()), size, || {
        let mut path = PathBuilder::new();
        for piece in cut.pieces() {
            let corner = cut.cell_of(piece).min;
            for (index, point) in cut.outline(piece, STEPS).into_iter().enumerate() {
                let (x, y) =
                    ((corner.x as f32 + point.x) * unit.x, (corner.y as f32 + point.y) * unit.y);
                if index == 0 { path.move_to(x, y) } else { path.line_to(x, y) }
            }
            path.close();
        }
        let mut paint = Paint::default();
        paint.set_color_rgba8(255, 255, 255, 255);
        let pen = Stroke { width: width * scale, line_join: LineJoin::Round, ..Stroke::default() };
        painted(size, |pixmap| {
            if let Some(path) = path.finish() {
                pixmap.stroke_path(&path, &paint, &pen, Transform::identity(), None);
            }
        })
    })
}
