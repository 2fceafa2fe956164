//! The sprites of a layer, which are made when its key changes and otherwise only slid.

use std::rc::Rc;

use super::camera::Camera;
use crate::geometry::{Rect, Vector};
use crate::scene::{Atlas, Colour, Layer, LayerSlot, Sprite};
use crate::screens::widgets::Painter;

/// Sprites are made for this many pixels beyond the view, so a pan seldom needs new ones.
const SPARE: f32 = 200.0;

/// `Key` holds all that the sprites depend on, apart from the camera and the atlas.
pub struct CachedLayer<Key> {
    key: Key,
    generation: u64,
    scale: Vector<f64>,
    /// What the sprites were made for.
    covers: Rect,
    sprites: Rc<Vec<Sprite>>,
    /// Around all the sprites.
    bounds: Rect,
    solid: Rect,
    /// Coarser art stands in for some of its own, so it is made again for the next frame.
    is_rough: bool,
}

impl<Key: PartialEq> CachedLayer<Key> {
    /// The `last` layer if it serves for `view`, or else a new one. `paint` draws what is within a
    /// rectangle, and returns a part that it covers completely.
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

    /// Whether it is up to date, at its own scale.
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
