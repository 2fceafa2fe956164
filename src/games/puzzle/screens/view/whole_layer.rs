//! Draws an assembled jigsaw with its seams as one cached layer, either to preview the cut before
//! Break or to show the finished puzzle.

use super::board;
use crate::games::puzzle::pieces::{Brush, CachedLayer, Camera};
use crate::games::puzzle::rules::{Piece, Spot};
use crate::games::puzzle::screens::session::Session;
use crate::geometry::Rect;
use crate::scene::{Colour, LayerSlot};
use crate::ui::Context;
use crate::ui::widgets::Painter;

/// The cache key is the session's revision and the photo's id.
#[derive(Default)]
pub struct WholeLayer(Option<CachedLayer<(u64, u64)>>);

impl WholeLayer {
    /// Draws what `camera` would show in the window rectangle `shown`, stretched over `onto`.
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
