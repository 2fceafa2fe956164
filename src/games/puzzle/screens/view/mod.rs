//! Draws the puzzle. Drawing changes no state except the cached layers.

mod board;
mod celebration;
mod dock;
mod floating;
mod glints;
mod held_layers;
pub mod lesson;
mod marks;
pub mod rim;
mod table_layer;
mod whole;
mod whole_layer;

use super::hands::Hands;
use super::playfield::Playfield;
use super::session::Session;
use super::stage::{Form, Viewport};
use crate::ui::Context;
use crate::ui::widgets::{Painter, table_colour};
use held_layers::HeldLayers;
use table_layer::TableLayer;
use whole_layer::WholeLayer;

#[derive(Default)]
pub struct View {
    whole: WholeLayer,
    table: TableLayer,
    held: HeldLayers,
}

impl View {
    /// Draws everything that lies beneath the controls.
    pub fn draw(
        &mut self,
        painter: &mut Painter,
        field: &Playfield,
        hands: &Hands,
        context: &Context,
    ) {
        painter.list.background = table_colour(context.settings().table_colour);
        let layout = field.layout();
        let mut camera = layout.camera;
        match field.stage().form() {
            Form::Whole { .. } => camera = whole::draw(painter, &mut self.whole, field, context),
            Form::Tiles(_) | Form::Table(_) => self.table.draw(painter, field, hands, context),
        }
        painter.within(layout.room, |painter| {
            marks::draw_motion(painter, camera, field, context);
            marks::draw_bands_and_rings(painter, field, hands, context);
            marks::draw_pointed_place(painter, field, context);
        });
        if let Some(table) = field.table() {
            floating::draw(painter, table, field.session(), context);
            painter.fill(layout.panel, context.theme.panel);
            dock::draw(painter, table.dock(), field.session(), hands, context);
        }
    }

    /// Draws the finished puzzle at the `viewport`'s zoom and position.
    pub fn draw_closeup(
        &mut self,
        painter: &mut Painter,
        session: &Session,
        viewport: &Viewport,
        context: &Context,
    ) {
        painter.list.background = table_colour(context.settings().table_colour);
        let (camera, room) = (viewport.camera(), viewport.room());
        let board = camera.rect(session.puzzle().cut().board()).rounded();
        let shown = board.clipped(room);
        painter.within(room, |painter| {
            board::draw_cloth(painter, room, context);
            board::draw_frame(painter, board, context);
            if !shown.is_empty() {
                self.whole.draw(painter, session, camera, [shown; 2], context);
            }
        });
    }

    pub fn draw_above(
        &mut self,
        painter: &mut Painter,
        field: &Playfield,
        hands: &Hands,
        context: &Context,
    ) {
        self.held.draw(painter, field, hands, context);
        marks::draw_chosen(painter, field, hands, context);
        celebration::draw_above(painter, field, context);
    }
}
