//! Draws held pieces. The pieces that one pointer holds are painted once into a cached layer, which
//! then follows that pointer.

use crate::games::puzzle::pieces::{Brush, CachedLayer, Halo};
use crate::games::puzzle::rules::Spot;
use crate::games::puzzle::screens::hands::Hands;
use crate::games::puzzle::screens::hold::Hold;
use crate::games::puzzle::screens::playfield::Playfield;
use crate::geometry::Rect;
use crate::scene::{Colour, LayerSlot};
use crate::ui::Context;
use crate::ui::widgets::Painter;

/// An opaque area of fewer pixels than this is cheaper to blend along with the rest of the layer
/// than to copy separately.
const LEAST_SOLID: f32 = 80.0 * 80.0;
/// How far a lifted piece's shadow may reach, in pixels.
const SHADOW_REACH: f32 = 24.0;

#[derive(Default)]
pub struct HeldLayers(Vec<CachedLayer<LayerKey>>);

#[derive(PartialEq)]
struct LayerKey {
    hold: u64,
    /// The first group's position and rotation, so that turning the hold repaints the layer.
    first_spot: Spot,
    photo: u64,
}

impl HeldLayers {
    /// Draws all the held pieces. The renderer has only one layer for them, so if several pointers
    /// are holding pieces, all but the first pointer's are drawn as plain sprites.
    pub fn draw(
        &mut self,
        painter: &mut Painter,
        field: &Playfield,
        hands: &Hands,
        context: &Context,
    ) {
        let (camera, mut last, mut is_slot_free) =
            (field.layout().camera, std::mem::take(&mut self.0), true);
        for (hold, at) in hands.holds() {
            let carried = hold.carried(at, field.puzzle(), field.stage(), context);
            let origin = camera.origin + camera.pixels(carried).rounded();
            let bounds = camera.unpanned().rect(hold.bounds()).grown(SHADOW_REACH).covering();
            let view = bounds.clipped(context.window.moved(-origin));
            if view.is_empty() {
                continue;
            }
            let (_, first_spot) = hold.groups()[0];
            let key = LayerKey { hold: hold.id(), first_spot, photo: field.session().photo().id() };
            let earlier = last
                .iter()
                .position(|cached| *cached.key() == key)
                .map(|index| last.swap_remove(index));
            let cached = CachedLayer::reuse_or_paint(
                earlier,
                key,
                camera,
                view,
                painter.atlas,
                |painter, within| paint(painter, hold, within, field),
            );
            let view = view.clipped(cached.bounds());
            if is_slot_free && !view.is_empty() {
                painter.layer(cached.layer(
                    LayerSlot::Held,
                    Colour::CLEAR,
                    view,
                    view.moved(origin),
                ));
                is_slot_free = false;
            } else {
                for sprite in cached.sprites() {
                    painter.sprite(sprite.moved(origin));
                }
            }
            self.0.push(cached);
        }
    }
}

/// Paints the held pieces and returns an area that they cover completely, which may be empty.
fn paint(painter: &mut Painter, hold: &Hold, within: Rect, field: &Playfield) -> Rect {
    let (puzzle, camera) = (field.puzzle(), field.layout().camera.unpanned());
    let brush = Brush::new(painter.atlas, puzzle, field.session().photo(), camera, within);
    for &(group, spot) in hold.groups() {
        brush.group(painter, puzzle.arrangement().members(group), |_| spot, Halo::Lifted);
    }
    let (first, spot) = hold.groups()[0];
    let core = puzzle.cut().solid_part(|piece| puzzle.arrangement().group_of(piece) == first);
    let solid = camera.rect(spot.carry(core)).grown(-1.0).rounded();
    if solid.area() < LEAST_SOLID { Rect::default() } else { solid }
}
