//! Draws the puzzle. Drawing changes no state except the cached layers.

mod board;
mod dock;
mod floating;
mod glints;
mod held_layers;
pub mod lesson;
mod marks;
pub mod rim;
mod table_layer;
mod whole_layer;

use super::hands::Hands;
use super::playfield::Playfield;
use super::session::Session;
use super::stage::{Finish, Form, Viewport};
use crate::games::puzzle::pieces::Camera;
use crate::geometry::Rect;
use crate::scene::{Colour, Millis};
use crate::ui::widgets::{Painter, table_colour};
use crate::ui::{Context, confetti};
use held_layers::HeldLayers;
use table_layer::TableLayer;
use whole_layer::WholeLayer;

/// A finished picture takes this long to move from the table into its frame.
const ARRIVAL: Millis = 450;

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
            Form::Whole { finish, .. } => {
                let mut rect = layout.board(field.puzzle()).rounded();
                if let Some(finish) = finish {
                    rect = on_its_way(*finish, rect, context);
                    camera = Camera::showing(field.puzzle().cut().board(), rect);
                }
                board::draw_cloth(painter, context.window, context);
                board::draw_frame(painter, rect, context);
                if field.session().guides().mystery {
                    board::draw_veil(painter, rect, context);
                } else if field.puzzle().is_jigsaw() {
                    let shown = layout.board(field.puzzle()).rounded();
                    self.whole.draw(
                        painter,
                        field.session(),
                        layout.camera,
                        [shown, rect],
                        context,
                    );
                } else {
                    painter.picture(field.session().photo(), rect, Colour::WHITE);
                }
            }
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
        if let Some(finish) = field.stage().finish().filter(|_| !field.puzzle().was_solved()) {
            confetti::draw(painter, finish.time, context);
        }
    }
}

/// The finished picture's rectangle now, as it moves from the board's last position to `frame`.
fn on_its_way(finish: Finish, frame: Rect, context: &Context) -> Rect {
    finish.board.towards(frame, context.glide(finish.time, ARRIVAL)).rounded()
}
