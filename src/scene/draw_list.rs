//! What a screen wants drawn: sprites from the atlas, back to front.

use std::hash::Hash;
use std::rc::Rc;

use super::atlas::Region;
use super::colour::Colour;
use super::fingerprint::fingerprint;
use crate::geometry::{Point, Rect, xy};

/// A region of the atlas, stretched over a rectangle.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sprite {
    pub rect: Rect,
    pub source: Region,
    /// How far the source image is rotated, in clockwise quarter turns.
    pub turns: u8,
    /// Multiplies the source's colours. If the sprite has an outline, this is instead the colour of
    /// its halo.
    pub tint: Colour,
    pub outline: Option<Outline>,
    /// A sprite that is tilted has no outline and no quarter turns, and `rect` is its bounding box.
    pub tilt: Option<Tilt>,
}

/// Rotates a sprite about its centre by any angle. Its source needs a transparent border for its
/// edges to be smooth.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Tilt {
    /// The sprite's size before it is rotated.
    pub size: Point,
    /// Clockwise, in radians.
    pub angle: f32,
}

impl Tilt {
    /// The directions in which the sprite's own x and y axes point, each one pixel long.
    pub fn axes(self) -> [Point; 2] {
        let (sine, cosine) = self.angle.sin_cos();
        [xy(cosine, sine), xy(-sine, cosine)]
    }

    /// The four corners of a sprite with this centre, clockwise from its own top left.
    pub fn corners(self, centre: Point) -> [Point; 4] {
        let ([across, down], upright) = (self.axes(), Rect::around(Point::default(), self.size));
        upright.corners().map(|corner| centre + across * corner.x + down * corner.y)
    }
}

/// Cuts a sprite to a puzzle piece's shape, bevels its edge and puts a halo (a shadow or glow)
/// behind it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Outline {
    /// The outline's signed distance field. It is stretched over the sprite just as the source is.
    pub distances: Region,
    /// Which colour channel of `distances` holds this piece's field, from 0 to 3.
    pub channel: u8,
    /// The distance in pixels that the channel's full range, 0 to 255, represents.
    pub span: f32,
    /// The width of the bevel, in pixels.
    pub bevel: f32,
    /// The distance in pixels over which the halo fades out.
    pub blur: f32,
    /// Whether the piece itself is drawn. If false, only the halo is.
    pub face: bool,
}

impl Sprite {
    pub fn new(rect: Rect, source: Region, tint: Colour) -> Sprite {
        Sprite { rect, source, turns: 0, tint, outline: None, tilt: None }
    }

    pub fn tilted(self, angle: f32) -> Sprite {
        let tilt = Tilt { size: self.rect.size(), angle };
        let [a, b, c, d] = tilt.corners(self.rect.centre());
        Sprite { rect: Rect::spanning(a, c).union(Rect::spanning(b, d)), tilt: Some(tilt), ..self }
    }

    pub fn moved(self, by: Point) -> Sprite {
        Sprite { rect: self.rect.moved(by), ..self }
    }

    /// Whether the sprite hides everything behind its `rect`.
    pub fn is_opaque(&self) -> bool {
        let is_rectangle = self.outline.is_none() && self.tilt.is_none();
        is_rectangle && self.source.is_opaque && self.tint.is_opaque()
    }

    /// Whether the sprite overlaps `clip` and its atlas pages are among the `pages` that the
    /// renderer holds. A page is missing only if the renderer has no memory for even the smallest
    /// atlas.
    pub fn is_drawable(&self, clip: Rect, pages: usize) -> bool {
        let distances = self.outline.map_or(0, |outline| outline.distances.page);
        self.rect.overlaps(clip) && usize::from(self.source.page.max(distances)) < pages
    }

    pub fn fingerprint(&self) -> u64 {
        let outline = self.outline.map(|outline| {
            let sizes = [outline.span, outline.bevel, outline.blur].map(f32::to_bits);
            (outline.distances.page, outline.distances.rect, outline.channel, sizes, outline.face)
        });
        fingerprint(&(
            self.rect,
            self.source.page,
            self.source.rect,
            self.turns,
            self.tint,
            outline,
            self.tilt.map(|tilt| tilt.angle.to_bits()),
        ))
    }
}

/// Selects which of the renderer's two layer caches a `Layer` uses. `Table` is for what lies on the
/// table, and `Held` is for the pieces or cards being dragged.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum LayerSlot {
    Table,
    Held,
}

/// Many sprites that move together. The renderer caches them as one image, so moving them all costs
/// a single copy.
#[derive(Clone, Debug)]
pub struct Layer {
    pub slot: LayerSlot,
    /// The sprites, in layer coordinates. Passing the same `Rc` as in the last frame tells the
    /// renderer that none of them changed.
    pub sprites: Rc<Vec<Sprite>>,
    pub background: Colour,
    /// The part of the layer to draw: whole pixels, and no larger than the window.
    pub view: Rect,
    /// Where `view` goes in the window. If the two sizes differ, the layer is stretched.
    pub onto: Rect,
    /// A part of the layer that its sprites make fully opaque, so nothing behind it need be drawn.
    pub solid: Rect,
}

#[derive(Clone, Debug)]
pub enum Item {
    Sprite(Sprite),
    Layer(Layer),
}

#[derive(Clone, Debug)]
pub struct DrawList {
    pub size: Point,
    pub background: Colour,
    /// Each item with the rectangle that clips it.
    pub items: Vec<(Item, Rect)>,
    #[cfg(test)]
    pub texts: Vec<DrawnText>,
}

/// A line of text among a draw list's items, recorded so that tests can check that it is readable.
#[cfg(test)]
#[derive(Clone, Debug)]
pub struct DrawnText {
    /// The text as it shows, with its ellipsis if it was cut short.
    pub text: String,
    /// Which of the items are its glyphs.
    pub glyphs: std::ops::Range<usize>,
    pub colour: Colour,
    pub clip: Rect,
    /// The control that the text belongs to, if any.
    pub control: Option<Rect>,
    pub is_disabled: bool,
}

impl DrawList {
    pub fn new(size: Point) -> DrawList {
        DrawList {
            size,
            background: Colour::BLACK,
            items: Vec::new(),
            #[cfg(test)]
            texts: Vec::new(),
        }
    }
}
