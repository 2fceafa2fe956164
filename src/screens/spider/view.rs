//! Draws Spider's table.

use std::rc::Rc;

use super::SpiderScreen;
use super::actions::Objection;
use super::flights::Pose;
use super::places::Pile;
use crate::art::cards::{CORNER_RADIUS, Deck};
use crate::geometry::{Point, Rect, xy};
use crate::scene::{Colour, Layer, LayerSlot, Millis, Sprite};
use crate::screens::context::Context;
use crate::screens::widgets::{FELT, Painter};
use crate::spider::{COLUMNS, Card};

const SHAKE: Millis = 320;

/// The table's sprites, with the cards and the atlas that they were made from.
pub struct Drawn {
    poses: Vec<Pose>,
    generation: u64,
    sprites: Rc<Vec<Sprite>>,
}

pub(super) fn deck(size: Point, context: &Context) -> Deck {
    Deck { card: [size.x as u32, size.y as u32], four_colours: context.settings.four_colours }
}

impl SpiderScreen {
    pub(super) fn radius(&self) -> f32 {
        (self.layout.card.x * CORNER_RADIUS).round()
    }

    /// Every card that is not in the hand.
    fn poses(&self, context: &Context) -> Vec<Pose> {
        let held = self.held(context);
        let lying = self
            .flights
            .iter()
            .filter(|flight| held.iter().all(|(place, _)| place.id != flight.place.id));
        let mut poses: Vec<Pose> = lying.map(|flight| flight.pose(context)).collect();
        if let Some(Objection::Cards { column, index, since }) =
            self.objection.filter(|_| !context.settings.reduced_motion)
        {
            let time = context.progress(since, SHAKE);
            let sway =
                xy(((time * 19.0).sin() * (1.0 - time) * self.layout.card.x * 0.06).round(), 0.0);
            let shaken = |pose: &&mut Pose| {
                pose.place.column() == Some(column) && pose.place.index >= index && pose.face_up
            };
            poses.iter_mut().filter(shaken).for_each(|pose| pose.rect = pose.rect.moved(sway));
        }
        poses
    }

    /// As a layer, so that what a moving card uncovers is only copied back.
    pub(super) fn draw_table(&mut self, painter: &mut Painter, context: &Context) {
        let (mut poses, generation) = (self.poses(context), painter.atlas.generation());
        poses.retain(|pose| !pose.airborne);
        let unchanged = self
            .drawn
            .take()
            .filter(|drawn| drawn.generation == generation && drawn.poses == poses);
        let sprites = unchanged.map_or_else(
            || {
                Painter::gather(painter.atlas, |painter| {
                    self.paint_table(painter, poses.clone(), context)
                })
                .into()
            },
            |drawn| drawn.sprites,
        );
        self.drawn = Some(Drawn { poses, generation, sprites: Rc::clone(&sprites) });
        let background =
            if context.theme.high_contrast { FELT.mixed(Colour::BLACK, 0.55) } else { FELT };
        let view = context.window;
        painter.layer(Layer {
            slot: LayerSlot::Table,
            sprites,
            background,
            view,
            onto: view,
            solid: view,
        });
    }

    fn paint_table(&self, painter: &mut Painter, mut poses: Vec<Pose>, context: &Context) {
        let theme = context.theme;
        for column in (0..COLUMNS).filter(|_| !self.game().table().is_won()) {
            let cards: Vec<Pose> = poses
                .iter()
                .filter(|pose| pose.place.pile == Pile::Column(column))
                .copied()
                .collect();
            match cards.iter().map(|pose| pose.rect).reduce(Rect::union) {
                Some(all) => painter.shadow(all, self.radius(), theme.px(2.0), 0.4),
                None => {
                    painter.rounded(
                        self.layout.base(column),
                        self.radius(),
                        Colour::BLACK.faded(0.13),
                    );
                    painter.outline(
                        self.layout.base(column),
                        self.radius(),
                        theme.px(2.0),
                        Colour::WHITE.faded(0.2),
                    );
                }
            }
            self.draw_pile(painter, &cards, context);
        }
        if let Some(column) = self.fan {
            painter.fill(context.window, Colour::BLACK.faded(0.55));
            poses.retain(|pose| pose.place.pile == Pile::Fan(column));
            self.draw_pile(painter, &poses, context);
        }
        painter.fill(self.layout.bar, theme.panel);
    }

    /// Only the strip of a card that shows is drawn.
    fn draw_pile(&self, painter: &mut Painter, cards: &[Pose], context: &Context) {
        for (index, pose) in cards.iter().enumerate() {
            let cover = cards.get(index + 1).filter(|next| {
                (next.rect.min.x, next.rect.max.x) == (pose.rect.min.x, pose.rect.max.x)
            });
            let shown = cover.map_or(f32::MAX, |next| {
                (next.rect.min.y - pose.rect.min.y + self.radius() + 2.0).ceil()
            });

            let tint = if pose.face_up && !pose.place.free {
                Colour::WHITE.mixed(Colour::BLACK, 0.17)
            } else {
                Colour::WHITE
            };
            self.draw_card(
                painter,
                pose.face_up.then_some(pose.place.card),
                pose.rect,
                shown,
                tint,
                context,
            );
        }
    }

    pub(super) fn draw_card(
        &self,
        painter: &mut Painter,
        card: Option<Card>,
        rect: Rect,
        shown: f32,
        tint: Colour,
        context: &Context,
    ) {
        let small = rect.height() <= self.layout.small_card.y * 1.2
            && self.layout.small_card.y < self.layout.card.y;
        let deck = deck(if small { self.layout.small_card } else { self.layout.card }, context);
        let art = match card {
            Some(card) => deck.face(painter.atlas, card),
            None => deck.back(painter.atlas),
        };
        let share = (shown / rect.height()).min(1.0);
        let part =
            art.map(|art| art.part(Rect::of_size(xy(art.rect.width(), art.rect.height() * share))));
        painter.art(
            Rect::at(rect.min.rounded(), xy(rect.width(), rect.height() * share)),
            part,
            tint,
        );
    }

    pub(super) fn draw_on_top(&self, painter: &mut Painter, context: &Context) {
        let mut flying = self.poses(context);
        flying.retain(|pose| pose.airborne);
        self.draw_finished_runs(painter, &flying, context);
        self.draw_marks(painter, context);
        for pose in flying
            .iter()
            .filter(|pose| pose.face_up || pose.rect.height() > self.layout.small_card.y)
        {
            self.draw_card(
                painter,
                pose.face_up.then_some(pose.place.card),
                pose.rect,
                f32::MAX,
                Colour::WHITE,
                context,
            );
        }
        self.draw_held(painter, context);
        if let Some(won_at) = self.won_at {
            self.draw_win(painter, won_at, context);
        }
    }

    /// Drawn once where the cards lay, and then slid.
    fn draw_held(&self, painter: &mut Painter, context: &Context) {
        let held = self.held(context);
        let poses: Vec<Pose> = held
            .iter()
            .map(|&(place, _)| Pose { place, rect: place.rect, face_up: true, airborne: true })
            .collect();
        let Some(all) = poses.iter().map(|pose| pose.rect).reduce(Rect::union) else { return };
        let (shift, blur) = (held[0].1.min - held[0].0.rect.min, context.theme.px(4.0));
        let sprites = Painter::gather(painter.atlas, |painter| {
            painter.shadow(all, self.radius(), blur, 0.5);
            self.draw_pile(painter, &poses, context);
        });
        let view = all
            .grown(blur)
            .moved(xy(0.0, blur / 2.0))
            .covering()
            .clipped(context.window.moved(-shift));
        // Cards from a fan may lie side by side.
        let inset =
            if all.width() > self.layout.card.x { all.size() } else { xy(2.0, self.radius()) };
        let solid = Rect { min: all.min + inset, max: all.max - inset };
        painter.layer(Layer {
            slot: LayerSlot::Held,
            sprites: sprites.into(),
            background: Colour::CLEAR,
            view,
            onto: view.moved(shift),
            solid,
        });
    }
}
