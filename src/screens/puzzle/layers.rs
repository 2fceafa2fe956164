//! Draws the table and the pieces in hand, each as a layer.

use rustc_hash::FxHashSet;

use super::PuzzleScreen;
use super::brush::{Brush, Halo};
use super::hand::{Hold, Job};
use crate::geometry::{Rect, TableRect, xy};
use crate::puzzle::{Group, Piece};
use crate::scene::{Colour, LayerSlot, Millis};
use crate::screens::context::Context;
use crate::screens::widgets::{Painter, table_colour};

/// A zoom stretches the last frame until it has rested this long, or gone this far.
const ZOOM_REST: Millis = 60;
const STRETCH: std::ops::Range<f64> = 0.55..2.5;

/// A smaller area, in pixels, is cheaper blended with its rim than copied by itself.
const LEAST_SOLID: f32 = 80.0 * 80.0;

impl PuzzleScreen {
    pub(super) fn draw_table(&mut self, painter: &mut Painter, context: &Context) {
        let (camera, room) = (self.camera, self.layout.room);
        let mut table = std::mem::take(&mut self.table);
        let rests_at =
            self.zoomed_at.map(|time| time + ZOOM_REST).filter(|&time| context.now < time);
        let usable =
            table.good_for.filter(|&(_, generation)| generation == painter.atlas.generation());
        let stretch = usable
            .map(|(scale, _)| camera.scale.x / scale.x)
            .filter(|&by| by != 1.0 && STRETCH.contains(&by));
        let onto = if let (Some(rests_at), Some(stretch)) = (rests_at, stretch) {
            context.wake_at(rests_at);
            table.view.scaled(stretch as f32).moved(camera.origin)
        } else {
            table.update(painter.atlas, camera, room.moved(-camera.origin), |painter, within| {
                self.paint_board(painter, camera.unpanned(), context);
                self.paint_pieces(painter, within, context);
                Rect::default()
            });
            room
        };
        let layer =
            table.layer(LayerSlot::Table, table_colour(context.settings.table_colour), onto);
        painter.within(room, |painter| painter.layer(layer));
        self.table = table;
    }

    /// All but those that are held or gliding.
    fn paint_pieces(&self, painter: &mut Painter, within: Rect, context: &Context) {
        let (arrangement, camera) = (self.puzzle.arrangement(), self.camera.unpanned());
        let brush = Brush::new(painter.atlas, &self.puzzle, &self.photo, camera, within);
        let held: FxHashSet<Group> = self.held_groups().collect();
        let gliding: FxHashSet<Piece> =
            self.motion.glides.iter().map(|glide| glide.piece).collect();
        let selected: FxHashSet<Group> = self.selection.iter().copied().collect();
        let mut pieces = Vec::new();
        let mut paint = |painter: &mut Painter, groups: &[Group], halo: Halo| {
            pieces.clear();
            pieces.extend(
                groups
                    .iter()
                    .flat_map(|&group| arrangement.members(group))
                    .filter(|piece| !gliding.contains(piece)),
            );
            brush.group(painter, &pieces, |piece| self.resting(piece), halo);
        };

        // Far out, a glow alone is too thin to see.
        for &piece in self
            .selection
            .iter()
            .filter(|&group| !held.contains(group) && self.puzzle.is_loose(*group))
        {
            painter.fill(
                camera.rect(self.puzzle.bounds(piece)).rounded().grown(2.0),
                context.theme.accent.faded(0.55),
            );
        }
        let mut stack = self.puzzle.stack();
        stack.retain(|group| !held.contains(group));
        // Placed tiles that follow one another lie flat, with no shadow on each other.
        let level = |a: &Group, b: &Group| self.puzzle.is_placed(*a) && self.puzzle.is_placed(*b);
        let (glow, mut dimmed) = (Halo::Glow(context.theme.accent), false);
        for groups in stack.chunk_by(level) {
            let sought = self.beacon.is_some()
                && !self.puzzle.is_placed(groups[0])
                && self.is_sought(groups[0]);
            if sought && !std::mem::replace(&mut dimmed, true) {
                painter.fill(within, Colour::BLACK.faded(0.55));
            }
            paint(
                painter,
                groups,
                if sought || selected.contains(&groups[0]) { glow } else { Halo::Shadow },
            );
        }
    }

    /// Find shows the loose pieces, or with none left, every group that is not in place.
    pub(super) fn is_sought(&self, group: Group) -> bool {
        self.puzzle.is_loose(group) || (self.progress.loose == 0 && !self.puzzle.is_placed(group))
    }

    pub(super) fn draw_held(&mut self, painter: &mut Painter, context: &Context) {
        let mut hands = std::mem::take(&mut self.hands);
        let mut layer_is_free = true;
        for hand in &mut hands {
            let Job::Hold(hold) = &mut hand.job else { continue };
            let origin = self.camera.origin
                + self.camera.pixels(self.carried(hold, hand.at, context)).rounded();
            let bounds = self.camera.unpanned().rect(hold.bounds).grown(24.0).covering();
            let view = bounds.clipped(context.window.moved(-origin));
            if view.is_empty() {
                continue;
            }
            let mut drawn = std::mem::take(&mut hold.drawn);
            drawn.update(painter.atlas, self.camera, view, |painter, within| {
                self.paint_hold(painter, hold, within)
            });
            drawn.view = view.clipped(drawn.bounds);
            if !drawn.view.is_empty() && std::mem::take(&mut layer_is_free) {
                painter.layer(drawn.layer(
                    LayerSlot::Held,
                    Colour::CLEAR,
                    drawn.view.moved(origin),
                ));
            } else {
                drawn.sprites.iter().for_each(|sprite| painter.sprite(sprite.moved(origin)));
            }
            hold.drawn = drawn;
        }
        self.hands = hands;
    }

    /// Returns a part that the pieces cover completely.
    fn paint_hold(&self, painter: &mut Painter, hold: &Hold, within: Rect) -> Rect {
        let camera = self.camera.unpanned();
        let brush = Brush::new(painter.atlas, &self.puzzle, &self.photo, camera, within);
        for &(group, spot) in &hold.groups {
            brush.group(painter, self.puzzle.arrangement().members(group), |_| spot, Halo::Lifted);
        }
        let (group, spot) = hold.groups[0];
        let solid = camera.rect(spot.carry(self.solid_core(group))).grown(-1.0).rounded();
        if solid.area() < LEAST_SOLID { Rect::default() } else { solid }
    }

    /// The largest block of a group's cells, less the blanks cut into its sides.
    fn solid_core(&self, group: Group) -> TableRect {
        let cut = self.puzzle.cut();
        let (mut best, mut most) = (TableRect::default(), 0);
        let mut heights = vec![0; cut.grid.across];
        for piece in cut.grid.pieces() {
            let (column, _) = cut.grid.column_and_row(piece);
            heights[column] = if self.puzzle.arrangement().group_of(piece) == group {
                heights[column] + 1
            } else {
                0
            };
            let mut height = i32::MAX;
            for (width, &above) in
                (1..).zip(heights[..=column].iter().rev().take_while(|&&above| above > 0).take(200))
            {
                height = height.min(above);
                if width * height > most {
                    let corner = cut.cell_of(piece).max;
                    (best, most) = (
                        TableRect {
                            min: corner - xy(width * cut.cell.x, height * cut.cell.y),
                            max: corner,
                        },
                        width * height,
                    );
                }
            }
        }
        best.grown(-(cut.cell.shorter_side() * 3 / 10).min(best.size().shorter_side() / 2))
    }
}
