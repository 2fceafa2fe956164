//! Draws the felt and the cards that lie on it into a cached layer. The area that a moving card
//! uncovers can then be copied from the layer instead of being drawn again.

use std::rc::Rc;

use super::cards::draw_pile;
use super::style::Style;
use super::{felt, piles};
use crate::games::cards::table::flights::Pose;
use crate::games::cards::table::layout::Layout;
use crate::games::cards::table::tableau::{Lifted, Tableau};
use crate::geometry::{Rect, xy};
use crate::scene::{Colour, Layer, LayerSlot, Sprite};
use crate::ui::Context;
use crate::ui::widgets::Painter;

pub struct TableLayer {
    /// The message id of the game's name.
    name: &'static str,
    key: Option<LayerKey>,
    sprites: Rc<Vec<Sprite>>,
}

/// Everything that the sprites depend on. They are rebuilt only when this changes.
#[derive(PartialEq)]
struct LayerKey {
    /// `None` for a table with nothing on it.
    cards: Option<(Vec<Pose>, Layout)>,
    can_deal: bool,
    is_cleared: bool,
    window: Rect,
    bar: Rect,
    style: Style,
    language: &'static str,
    generation: u64,
}

impl TableLayer {
    pub fn new(name: &'static str) -> TableLayer {
        TableLayer { name, key: None, sprites: Rc::default() }
    }

    /// Draws the table, without the `lifted` cards, and the wood of the toolbar at `bar`. With no
    /// `tableau` the felt is bare.
    pub fn draw(
        &mut self,
        painter: &mut Painter,
        tableau: Option<&Tableau>,
        lifted: &Lifted,
        bar: Rect,
        context: &Context,
    ) {
        let lying = |tableau: &Tableau| {
            let mut poses = tableau.poses(lifted, context);
            poses.retain(|pose| !pose.airborne);
            (poses, *tableau.layout())
        };
        let key = LayerKey {
            cards: tableau.map(lying),
            can_deal: tableau.is_some_and(|it| it.board().has_cards_to_deal()),
            is_cleared: tableau.is_some_and(|it| it.board().is_cleared()),
            window: context.window,
            bar,
            style: Style::of(context),
            language: context.words.language,
            generation: painter.atlas.generation(),
        };
        if self.key.as_ref() != Some(&key) {
            let name = context.words.say(self.name);
            self.sprites =
                Rc::new(Painter::gather(painter.atlas, |it| paint(it, &key, tableau, &name)));
            self.key = Some(key);
        }
        let (view, sprites, background) =
            (context.window, Rc::clone(&self.sprites), context.felt());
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

fn paint(painter: &mut Painter, key: &LayerKey, tableau: Option<&Tableau>, name: &str) {
    let &LayerKey { window, bar, style, .. } = key;
    felt::draw(painter, Rect { max: window.max - xy(0.0, bar.height()), ..window }, style);
    if let Some(((poses, layout), tableau)) = key.cards.as_ref().zip(tableau) {
        if !tableau.board().is_cleared() {
            felt::print_name(painter, name, layout.plaque(), style);
        }
        piles::draw(painter, poses, tableau.board(), layout, style);
        let fanned: Vec<Pose> = poses.iter().filter(|pose| pose.place.is_fanned).copied().collect();
        if !fanned.is_empty() {
            painter.fill(window, Colour::BLACK.faded(0.55));
            draw_pile(painter, &fanned, style);
        }
    }
    let theme = style.theme;
    painter.fill(bar, theme.panel);
    let inlay = Rect::at(bar.min, xy(bar.width(), theme.px(2.0)));
    painter.fill(inlay.clipped(bar), theme.panel.mixed(theme.accent, 0.55));
}
