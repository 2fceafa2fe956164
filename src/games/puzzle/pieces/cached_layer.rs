//! Caches a layer's sprites between frames, so that a pan or a drag only has to move them.

use std::rc::Rc;

use super::camera::Camera;
use crate::geometry::{Rect, Vector};
use crate::scene::{Atlas, Colour, Layer, LayerSlot, Sprite};
use crate::ui::widgets::Painter;

/// Sprites are made for this many pixels beyond the view, so a pan seldom needs new ones.
const SPARE: f32 = 200.0;

/// A layer's cached sprites. `Key` must hold everything that the sprites depend on, apart from the
/// camera and the atlas.
pub struct CachedLayer<Key> {
    key: Key,
    /// The atlas's generation when the sprites were made.
    generation: u64,
    scale: Vector<f64>,
    /// The area that was painted: the view plus `SPARE` on each side.
    covers: Rect,
    sprites: Rc<Vec<Sprite>>,
    /// The bounding box of all the sprites.
    bounds: Rect,
    /// An area that the sprites cover completely. It may be empty.
    solid: Rect,
    /// True if some art was not ready and a coarser version was used. The layer is then painted
    /// again on the next frame.
    is_rough: bool,
}

impl<Key: PartialEq> CachedLayer<Key> {
    /// Returns `last` if it is up to date and covers `view`, and otherwise paints a new layer.
    /// `paint` must draw everything within the rectangle that it is given, and return an area that
    /// its sprites cover completely (which may be empty).
    pub fn reuse_or_paint(
        last: Option<CachedLayer<Key>>,
        key: Key,
        camera: Camera,
        view: Rect,
        atlas: &mut Atlas,
        paint: impl FnOnce(&mut Painter, Rect) -> Rect,
    ) -> CachedLayer<Key> {
        let serves = |last: &Self| {
            last.shows(&key, atlas)
                && last.scale == camera.scale
                && last.covers.encloses(view)
                && !last.is_rough
        };
        last.filter(serves).unwrap_or_else(|| {
            let (covers, mut solid) = (view.grown(SPARE), Rect::default());
            let delays = atlas.delays();
            let sprites = Painter::gather(atlas, |painter| solid = paint(painter, covers));
            let is_rough = atlas.delays() > delays;
            let bounds = sprites
                .iter()
                .map(|sprite| sprite.rect)
                .reduce(Rect::union)
                .unwrap_or_default()
                .covering();
            let (generation, sprites) = (atlas.generation(), Rc::new(sprites));
            CachedLayer {
                key,
                generation,
                scale: camera.scale,
                covers,
                sprites,
                bounds,
                solid,
                is_rough,
            }
        })
    }

    /// Whether the sprites are still valid for `key` and the atlas, ignoring any change of zoom.
    pub fn shows(&self, key: &Key, atlas: &Atlas) -> bool {
        self.key == *key && self.generation == atlas.generation()
    }

    pub fn key(&self) -> &Key {
        &self.key
    }

    pub fn scale(&self) -> f64 {
        self.scale.x
    }

    pub fn sprites(&self) -> &[Sprite] {
        &self.sprites
    }

    pub fn bounds(&self) -> Rect {
        self.bounds
    }

    pub fn layer(&self, slot: LayerSlot, background: Colour, view: Rect, onto: Rect) -> Layer {
        Layer { slot, sprites: Rc::clone(&self.sprites), background, view, onto, solid: self.solid }
    }
}
