//! Caches a layer's drawn sprites in a window-sized canvas.
//!
//! The canvas wraps around at its edges, like a ring buffer in two dimensions. When the view pans,
//! the pixels still in view stay where they are and only the newly exposed strips are drawn.

use std::rc::Rc;

use super::backend::{Backend, Batch};
use super::damage::{Damage, Mark};
use crate::geometry::{Point, Rect, xy};
use crate::scene::{Colour, Layer, Sprite};

pub struct LayerCache<Canvas> {
    /// `None` if no canvas could be made. The layer's sprites are then drawn directly each time.
    canvas: Option<Canvas>,
    size: Point,
    sprites: Rc<Vec<Sprite>>,
    marks: Vec<Mark>,
    background: Colour,
    /// The part of the layer that the canvas holds.
    cached_view: Rect,
}

impl<Canvas> LayerCache<Canvas> {
    pub fn new(canvas: Option<Canvas>, size: Point) -> Self {
        LayerCache {
            canvas,
            size,
            sprites: Rc::default(),
            marks: Vec::new(),
            background: Colour::CLEAR,
            cached_view: Rect::default(),
        }
    }

    /// Discards the cached pixels, so that the next `update` redraws the whole view.
    pub fn invalidate(&mut self) {
        self.cached_view = Rect::default();
    }

    /// Brings the cache up to date. Returns where the layer's sprites changed, in layer
    /// coordinates.
    pub fn update(&mut self, backend: &impl Backend<Canvas = Canvas>, layer: &Layer) -> Damage {
        if std::mem::replace(&mut self.background, layer.background) != layer.background {
            self.invalidate();
        }
        let mut changed = Damage::default();
        if !Rc::ptr_eq(&self.sprites, &layer.sprites) {
            let mark =
                |sprite: &Sprite| Mark { fingerprint: sprite.fingerprint(), bounds: sprite.rect };
            let marks: Vec<Mark> = layer.sprites.iter().map(mark).collect();
            changed.add_changes(&self.marks, &marks, layer.view.clipped(self.cached_view));
            (self.marks, self.sprites) = (marks, Rc::clone(&layer.sprites));
        }
        if let Some(canvas) = &mut self.canvas {
            for stale in layer.view.without(self.cached_view).chain(changed.rects().iter().copied())
            {
                for (part, origin) in wrapped(stale, self.size) {
                    let mut batch = backend.batch(canvas, origin);
                    batch.clear(part, layer.background);
                    layer.sprites.iter().for_each(|sprite| batch.sprite(sprite, part));
                }
            }
        }
        self.cached_view = layer.view;
        changed
    }

    /// Draws the layer, as last updated, into the scene.
    pub fn draw(&self, batch: &mut impl Batch<Canvas = Canvas>, layer: &Layer, clip: Rect) {
        let in_window = |rect: Rect| layer.view.map_rect(rect, layer.onto);
        let clip = clip.clipped(layer.onto.rounded());
        let opaque = layer.background.is_opaque();
        if clip.is_empty() {
            return;
        }
        let Some(canvas) = &self.canvas else {
            if opaque {
                batch.clear(clip, layer.background);
            }
            for sprite in layer.sprites.iter() {
                batch.sprite(&Sprite { rect: in_window(sprite.rect), ..*sprite }, clip);
            }
            return;
        };
        for (part, origin) in wrapped(layer.view, self.size) {
            // Blending is the expensive part of a copy, and the opaque area does not need it.
            let solid = if opaque { part } else { layer.solid.clipped(part) };
            if !solid.is_empty() {
                batch.copy(canvas, solid.moved(-origin), in_window(solid).rounded(), clip, false);
            }
            for strip in part.without(solid) {
                batch.copy(canvas, strip.moved(-origin), in_window(strip).rounded(), clip, true);
            }
        }
    }
}

/// Splits `rect` into up to four parts along the lines where a canvas of `size` wraps around. Each
/// part comes with its origin: subtract that from a layer position to get the canvas position.
fn wrapped(rect: Rect, size: Point) -> impl Iterator<Item = (Rect, Point)> {
    let first = xy((rect.min.x / size.x).floor() * size.x, (rect.min.y / size.y).floor() * size.y);
    let parts = Rect::at(first, size)
        .corners()
        .map(|origin| (rect.clipped(Rect::at(origin, size)), origin));
    parts.into_iter().filter(|(part, _)| !part.is_empty())
}
