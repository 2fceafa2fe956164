//! Divides the attract screen between the picture and a strip that holds the invitation, with loose
//! pieces on either side of it. The strip is beside the picture, or on an upright screen under it.

use super::invitation;
use crate::geometry::{Point, Rect, xy};

/// The least and the most thickness of the strip, as fractions of the window's shorter side.
const STRIP: [f32; 2] = [0.44, 0.9];
/// A picture is cropped to fill its room, but at least this fraction of it is kept.
const LEAST_KEPT: f32 = 0.66;
/// The multiples of this pair, less their whole parts, cover a square evenly without lining up.
const SPREAD: Point = xy(0.754_877_7, 0.569_840_3);

#[derive(Clone, Copy)]
pub struct Layout {
    pub board: Rect,
    pub invitation: Rect,
    strip: Rect,
    /// The unit vector along the strip.
    along: Point,
}

impl Layout {
    /// `shape` gives the proportions of the picture. `is_mirrored` puts the strip first.
    pub fn new(window: Rect, shape: Point, is_mirrored: bool) -> Layout {
        let (unit, across) = (window.size().shorter_side(), across(window));
        let (along, margin) = (xy(across.y, across.x), margin(window));
        let size = (shape * shape.scale_to_fit(picture_room(window))).rounded();
        let size = xy(size.x.max(1.0), size.y.max(1.0));
        let spare = (window.size() - size).dot(across) - margin;
        let thickness = spare.min(STRIP[1] * unit);
        let way = if is_mirrored { -across } else { across };
        let board = Rect::around(window.centre() - way * ((thickness - margin) / 2.0), size);
        let strip = Rect::around(
            board.centre() + way * ((size.dot(across) + thickness) / 2.0),
            across * thickness + along * window.size().dot(along),
        );
        let room = across * (thickness - 2.0 * margin) + along * (0.48 * unit);
        let invitation = Rect::around(strip.centre(), room).fit(invitation::SHAPE).rounded();
        Layout { board: board.rounded(), invitation, strip, along }
    }

    /// The centre of the loose piece number `index`, which needs a square of `side` pixels. Pieces
    /// may overlap each other and the window's edge, but never the invitation.
    pub fn loose_place(&self, index: usize, side: f32) -> Point {
        let (along, across) = (self.along, xy(self.along.y, self.along.x));
        let share = SPREAD * (1 + index / 2) as f32;
        let nearest = (self.invitation.size().dot(along) + side) / 2.0;
        let farthest = (self.strip.size().dot(along) / 2.0 - 0.4 * side).max(nearest);
        let outwards = nearest + share.y.fract() * (farthest - nearest);
        let sideways = (share.x.fract() - 0.5) * (self.strip.size().dot(across) - side).max(0.0);
        let sign = if index.is_multiple_of(2) { 1.0 } else { -1.0 };
        (self.strip.centre() + (along * outwards + across * sideways) * sign).rounded()
    }
}

/// The part of a picture of this shape that is shown, in fractions of its width and height.
pub fn crop(window: Rect, shape: Point) -> Rect {
    let kept = Rect::of_size(shape).fit(picture_room(window)).size();
    let kept = xy((kept.x / shape.x).max(LEAST_KEPT), (kept.y / shape.y).max(LEAST_KEPT));
    // Less is taken from the top than from the bottom, since that is where faces are.
    Rect::at(xy(0.5 * (1.0 - kept.x), 0.3 * (1.0 - kept.y)), kept)
}

fn picture_room(window: Rect) -> Point {
    let (strip, margin) = (STRIP[0] * window.size().shorter_side(), margin(window));
    window.grown(-margin).size() - across(window) * (strip - margin)
}

fn across(window: Rect) -> Point {
    if window.width() >= window.height() { xy(1.0, 0.0) } else { xy(0.0, 1.0) }
}

fn margin(window: Rect) -> f32 {
    (0.025 * window.size().shorter_side()).round()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_photo_fills_half_of_any_screen_and_nothing_covers_the_invitation() {
        let wide = [xy(800.0, 480.0), xy(1024.0, 768.0), xy(1920.0, 1080.0)];
        for size in wide.into_iter().flat_map(|size| [size, xy(size.y, size.x)]) {
            for (photo, is_mirrored) in [(xy(3.0, 2.0), false), (xy(2.0, 3.0), true)] {
                let window = Rect::of_size(size);
                let kept = crop(window, photo).size();
                let shape = xy(photo.x * kept.x, photo.y * kept.y);
                let layout = Layout::new(window, shape, is_mirrored);
                let Layout { board, invitation, .. } = layout;
                assert!(board.area() > 0.5 * window.area(), "{size:?}: {board:?}");
                assert!(window.encloses(board.union(invitation)) && !board.overlaps(invitation));
                let piece = |index| Rect::around(layout.loose_place(index, 100.0), xy(98.0, 98.0));
                assert!((0..10).all(|index| !piece(index).overlaps(invitation)), "{size:?}");
            }
        }
    }
}
