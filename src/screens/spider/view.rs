//! Draws Spider's table.

use std::rc::Rc;

use super::SpiderScreen;
use super::actions::Objection;
use super::flights::Pose;
use super::places::Pile;
use crate::art::cards::{CORNER_RADIUS, Deck};
use crate::geometry::{Point, Rect, xy};
use crate::scene::{Colour, Layer, LayerSlot, Millis, Sprite};
use crate::screens::confetti;
use crate::screens::context::Context;
use crate::screens::widgets::{Align, FELT, Painter};
use crate::spider::{COLUMNS, Card, Move, RUNS};

const WARNING: Colour = Colour::hex(0xff7a66);
const SHAKE: Millis = 320;
const TRAIL_STEPS: u16 = 1000;
/// The kings rise once the last run has left the table.
const WIN_DELAY: Millis = 750;

/// The table's sprites, with the cards and the atlas that they were made from.
pub struct Drawn {
    poses: Vec<Pose>,
    generation: u64,
    sprites: Rc<Vec<Sprite>>,
}

fn deck(size: Point, context: &Context) -> Deck {
    Deck { card: [size.x as u32, size.y as u32], four_colours: context.settings.four_colours }
}

impl SpiderScreen {
    fn radius(&self) -> f32 {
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

    fn draw_card(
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
        self.draw_small_piles(painter, &flying, context);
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
            self.draw_win(painter, won_at + WIN_DELAY, context);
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

    fn draw_small_piles(&self, painter: &mut Painter, flying: &[Pose], context: &Context) {
        let (table, layout, theme) = (self.game().table(), &self.layout, context.theme);
        let (small, radius) = (deck(layout.small_card, context), theme.px(3.0));
        if table.stock().is_empty() {
            painter.outline(layout.stock_row(0), radius, 1.0, theme.muted.faded(0.5));
        }
        for row in 0..table.stock().len().min(5) {
            let back = small.back(painter.atlas);
            painter.art(layout.stock_row(row), back, Colour::WHITE);
            painter.outline(layout.stock_row(row), radius, theme.px(1.0), theme.text);
        }
        let label = Rect {
            min: xy(layout.stock_row(4).max.x + 2.0, layout.stock.min.y),
            max: layout.stock.max - xy(2.0, 0.0),
        };
        let ink = if table.stock().is_empty() { theme.muted.faded(0.6) } else { theme.text };
        painter.text(
            theme.strong(),
            &context.words.say("stock"),
            label.moved(xy(0.0, -theme.px(9.0))),
            Align::Centre,
            ink,
        );
        let left = context.words.count("rows-left", table.stock().len());
        painter.text(
            theme.small(),
            &left,
            label.moved(xy(0.0, theme.px(10.0))),
            Align::Centre,
            theme.muted,
        );

        for run in (0..RUNS).rev() {
            painter.rounded(layout.finished_run(run), radius, theme.backdrop);
            painter.outline(layout.finished_run(run), radius, 1.0, theme.button);
        }
        for (run, &suit) in table.removed().iter().enumerate() {
            if flying.iter().filter(|pose| pose.place.pile == Pile::Run(run)).count()
                < Card::KING.into()
            {
                let king = small.face(painter.atlas, Card { suit, rank: Card::KING });
                painter.art(layout.finished_run(run), king, Colour::WHITE);
            }
        }
    }

    /// The last `cards` cards of a column, or its empty place.
    fn end_of(&self, column: usize, cards: usize) -> Rect {
        let rects = self
            .places()
            .rev()
            .filter(|place| place.column() == Some(column))
            .take(cards)
            .map(|place| place.rect);
        rects.reduce(Rect::union).unwrap_or(self.layout.base(column))
    }

    /// Lights up drop targets, the columns that block a deal, and both ends of a hint.
    fn draw_marks(&self, painter: &mut Painter, context: &Context) {
        let (theme, table) = (context.theme, self.game().table());
        let line = theme.px(4.0);
        let mark = |painter: &mut Painter, rect: Rect, colour: Colour| {
            painter.outline(rect.grown(line - 2.0), self.radius() + line - 2.0, line, colour)
        };
        let nearest = self.drop_target(context);
        for column in self.legal_targets() {
            let rect = self.end_of(column, 1);
            mark(painter, rect, theme.accent);
            if nearest == Some(column) {
                painter.rounded(rect, self.radius(), theme.accent.faded(0.3));
            }
        }
        if self.objection == Some(Objection::EmptyColumns) {
            for column in (0..COLUMNS).filter(|&column| table.columns()[column].cards.is_empty()) {
                mark(painter, self.layout.base(column), WARNING);
                painter.icon(
                    "down",
                    self.layout.base(column).centre(),
                    (self.layout.card.x * 0.5).round(),
                    WARNING,
                );
            }
        }
        match self
            .hint
            .filter(|_| self.hand.is_none_or(|hand| !hand.dragging))
            .map(|hint| hint.step)
        {
            Some(Move::Deal) => mark(painter, self.layout.stock, theme.accent),
            Some(Move::Shift { from, to, cards }) => {
                let walked = self.game().moves().get(self.hint_made_at).and_then(|&step| {
                    if let Move::Shift { to, .. } = step { Some(to) } else { None }
                });
                let (source, target) =
                    (self.end_of(walked.unwrap_or(from), cards), self.end_of(to, 1));
                painter.rounded(source, self.radius(), theme.accent.faded(0.22));
                mark(painter, source, theme.accent);
                mark(painter, target, theme.accent);
                draw_trail(painter, source, target, context);
            }
            None => {}
        }
    }

    fn draw_win(&self, painter: &mut Painter, start: Millis, context: &Context) {
        let (layout, table) = (&self.layout, self.game().table());
        for (run, &suit) in table.removed().iter().enumerate() {
            let from_middle = run as f32 - (table.removed().len() as f32 - 1.0) / 2.0;
            let arch =
                xy(from_middle * 0.82, from_middle * from_middle * 0.03 - 1.2) * layout.card.x;
            let (from, to) =
                (layout.finished_run(run), Rect::around(layout.room.centre() + arch, layout.card));
            let share = context.glide(start + 70 * run as Millis, 420);
            if share > 0.0 {
                let rect = Rect::at(
                    from.min.towards(to.min, share).rounded(),
                    from.size().towards(to.size(), share),
                );
                painter.shadow(rect, self.radius(), context.theme.px(3.0), 0.45);
                self.draw_card(
                    painter,
                    Some(Card { suit, rank: Card::KING }),
                    rect,
                    f32::MAX,
                    Colour::WHITE,
                    context,
                );
            }
        }
        if context.now >= start {
            confetti::draw(painter, start, context);
        }
    }
}

/// Dots that swing from under the source to an arrow under the target.
fn draw_trail(painter: &mut Painter, source: Rect, target: Rect, context: &Context) {
    let theme = context.theme;
    let foot = |rect: Rect| xy(rect.centre().x, rect.max.y);
    let (from, to) = (foot(source), foot(target) + xy(0.0, theme.px(8.0)));
    let low = from.y.max(to.y) + theme.px(50.0);
    let (first, second) = (xy(from.x, low), xy(to.x, low));

    let disc = |painter: &mut Painter, centre: Point, radius: f32| {
        for (radius, colour) in [(radius + 1.0, theme.on_accent), (radius, theme.accent)] {
            painter.rounded(
                Rect::around(centre.rounded(), xy(radius, radius) * 2.0),
                radius,
                colour,
            );
        }
    };
    let mut last_dot = None;
    for step in 0..TRAIL_STEPS {
        let t = f32::from(step) / f32::from(TRAIL_STEPS);
        let middle = first.towards(second, t);
        let at = from
            .towards(first, t)
            .towards(middle, t)
            .towards(middle.towards(second.towards(to, t), t), t);
        if last_dot.is_none_or(|last: Point| (at - last).length() >= theme.px(18.0)) {
            disc(painter, *last_dot.insert(at), theme.px(4.0));
        }
    }
    disc(painter, to, theme.px(15.0));
    painter.icon("up", to, theme.px(22.0), theme.on_accent);
}
