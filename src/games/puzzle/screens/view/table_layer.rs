//! Draws the board and every piece that is not moving, as one cached layer.

use std::ops::Range;

use rustc_hash::FxHashSet;

use super::{board, marks};
use crate::games::puzzle::pieces::{Brush, CachedLayer, Halo};
use crate::games::puzzle::rules::{Group, Piece};
use crate::games::puzzle::screens::hands::Hands;
use crate::games::puzzle::screens::playfield::Playfield;
use crate::games::puzzle::screens::session::Guides;
use crate::games::puzzle::screens::stage::{Layout, Selection, Table};
use crate::geometry::Rect;
use crate::scene::{Colour, LayerSlot, Millis};
use crate::ui::Context;
use crate::ui::widgets::{Painter, Theme, table_colour};

/// While zooming, the cached layer is stretched. It is repainted once the zoom has paused this
/// long.
const ZOOM_REST: Millis = 60;
/// If the stretch factor leaves this range, the layer is repainted without waiting for a pause.
const STRETCH: Range<f64> = 0.55..2.5;

#[derive(Default)]
pub struct TableLayer {
    cached: Option<CachedLayer<LayerKey>>,
    /// The part of the layer that was last shown unstretched.
    view: Rect,
}

#[derive(PartialEq)]
struct LayerKey {
    revision: u64,
    photo: u64,
    guides: Guides,
    is_strict: bool,
    holds: Vec<u64>,
    /// The number of pieces that are gliding to new positions. Glides start only when `revision`
    /// changes, so for a given revision the count is enough to tell which pieces are still gliding.
    glides: usize,
    selection: Option<Selection>,
    has_spotlight: bool,
    room: Rect,
    panel: Rect,
    theme: Theme,
    background: Colour,
}

impl LayerKey {
    fn of(field: &Playfield, hands: &Hands, context: &Context) -> LayerKey {
        let (session, Layout { room, panel, .. }) = (field.session(), field.layout());
        LayerKey {
            revision: session.revision(),
            photo: session.photo().id(),
            guides: session.shown_guides(context),
            is_strict: session.is_strict(context),
            holds: hands.holds().map(|(hold, _)| hold.id()).collect(),
            glides: field.motion().glides().len(),
            selection: field.table().map(|table| table.selection().clone()),
            has_spotlight: field.table().is_some_and(Table::has_spotlight),
            room,
            panel,
            theme: context.theme,
            background: table_colour(context.settings().table_colour),
        }
    }
}

impl TableLayer {
    pub fn draw(
        &mut self,
        painter: &mut Painter,
        field: &Playfield,
        hands: &Hands,
        context: &Context,
    ) {
        let (key, Layout { camera, room, .. }) =
            (LayerKey::of(field, hands, context), field.layout());
        let background = key.background;
        let zoom_rests = field
            .table()
            .and_then(|table| table.viewport().zoomed_at())
            .map(|time| time + ZOOM_REST);
        let layer = if let Some(rests) = zoom_rests.filter(|&time| context.now < time)
            && let Some(cached) =
                self.cached.as_ref().filter(|cached| cached.shows(&key, painter.atlas))
            && let stretch = camera.scale.x / cached.scale()
            && stretch != 1.0
            && STRETCH.contains(&stretch)
        {
            context.wake_at(rests);
            cached.layer(
                LayerSlot::Table,
                background,
                self.view,
                self.view.scaled(stretch as f32).moved(camera.origin),
            )
        } else {
            self.view = room.moved(-camera.origin);
            let cached = CachedLayer::reuse_or_paint(
                self.cached.take(),
                key,
                camera,
                self.view,
                painter.atlas,
                |painter, within| {
                    let (puzzle, photo) = (field.puzzle(), field.session().photo());
                    let brush = Brush::new(painter.atlas, puzzle, photo, camera.unpanned(), within);
                    board::draw_cloth(painter, within, context);
                    board::paint(painter, &brush, field, context);
                    paint_pieces(painter, &brush, within, field, hands, context);
                    Rect::default()
                },
            );
            self.cached.insert(cached).layer(LayerSlot::Table, background, self.view, room)
        };
        painter.within(room, |painter| painter.layer(layer));
    }
}

/// Paints every piece on the table that is neither held nor gliding.
fn paint_pieces(
    painter: &mut Painter,
    brush: &Brush,
    within: Rect,
    field: &Playfield,
    hands: &Hands,
    context: &Context,
) {
    let (puzzle, layout) = (field.puzzle(), field.layout());
    let held: FxHashSet<Group> = hands.held_groups().collect();
    let gliding: FxHashSet<Piece> =
        field.motion().glides().iter().map(|glide| glide.piece()).collect();
    let selection = field.table().map_or(&[][..], |table| table.selection().groups());
    let selected: FxHashSet<Group> = selection.iter().copied().collect();
    let has_spotlight = field.table().is_some_and(Table::has_spotlight);

    let mut stack = puzzle.stack();
    stack.retain(|group| !held.contains(group));
    let (mut pieces, mut is_dimmed) = (Vec::new(), false);
    // Draw consecutive placed tiles as one group, so that they cast no shadows on each other.
    for groups in stack.chunk_by(|&a, &b| puzzle.is_placed(a) && puzzle.is_placed(b)) {
        let is_lit = has_spotlight && !puzzle.is_placed(groups[0]);
        if is_lit && !is_dimmed {
            painter.fill(within, Colour::BLACK.faded(0.55));
            marks::draw_holes(painter, brush, field);
            is_dimmed = true;
        }
        let halo = if is_lit || selected.contains(&groups[0]) {
            Halo::Glow(context.theme.accent)
        } else {
            Halo::Shadow
        };
        let members = groups.iter().flat_map(|&group| puzzle.arrangement().members(group));
        pieces.clear();
        pieces.extend(members.filter(|piece| !gliding.contains(piece)));
        if selected.contains(&groups[0]) {
            for &piece in &pieces {
                let (spot, theme) = (layout.resting(puzzle, piece), context.theme);
                brush.border(painter, piece, spot, theme.accent, theme.px(1.6));
            }
        }
        brush.group(painter, &pieces, |piece| layout.resting(puzzle, piece), halo);
    }
}
