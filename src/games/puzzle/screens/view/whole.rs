//! Draws an assembled picture in its frame: before it is broken, and once it is finished.

use super::whole_layer::WholeLayer;
use super::{board, celebration};
use crate::games::puzzle::pieces::Camera;
use crate::games::puzzle::screens::playfield::Playfield;
use crate::scene::Colour;
use crate::ui::Context;
use crate::ui::widgets::{MOVING, Painter};

/// Returns the camera that the picture was drawn with. It differs from the layout's while a
/// finished picture is on its way to its frame.
pub fn draw(
    painter: &mut Painter,
    layer: &mut WholeLayer,
    field: &Playfield,
    context: &Context,
) -> Camera {
    let (session, puzzle, layout) = (field.session(), field.puzzle(), field.layout());
    let framed = layout.board(puzzle).rounded();
    let running = field.stage().celebration().filter(|it| context.now < it.ends);
    let rect = match (field.stage().finish(), running) {
        (Some(finish), Some(running)) => celebration::place(running, finish.board, framed, context),
        (Some(finish), None) => finish.board.towards(framed, context.glide(finish.time, MOVING)),
        (None, _) => framed,
    };
    let rect = rect.rounded();
    board::draw_cloth(painter, context.window, context);
    if let Some(running) = running {
        celebration::draw_backdrop(painter, running, session.photo(), rect, context);
    }
    board::draw_frame(painter, rect, context);

    let melting = running.filter(|it| context.now < it.has_melted);
    let has_melted = puzzle.is_finished() && !puzzle.was_solved() && melting.is_none();
    if session.guides().mystery {
        board::draw_veil(painter, rect, context);
    } else if puzzle.is_jigsaw() && !has_melted {
        layer.draw(painter, session, layout.camera, [framed, rect], context);
    } else {
        painter.picture(session.photo(), rect, Colour::WHITE);
    }
    if let Some(melting) = melting {
        celebration::draw_melting(painter, melting, session.photo(), rect, context);
    }
    if rect == framed { layout.camera } else { Camera::showing(puzzle.cut().board(), rect) }
}
