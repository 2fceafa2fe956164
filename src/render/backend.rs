//! What the two ways of drawing have in common: GL's shaders, and plain code where there is no GPU.

use crate::geometry::{Point, Rect};
use crate::scene::{Atlas, Colour, Sprite};

/// It holds the atlas's pages.
pub trait Backend {
    /// A picture that can be drawn into.
    type Canvas;

    /// Takes the atlas's new art. Returns whether there was room for it.
    fn upload(&mut self, atlas: &mut Atlas) -> bool;

    /// `None` if there is no room for it.
    fn canvas(&self, size: Point) -> Option<Self::Canvas>;

    /// For drawing the scene from `origin` on.
    fn batch<'a>(
        &'a self,
        canvas: &'a mut Self::Canvas,
        origin: Point,
    ) -> impl Batch<Canvas = Self::Canvas>;
}

/// Some drawing, which is done by the time that this is dropped. Alpha is premultiplied.
pub trait Batch {
    type Canvas;

    fn clear(&mut self, clip: Rect, colour: Colour);

    fn sprite(&mut self, sprite: &Sprite, clip: Rect);

    /// Draws part of a canvas at `onto`, which is whole pixels, unfiltered. Without `blend`, it
    /// replaces what is there.
    fn copy(&mut self, canvas: &Self::Canvas, from: Rect, onto: Rect, clip: Rect, blend: bool);
}
