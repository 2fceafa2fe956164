//! Grids and outlines.

use super::*;
use crate::geometry::Point;

/// Jigsaw cuts with cells from square to very oblong.
fn cuts() -> impl Iterator<Item = Cut> {
    (0..60).map(|seed| {
        let mut rng = SeededRng::new(seed, [0; 3]);
        let grid = Grid { across: 2 + rng.below(6), down: 1 + rng.below(6) };
        let cell = [[10, 10], [10, 10], [14, 10], [10, 15], [80, 10]][rng.below(5)];
        Cut::new(
            grid,
            Style::Jigsaw,
            seed,
            [cell[0] * grid.across as u32, cell[1] * grid.down as u32],
        )
    })
}

fn sides(outline: &[Point]) -> Vec<(Point, Point)> {
    outline.iter().copied().zip(outline.iter().copied().cycle().skip(1)).collect()
}

fn cross(a: Point, b: Point) -> f64 {
    f64::from(a.x) * f64::from(b.y) - f64::from(a.y) * f64::from(b.x)
}

#[test]
fn outlines_never_cross() {
    let straddles = |(a, b): (Point, Point), (c, d): (Point, Point)| {
        cross(b - a, c - a) * cross(b - a, d - a) < 0.0
    };
    for cut in cuts() {
        for piece in cut.pieces() {
            let sides = sides(&cut.outline(piece, 8));
            for (index, &one) in sides.iter().enumerate() {
                let crosses = |&other| straddles(one, other) && straddles(other, one);
                assert!(!sides[..index].iter().any(crosses), "seed {}, piece {piece}", cut.seed());
            }
        }
    }
}

#[test]
fn outlines_fill_the_picture_exactly() {
    for cut in cuts() {
        let board = cut.board();
        let area =
            |piece| sides(&cut.outline(piece, 8)).into_iter().map(|(a, b)| cross(a, b) / 2.0);
        let total: f64 = cut.pieces().flat_map(area).sum();
        let whole = f64::from(board.width()) * f64::from(board.height());
        assert!((total / whole - 1.0).abs() < 1e-6, "seed {}", cut.seed());

        let mut rng = SeededRng::new(cut.seed(), [1; 3]);
        for _ in 0..200 {
            let point = xy(rng.whole(1, board.width() - 1), rng.whole(1, board.height() - 1));
            let holders = cut.pieces().filter(|&piece| cut.holds(piece, point));
            assert_eq!(holders.count(), 1, "seed {}, {point:?}", cut.seed());
        }
    }
}

#[test]
fn outlines_stay_within_their_bounds_and_the_overhang() {
    for cut in cuts() {
        let overhang = (OVERHANG * cut.cell().shorter_side() as f32) as i32;
        for piece in cut.pieces() {
            let (cell, bounds) = (cut.cell_of(piece), cut.bounds_of(piece));
            assert!(cell.grown(overhang).encloses(bounds) && cut.board().encloses(bounds));
            let within = |steps, bounds: TableRect| {
                let on_board = |point: Point| cell.min + xy(point.x as i32, point.y as i32);
                cut.outline(piece, steps).into_iter().all(|point| bounds.contains(on_board(point)))
            };
            assert!(within(8, bounds) && within(32, cell.grown(overhang)), "seed {}", cut.seed());
        }
    }
}

#[test]
fn a_seed_gives_the_same_cut_for_ever() {
    let cut = Cut::new(Grid { across: 6, down: 4 }, Style::Jigsaw, 2026, [1600, 1000]);
    let points = cut.pieces().flat_map(|piece| cut.outline(piece, 4));
    let digest = digest(points.flat_map(|point| [point.x, point.y].map(|it| it.to_bits() as i32)));
    assert_eq!((cut.cell(), digest), (xy(10_328, 9682), 3_573_865_953));
}

#[test]
fn a_seed_gives_the_same_scatter_for_ever() {
    let scatter = |style, rotation| {
        let recipe = Recipe { grid: Grid { across: 6, down: 4 }, style, seed: 2026, rotation };
        let puzzle = broken(Puzzle::new(recipe, [1600, 1000]));
        let spots = recipe.grid.pieces().map(|piece| spot(&puzzle, piece));
        digest(spots.flat_map(|it| [it.offset.x, it.offset.y, it.turns.into(), it.height as i32]))
    };
    let digests =
        [scatter(Style::Jigsaw, false), scatter(Style::Jigsaw, true), scatter(Style::Tiles, false)];
    assert_eq!(digests, [2_042_330_408, 2_266_418_039, 2_269_151_252]);
}

#[test]
fn a_picture_that_does_not_divide_by_the_piece_count_shows_no_gap() {
    let cut = Cut::new(Grid { across: 7, down: 3 }, Style::Tiles, 0, [1000, 701]);
    assert_eq!(cut.cell_of(0).max.x, cut.cell_of(1).min.x);
    assert_eq!(cut.cell_of(0).max.y, cut.cell_of(7).min.y);
    assert_eq!(cut.cell_of(0).union(cut.cell_of(20)), cut.board());
}

#[test]
fn pieces_are_near_square_for_any_picture() {
    let pictures = [[1, 1], [4000, 3000], [1080, 1920], [3000, 1000], [20_000, 400], [400, 20_000]];
    for picture in pictures {
        for wanted in (4..200).chain([300, 500, 1000, 2000, 10_000, 19_999, MOST_PIECES]) {
            let grid = Grid::about(wanted, picture);
            let shape = f64::from(picture[0]) / f64::from(picture[1]) * grid.down as f64
                / grid.across as f64;
            let case = format!("{wanted} of {picture:?} gave {grid:?}");
            assert!(grid.is_playable() && shape.max(1.0 / shape) <= 1.5, "{case}");
            let off = grid.count().abs_diff(wanted) as f64 / wanted as f64;
            assert!(wanted < 48 || off <= 0.35, "{case}");
        }
    }
    assert_eq!(Grid::about(24, [3072, 2048]), Grid { across: 6, down: 4 });
}

#[test]
fn any_count_of_any_picture_gives_a_playable_grid() {
    for picture in [[0, 0], [1, 1], [65_500, 1], [1, 65_500], [u32::MAX, 1]] {
        for wanted in [0, 1, 2, 3, MOST_PIECES, usize::MAX] {
            assert!(Grid::about(wanted, picture).is_playable(), "{wanted} of {picture:?}");
        }
    }
}

#[test]
fn neighbours_are_the_pieces_that_share_a_side_and_edges_those_on_the_rim() {
    for cut in cuts() {
        for piece in cut.pieces() {
            let cell = cut.cell_of(piece);
            let shares_a_side = |&other: &Piece| {
                let touching = cell.grown(1).clipped(cut.cell_of(other)).size();
                other != piece && touching.shorter_side() > 0 && touching.longer_side() > 1
            };
            let mut neighbours: Vec<Piece> = cut.neighbours(piece).collect();
            neighbours.sort();
            assert_eq!(neighbours, cut.pieces().filter(shares_a_side).collect::<Vec<_>>());
            assert_eq!(cut.is_edge(piece), !cut.board().encloses(cell.grown(1)));
        }
    }
}

#[test]
fn pieces_whose_bounds_overlap_have_different_channels() {
    for cut in cuts() {
        for (a, b) in cut.pieces().flat_map(|a| (0..a).map(move |b| (a, b))) {
            let overlap = cut.bounds_of(a).grown(1).overlaps(cut.bounds_of(b));
            assert!(
                cut.channel(a) < 4 && !(overlap && cut.channel(a) == cut.channel(b)),
                "{a}, {b}"
            );
        }
    }
}
