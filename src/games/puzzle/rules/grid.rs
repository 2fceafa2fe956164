//! How many pieces go across and down.

pub const MOST_PIECES: usize = 20_000;
/// The greatest aspect ratio at which a cell still counts as nearly square.
const MOST_OBLONG: f64 = 1.5;

/// A piece's index, counted left to right and then top to bottom.
pub type Piece = usize;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Grid {
    pub across: usize,
    pub down: usize,
}

impl Grid {
    /// Chooses a grid of about `pieces` nearly square cells for a picture of this size. A long
    /// panorama gets more cells if that is the only way to keep them nearly square.
    pub fn about(pieces: usize, picture: [u32; 2]) -> Grid {
        let [long, short] = [picture[0].max(picture[1]), picture[0].min(picture[1])]
            .map(|side| f64::from(side.max(1)));
        let pieces = pieces.clamp(2, MOST_PIECES);
        let shape = long / short;
        let ratio = |a: f64, b: f64| (a / b).max(b / a);
        let cost = |&(many, few): &(usize, usize)| {
            let oblong = ratio(shape, many as f64 / few as f64);
            let miscount = ratio((many * few) as f64, pieces as f64);
            (oblong > MOST_OBLONG, (1e6 * oblong * miscount * miscount * miscount) as u64)
        };
        let few = (pieces as f64 / shape).sqrt() as usize;
        let candidates = (few.saturating_sub(1).max(1)..=few + 2).flat_map(|few| {
            let least_near_square = (shape * few as f64 / MOST_OBLONG).ceil() as usize;
            let most_near_square = (shape * few as f64 * MOST_OBLONG) as usize;
            [pieces / few, pieces.div_ceil(few), least_near_square, most_near_square]
                .map(|many| (many.clamp(2, MOST_PIECES / few), few))
        });
        let (many, few) = candidates.min_by_key(cost).unwrap_or((2, 2));
        if picture[0] >= picture[1] {
            Grid { across: many, down: few }
        } else {
            Grid { across: few, down: many }
        }
    }

    /// Whether the grid has from 2 to [`MOST_PIECES`] pieces.
    pub fn is_playable(self) -> bool {
        (2..=MOST_PIECES).contains(&self.across.saturating_mul(self.down))
    }

    pub fn count(self) -> usize {
        self.across * self.down
    }

    pub fn pieces(self) -> std::ops::Range<Piece> {
        0..self.count()
    }

    pub fn column_and_row(self, piece: Piece) -> (usize, usize) {
        (piece % self.across, piece / self.across)
    }
}
