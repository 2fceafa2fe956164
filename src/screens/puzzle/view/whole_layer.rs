//! A whole jigsaw with its seams, as one layer: the cut that Break will use, or the finished work.

use super::board;
use crate::geometry::Rect;
use crate::puzzle::{Piece, Spot};
use crate::scene::{Colour, LayerSlot};
use crate::screens::context::Context;
use crate::screens::pieces::{Brush, CachedLayer, Camera};
use crate::screens::puzzle::session::Session;
use crate::screens::widgets::Painter;

/// Its key is the session's revision and the photo's id.
#[derive(Default)]
pub struct WholeLayer(Option<CachedLayer<(u64, u64)>>);

impl WholeLayer {
    /// `shown` is a part of the window, which is stretched if `onto` is another size.
    pub fn draw(
        &mut self,
        painter: &mut Painter,
        session: &Session,
        camera: Camera,
        [shown, onto]: [Rect; 2],
        context: &Context,
    ) {
        let (puzzle, view) = (session.puzzle(), shown.moved(-camera.origin));
        let cached = CachedLayer::reuse_or_paint(
            self.0.take(),
            (session.revision(), session.photo().id()),
            camera,
            view,
            painter.atlas,
            |painter, within| {
                let brush =
                    Brush::new(painter.atlas, puzzle, session.photo(), camera.unpanned(), within);
                let pieces: Vec<Piece> = puzzle.cut().pieces().collect();
                brush.faces(painter, &pieces, |_| Spot::default());
                brush.soften_seams(painter);
                Rect::default()
            },
        );
        let beneath =
            if puzzle.cut().fills_board() { Colour::BLACK } else { board::colour(context) };
        painter.layer(self.0.insert(cached).layer(LayerSlot::Table, beneath, view, onto));
    }
}
