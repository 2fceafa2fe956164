//! A whole jigsaw with its seams, as one layer: the cut that Break will use, or the finished work.

use crate::geometry::Rect;
use crate::puzzle::{Piece, Spot};
use crate::scene::{Colour, LayerSlot};
use crate::screens::pieces::Brush;
use crate::screens::puzzle::cached_layer::CachedLayer;
use crate::screens::puzzle::playfield::Playfield;
use crate::screens::widgets::Painter;

/// Its key is the session's revision and the photo's id.
#[derive(Default)]
pub struct WholeLayer(Option<CachedLayer<(u64, u64)>>);

impl WholeLayer {
    /// It is stretched if `onto` is not the board's size.
    pub fn draw(&mut self, painter: &mut Painter, field: &Playfield, onto: Rect) {
        let (session, puzzle, camera) =
            (field.session(), field.puzzle(), field.layout().camera.unpanned());
        let board = camera.rect(puzzle.cut().board()).rounded();
        let cached = CachedLayer::reuse_or_paint(
            self.0.take(),
            (session.revision(), session.photo().id()),
            camera,
            board,
            painter.atlas,
            |painter, _| {
                let brush = Brush::new(painter.atlas, puzzle, session.photo(), camera, board);
                let pieces: Vec<Piece> = puzzle.cut().pieces().collect();
                brush.faces(painter, &pieces, |_| Spot::default());
                Rect::default()
            },
        );
        painter.layer(self.0.insert(cached).layer(LayerSlot::Table, Colour::BLACK, board, onto));
    }
}
