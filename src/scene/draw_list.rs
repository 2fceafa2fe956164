//! What a screen wants drawn: sprites from the atlas, back to front.

use std::hash::Hash;
use std::rc::Rc;

use super::atlas::Region;
use super::colour::Colour;
use super::fingerprint::fingerprint;
use crate::geometry::{Point, Rect};

/// A part of the atlas, seen through a rectangle.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sprite {
    pub rect: Rect,
    pub source: Region,
    /// Clockwise quarter turns of the source.
    pub turns: u8,
    /// Multiplies the source. With an outline it is instead the colour of the shadow or glow.
    pub tint: Colour,
    pub outline: Option<Outline>,
}

/// Cuts a sprite to a piece's shape, bevels it and puts a halo behind it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Outline {
    /// Signed distances to the outline, covering the same ground as the sprite's source.
    pub distances: Region,
    pub channel: u8,
    /// The distance, in pixels, that a channel's whole range stands for.
    pub span: f32,
    /// In pixels.
    pub bevel: f32,
    /// How far the halo fades, in pixels.
    pub blur: f32,
    /// With `false`, only the halo is drawn.
    pub face: bool,
}

impl Sprite {
    pub fn new(rect: Rect, source: Region, tint: Colour) -> Sprite {
        Sprite { rect, source, turns: 0, tint, outline: None }
    }

    pub fn moved(self, by: Point) -> Sprite {
        Sprite { rect: self.rect.moved(by), ..self }
    }

    /// Of a renderer's pages, one is missing only if it has no room for even the smallest atlas.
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
        ))
    }
}

/// Which of the renderer's caches a layer uses.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum LayerSlot {
    Table,
    Held,
}

/// Many sprites that move as one. The renderer keeps them drawn, so moving them costs one copy.
#[derive(Clone, Debug)]
pub struct Layer {
    pub slot: LayerSlot,
    /// In the layer's own pixels. Sharing the last frame's list says that nothing in it changed.
    pub sprites: Rc<Vec<Sprite>>,
    pub background: Colour,
    /// The part of the layer to draw: whole pixels, and no larger than the window.
    pub view: Rect,
    /// Where that part goes in the window. Another size stretches it.
    pub onto: Rect,
    /// A part of the layer that its sprites cover completely.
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
}

impl DrawList {
    pub fn new(size: Point) -> DrawList {
        DrawList { size, background: Colour::BLACK, items: Vec::new() }
    }
}
