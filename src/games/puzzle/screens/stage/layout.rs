//! Where the table and its pieces are in the window, for each `Form` that the puzzle screen can
//! take.

use crate::games::puzzle::pieces::Camera;
use crate::games::puzzle::rules::{Piece, Puzzle, Spot};
use crate::geometry::{Point, Rect};

#[derive(Clone, Copy, Debug)]
pub struct Layout {
    pub camera: Camera,
    /// The part of the window that shows the table.
    pub room: Rect,
    /// The control panel under the picture, or the toolbar of a jigsaw under way.
    pub panel: Rect,
}

impl Layout {
    pub fn board(&self, puzzle: &Puzzle) -> Rect {
        self.camera.rect(puzzle.cut().board())
    }

    /// A cell's shorter side, in pixels.
    pub fn cell_size(&self, puzzle: &Puzzle) -> f32 {
        self.camera.pixels(puzzle.cut().cell()).shorter_side()
    }

    /// Where a piece is shown when nobody holds it.
    pub fn resting(&self, puzzle: &Puzzle, piece: Piece) -> Spot {
        self.kept_clear(puzzle, piece, puzzle.arrangement().spot(piece))
    }

    /// Adjusts where a tile that is off the grid is shown: on whole pixels, inside the window and
    /// clear of the panel. The puzzle itself is not changed, so shrinking the window and growing it
    /// again disturbs nothing. Jigsaw pieces are not adjusted.
    pub fn kept_clear(&self, puzzle: &Puzzle, piece: Piece, spot: Spot) -> Spot {
        if puzzle.is_jigsaw() {
            return spot;
        }
        let cut = puzzle.cut();
        let bounds = spot.carry(cut.cell_of(piece));
        let is_on_grid = spot.offset.x % cut.cell().x == 0 && spot.offset.y % cut.cell().y == 0;
        if is_on_grid && cut.board().encloses(bounds) {
            return spot;
        }
        let rect = self.camera.rect(bounds);
        let clear = Rect::at(rect.min.rounded(), rect.size())
            .kept_in(self.room)
            .slid_clear(self.panel, self.room);
        spot.moved(self.camera.on_table(clear.min) - bounds.min)
    }

    /// A piece's cell in the window.
    pub fn cell_rect(&self, puzzle: &Puzzle, piece: Piece) -> Rect {
        self.camera.rect(self.resting(puzzle, piece).carry(puzzle.cut().cell_of(piece)))
    }

    /// The window position to which a tap at `at` should move `piece`. A tap anywhere in a cell
    /// where the piece would fit, on the board or beside a neighbour, gives that cell's centre.
    pub fn aim(&self, puzzle: &Puzzle, piece: Piece, at: Point, is_strict: bool) -> Point {
        let can_join = |&other: &Piece| puzzle.is_jigsaw() && puzzle.is_on_table(other);
        let neighbours = puzzle.cut().neighbours(piece).filter(can_join);
        let is_other_group = |&other: &Piece| {
            puzzle.arrangement().group_of(other) != puzzle.arrangement().group_of(piece)
        };
        let beside =
            neighbours.filter(is_other_group).map(|other| puzzle.arrangement().spot(other));
        let fits = (!is_strict).then(Spot::default).into_iter().chain(beside);
        let mut cells = fits.map(|spot| self.camera.rect(spot.carry(puzzle.cut().cell_of(piece))));
        cells.find(|cell| cell.contains(at) && self.room.contains(at)).map_or(at, Rect::centre)
    }

    /// The topmost piece at a pixel.
    pub fn piece_at(&self, puzzle: &Puzzle, at: Point) -> Option<Piece> {
        if puzzle.is_jigsaw() {
            return puzzle.piece_at(self.camera.on_table(at), |group| self.resting(puzzle, group));
        }
        let holds = |rect: Rect| {
            rect.min.x < at.x && at.x < rect.max.x && rect.min.y < at.y && at.y < rect.max.y
        };
        puzzle.stack().into_iter().rev().find(|&tile| holds(self.cell_rect(puzzle, tile).rounded()))
    }
}
