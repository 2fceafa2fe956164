//! Draws the cards that are off the table: those in flight, and those that the player holds.

use super::cards::{Loose, draw_pile};
use super::style::Style;
use crate::games::cards::table::flights::Pose;
use crate::games::cards::table::layout::Layout;
use crate::games::cards::table::tableau::{Lifted, Tableau};
use crate::geometry::{Rect, xy};
use crate::scene::{Colour, Layer, LayerSlot};
use crate::ui::Context;
use crate::ui::widgets::Painter;

pub fn draw_moving(painter: &mut Painter, tableau: &Tableau, lifted: &Lifted, context: &Context) {
    let (layout, style) = (tableau.layout(), Style::of(context));
    let mut flying = tableau.poses(lifted, context);
    flying.retain(|pose| pose.airborne);
    // Cards that wait their turn in one place hide each other, so only the last of them is drawn.
    for (index, pose) in flying.iter().enumerate() {
        if flying[index + 1..].iter().all(|later| later.rect != pose.rect) {
            let is_home_sized = pose.rect.height() == pose.place.rect.height();
            let size = if is_home_sized { pose.place.rect.size() } else { layout.card() };
            let lift = (0.3 * pose.tilt.abs() * size.x).round();
            Loose { face: pose.face(), rect: pose.rect, tilt: pose.tilt, size }
                .draw(painter, lift, style);
        }
    }
    draw_lifted(painter, lifted, layout, context);
}

/// Draws the lifted cards into a layer at their original position, and then offsets the layer. The
/// layer's contents therefore stay the same throughout a drag.
fn draw_lifted(painter: &mut Painter, lifted: &Lifted, layout: &Layout, context: &Context) {
    let poses: Vec<Pose> = lifted.places.iter().copied().map(Pose::at_rest).collect();
    let Some(all) = poses.iter().map(|pose| pose.rect).reduce(Rect::union) else { return };
    let (blur, radius) = (context.theme.px(4.0), layout.corner_radius());
    let sprites = Painter::gather(painter.atlas, |painter| {
        painter.shadow(all, radius, blur, 0.5);
        draw_pile(painter, &poses, Style::of(context));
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
