//! Draws the cards that lie on the table into a cached layer. The area that a moving card uncovers
//! can then be copied from the layer instead of being drawn again.

use std::rc::Rc;

use super::cards::draw_pile;
use super::scene::Scene;
use crate::games::spider::rules::CardBack;
use crate::games::spider::screens::flights::Pose;
use crate::games::spider::screens::layout::Layout;
use crate::games::spider::screens::places::Pile;
use crate::geometry::Rect;
use crate::scene::{Colour, Layer, LayerSlot, Sprite};
use crate::ui::Context;
use crate::ui::widgets::{Painter, Theme};

#[derive(Default)]
pub struct TableLayer {
    key: Option<LayerKey>,
    sprites: Rc<Vec<Sprite>>,
}

/// Everything that the sprites depend on. They are rebuilt only when this changes.
#[derive(PartialEq)]
struct LayerKey {
    poses: Vec<Pose>,
    fan: Option<usize>,
    is_won: bool,
    layout: Layout,
    theme: Theme,
    four_colours: bool,
    back: CardBack,
    generation: u64,
}

impl TableLayer {
    pub fn draw(&mut self, painter: &mut Painter, scene: Scene, context: &Context) {
        let mut poses = scene.tableau.poses(&scene.lifted(context), context);
        poses.retain(|pose| !pose.airborne);
        let key = LayerKey {
            poses,
            fan: scene.tableau.fan(),
            is_won: scene.session.is_won(),
            layout: *scene.tableau.layout(),
            theme: context.theme,
            four_colours: context.settings().spider().four_colours,
            back: context.settings().spider().card_back,
            generation: painter.atlas.generation(),
        };
        if self.key.as_ref() != Some(&key) {
            self.sprites =
                Rc::new(Painter::gather(painter.atlas, |painter| paint(painter, &key, context)));
            self.key = Some(key);
        }
        let background = context.felt();
        let (view, sprites) = (context.window, Rc::clone(&self.sprites));
        painter.layer(Layer {
            slot: LayerSlot::Table,
            sprites,
            background,
            view,
            onto: view,
            solid: view,
        });
    }
}

fn paint(painter: &mut Painter, key: &LayerKey, context: &Context) {
    let (layout, theme, radius) = (&key.layout, key.theme, key.layout.corner_radius());
    let cards_in = |pile: Pile| -> Vec<Pose> {
        key.poses.iter().filter(|pose| pose.place.pile == pile).copied().collect()
    };
    for column in layout.columns().filter(|_| !key.is_won) {
        let cards = cards_in(Pile::Column(column));
        match cards.iter().map(|pose| pose.rect).reduce(Rect::union) {
            Some(all) => painter.shadow(all, radius, theme.px(2.0), 0.4),
            None => {
                painter.rounded(layout.base(column), radius, Colour::BLACK.faded(0.13));
                painter.outline(
                    layout.base(column),
                    radius,
                    theme.px(2.0),
                    Colour::WHITE.faded(0.2),
                );
            }
        }
        draw_pile(painter, &cards, layout, context);
    }
    if let Some(column) = key.fan {
        painter.fill(context.window, Colour::BLACK.faded(0.55));
        draw_pile(painter, &cards_in(Pile::Fan(column)), layout, context);
    }
    painter.fill(layout.bar(), theme.panel);
}
