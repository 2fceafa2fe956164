//! The sprites of a layer, which are made once and then only slid.

use std::rc::Rc;

use super::camera::Camera;
use crate::geometry::{Rect, Vector};
use crate::scene::{Atlas, Colour, Layer, LayerSlot, Sprite};
use crate::screens::widgets::Painter;

/// Sprites are made for this many pixels beyond the view, so a pan seldom needs new ones.
const SPARE: f32 = 200.0;

#[derive(Debug, Default)]
pub struct Drawn {
    pub sprites: Rc<Vec<Sprite>>,
    /// The scale and atlas generation that the sprites are good for.
    pub good_for: Option<(Vector<f64>, u64)>,
    covers: Rect,
    /// Around all the sprites.
    pub bounds: Rect,
    pub view: Rect,
    solid: Rect,
}

impl Drawn {
    pub fn spoil(&mut self) {
        self.good_for = None;
    }

    /// Makes the sprites again unless they serve for `view`. `paint` returns their solid part.
    pub fn update(
        &mut self,
        atlas: &mut Atlas,
        camera: Camera,
        view: Rect,
        paint: impl FnOnce(&mut Painter, Rect) -> Rect,
    ) {
        let good_for = Some((camera.scale, atlas.generation()));
        if self.good_for != good_for || !self.covers.encloses(view) {
            (self.good_for, self.covers) = (good_for, view.grown(SPARE));
            self.sprites =
                Rc::new(Painter::gather(atlas, |painter| self.solid = paint(painter, self.covers)));
            let rects = self.sprites.iter().map(|sprite| sprite.rect);
            self.bounds = rects.reduce(Rect::union).unwrap_or_default().covering();
        }
        self.view = view;
    }

    pub fn layer(&self, slot: LayerSlot, background: Colour, onto: Rect) -> Layer {
        Layer {
            slot,
            sprites: Rc::clone(&self.sprites),
            background,
            view: self.view,
            onto,
            solid: self.solid,
        }
    }
}
