//! Draws Spider. Drawing changes no state, apart from the sprites cached in `TableLayer`.

mod cards;
mod celebration;
mod marks;
mod plan_marks;
mod scene;
mod small_piles;
mod table_layer;

use super::flights::Pose;
use super::layout::Layout;
use super::places::Place;
use super::tableau::Lifted;
use crate::geometry::{Rect, xy};
use crate::scene::{Colour, Layer, LayerSlot};
use crate::ui::Context;
use crate::ui::widgets::Painter;
pub use celebration::WIN_DELAY;
pub use marks::light_up;
pub use scene::Scene;
pub use small_piles::{draw_slots, draw_stock};
pub use table_layer::TableLayer;

/// Draws everything above the table and the controls: finished runs, highlights, hints, flying and
/// lifted cards, and the celebration of a win.
pub fn draw_above(painter: &mut Painter, scene: Scene, context: &Context) {
    let (layout, lifted) = (scene.tableau.layout(), scene.lifted(context));
    let mut flying = scene.tableau.poses(&lifted, context);
    flying.retain(|pose| pose.airborne);
    small_piles::draw_finished_runs(painter, &flying, scene, context);
    marks::draw(painter, scene, context);
    plan_marks::draw(painter, scene, context);
    for pose in
        flying.iter().filter(|pose| pose.face_up || pose.rect.height() > layout.small_card().y)
    {
        cards::draw_card(painter, pose.face(), pose.rect, layout, context);
    }
    draw_lifted(painter, &lifted, layout, context);
    if let Some(won_at) = scene.session.won_at() {
        celebration::draw(painter, won_at, scene, context);
    }
}

/// Draws the lifted cards into a layer at their original position, and then offsets the layer. The
/// layer's contents therefore stay the same throughout a drag.
fn draw_lifted(painter: &mut Painter, lifted: &Lifted, layout: &Layout, context: &Context) {
    let pose = |&place: &Place| Pose { place, rect: place.rect, face_up: true, airborne: true };
    let poses: Vec<Pose> = lifted.places.iter().map(pose).collect();
    let Some(all) = poses.iter().map(|pose| pose.rect).reduce(Rect::union) else { return };
    let (blur, radius) = (context.theme.px(4.0), layout.corner_radius());
    let sprites = Painter::gather(painter.atlas, |painter| {
        painter.shadow(all, radius, blur, 0.5);
        cards::draw_pile(painter, &poses, layout, context);
    });
    let view = all
        .grown(blur)
        .moved(xy(0.0, blur / 2.0))
        .covering()
        .clipped(context.window.moved(-lifted.shift));
    // Cards lifted from a fanned-out column may lie side by side with gaps between them. In that
    // case the inset leaves the layer's opaque area, `solid`, empty.
    let inset = if all.width() > layout.card().x { all.size() } else { xy(2.0, radius) };
    painter.layer(Layer {
        slot: LayerSlot::Held,
        sprites: sprites.into(),
        background: Colour::CLEAR,
        view,
        onto: view.moved(lifted.shift),
        solid: Rect { min: all.min + inset, max: all.max - inset },
    });
}
