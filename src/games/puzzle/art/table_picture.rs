//! Paints a small picture of a puzzle as it lies: its board, and the pieces on and around it.

use image::RgbaImage;
use tiny_skia::{
    Color, FillRule, FilterQuality, Paint, PathBuilder, Pattern, PixmapRef, SpreadMode, Stroke,
    Transform,
};

use crate::art::drawing::painted;
use crate::games::puzzle::rules::Puzzle;
use crate::scene::Colour;

/// The picture shows an area that is this many times the board's size each way, centred on it.
pub const SPAN: f32 = 2.0;
/// The board's longer side, in pixels.
const BOARD_PIXELS: f32 = 420.0;

/// `picture` is the image that the puzzle is cut from, and `table` the colour beneath the pieces.
/// With `has_ghost` the board shows the picture faintly, so that a puzzle just begun can be recognised.
pub fn paint(
    puzzle: &Puzzle,
    picture: &RgbaImage,
    table: Colour,
    has_ghost: bool,
) -> Option<RgbaImage> {
    let (cut, board) = (puzzle.cut(), puzzle.cut().board().size().to_f32());
    let scale = BOARD_PIXELS / board.longer_side();
    let (size, corner) = (board * (scale * SPAN), board * (scale * (SPAN - 1.0) / 2.0));
    let view = Transform::from_row(scale, 0.0, 0.0, scale, corner.x, corner.y);
    let pixels = PixmapRef::from_bytes(picture, picture.width(), picture.height())?;
    let over_board =
        Transform::from_scale(board.x / picture.width() as f32, board.y / picture.height() as f32);
    let print_at = |opacity: f32| Paint {
        shader: Pattern::new(pixels, SpreadMode::Pad, FilterQuality::Bilinear, opacity, over_board),
        ..Paint::default()
    };
    let (print, shade) = (print_at(1.0), plain(Colour::BLACK, 70));
    let cell_pixels = cut.cell().shorter_side() as f32 * scale;
    let seam = Stroke { width: (cell_pixels / 30.0).min(1.5) / scale, ..Stroke::default() };
    let board_rect = tiny_skia::Rect::from_xywh(0.0, 0.0, board.x, board.y)?;
    Some(painted([size.x, size.y].map(|side| side.ceil() as u32), |pixmap| {
        let [red, green, blue, _] = table.0;
        pixmap.fill(Color::from_rgba8(red, green, blue, 255));
        pixmap.fill_rect(board_rect, &shade, view, None);
        if has_ghost {
            pixmap.fill_rect(board_rect, &print_at(0.5), view, None);
        }
        for &piece in puzzle.stack().into_iter().flat_map(|it| puzzle.arrangement().members(it)) {
            let (spot, cell) = (puzzle.arrangement().spot(piece), cut.cell_of(piece).min.to_f32());
            let mut path = PathBuilder::new();
            for at in cut.outline(piece, if cell_pixels > 20.0 { 6 } else { 2 }) {
                let (x, y) = (cell.x + at.x, cell.y + at.y);
                if path.is_empty() { path.move_to(x, y) } else { path.line_to(x, y) }
            }
            path.close();
            let Some(path) = path.finish() else { continue };
            let place = view
                .pre_translate(spot.offset.x as f32, spot.offset.y as f32)
                .pre_rotate(90.0 * f32::from(spot.turns));
            pixmap.fill_path(&path, &print, FillRule::Winding, place, None);
            pixmap.stroke_path(&path, &shade, &seam, place, None);
        }
    }))
}

fn plain(Colour([red, green, blue, _]): Colour, alpha: u8) -> Paint<'static> {
    let mut paint = Paint::default();
    paint.set_color_rgba8(red, green, blue, alpha);
    paint
}
