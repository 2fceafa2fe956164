//! Caches a layer's drawn sprites in a canvas that is at least as large as the layer's view.
//!
//! The canvas wraps around at its edges, like a ring buffer in two dimensions. When the view pans,
//! the pixels still in view stay where they are and only the newly exposed strips are drawn.

use std::rc::Rc;

use super::backend::{Backend, Batch};
use super::damage::{Damage, Mark};
use crate::geometry::{Point, Rect, xy};
use crate::scene::{Colour, Layer, Sprite};

/// If more than this share of the view is stale, the whole view is redrawn. A GPU does that faster
/// than it redraws the stale parts one by one.
const REDRAW_ALL_ABOVE: f32 = 0.85;

pub struct LayerCache<Canvas> {
    /// `None` if no canvas could be made. The layer's sprites are then drawn directly each time.
    canvas: Option<Canvas>,
    size: Point,
    /// A position in the layer that is stored at the canvas's top left corner.
    anchor: Point,
    sprites: Rc<Vec<Sprite>>,
    marks: Vec<Mark>,
    background: Colour,
    /// The part of the layer that the canvas holds.
    cached_view: Rect,
}

impl<Canvas> LayerCache<Canvas> {
    pub fn new() -> Self {
        LayerCache {
            canvas: None,
            size: Point::default(),
            anchor: Point::default(),
            sprites: Rc::default(),
            marks: Vec::new(),
            background: Colour::CLEAR,
            cached_view: Rect::default(),
        }
    }

    /// Replaces the canvas with a larger one, unless the canvas is already at least `size`.
    pub fn grow_to(&mut self, size: Point, backend: &impl Backend<Canvas = Canvas>) {
        let size = xy(size.x.max(self.size.x), size.y.max(self.size.y));
        if std::mem::replace(&mut self.size, size) != size {
            // Free the old canvas first, in case there is no room for both.
            self.canvas = None;
            self.canvas = backend.canvas(size);
            self.invalidate();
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
        let exposed = layer.view.without(self.cached_view);
        self.repaint(
            backend,
            layer,
            Vec::from_iter(exposed.chain(changed.rects().iter().copied())),
        );
        self.cached_view = layer.view;
        changed
    }

    fn repaint(
        &mut self,
        backend: &impl Backend<Canvas = Canvas>,
        layer: &Layer,
        stale: Vec<Rect>,
    ) {
        let Some(canvas) = &mut self.canvas else { return };
        let mut paint = |part: Rect, cleared: Rect, origin: Point| {
            let mut batch = backend.batch(canvas, origin);
            batch.clear(cleared, layer.background);
            layer.sprites.iter().for_each(|sprite| batch.sprite(sprite, part));
            batch.end_area();
        };
        if stale.iter().map(|rect| rect.area()).sum::<f32>() > REDRAW_ALL_ABOVE * layer.view.area()
        {
            // Start the view at the canvas's corner, so that it is in one part. Clearing the whole
            // canvas tells a tiling GPU that it need not load the old pixels.
            self.anchor = layer.view.min;
            paint(layer.view, Rect::at(self.anchor, self.size), self.anchor);
        } else {
            let parts = stale.into_iter().flat_map(|rect| wrapped(rect, self.anchor, self.size));
            parts.for_each(|(part, origin)| paint(part, part, origin));
        }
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
        for (part, origin) in wrapped(layer.view, self.anchor, self.size) {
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
fn wrapped(rect: Rect, anchor: Point, size: Point) -> impl Iterator<Item = (Rect, Point)> {
    let offset = rect.min - anchor;
    let first =
        anchor + xy((offset.x / size.x).floor() * size.x, (offset.y / size.y).floor() * size.y);
    let parts = Rect::at(first, size)
        .corners()
        .map(|origin| (rect.clipped(Rect::at(origin, size)), origin));
    parts.into_iter().filter(|(part, _)| !part.is_empty())
}
