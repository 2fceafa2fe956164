//! Tests of how grids are chosen and how pieces are shaped.

use super::*;
use crate::geometry::{Point, Rect};

fn classic_cuts() -> impl Iterator<Item = Cut> {
    cuts().filter(|cut| cut.grid().is_some())
}

/// Cuts with enough pieces for rare cases to turn up.
fn large_cuts() -> impl Iterator<Item = Cut> {
    let cut = |(_, kind)| Cut::new(Grid::about(3000, [3, 2]), Style::Jigsaw, kind, 7, [3, 2]);
    CutKind::NAMES.into_iter().skip(1).map(cut)
}

fn area(cut: &Cut, piece: Piece) -> f64 {
    sides(&cut.outline(piece, 8)).into_iter().map(|(a, b)| cross(a, b) / 2.0).sum()
}

fn sides(outline: &[Point]) -> Vec<(Point, Point)> {
    outline.iter().copied().zip(outline.iter().copied().cycle().skip(1)).collect()
}

fn cross(a: Point, b: Point) -> f64 {
    f64::from(a.x) * f64::from(b.y) - f64::from(a.y) * f64::from(b.x)
}

#[test]
fn outlines_never_cross() {
    cuts().chain(large_cuts()).for_each(|cut| assert_no_crossing(&cut));
}

fn assert_no_crossing(cut: &Cut) {
    let straddles = |(a, b): (Point, Point), (c, d): (Point, Point)| {
        // Compare bounding boxes first: rounding can make distant collinear sides seem to cross.
        Rect::spanning(a, b).grown(1.0).overlaps(Rect::spanning(c, d).grown(1.0))
            && cross(b - a, c - a) * cross(b - a, d - a) < 0.0
    };
    for piece in cut.pieces() {
        let sides = sides(&cut.outline(piece, 8));
        for (index, &one) in sides.iter().enumerate() {
            let crosses = |&&other: &&_| straddles(one, other) && straddles(other, one);
            let crossed = sides[..index].iter().find(crosses);
            assert_eq!(crossed, None, "seed {}, piece {piece}, {one:?}", cut.seed());
        }
    }
}

#[test]
fn outlines_fill_the_picture_exactly() {
    for cut in cuts().chain(large_cuts()) {
        let board = cut.board();
        let total: f64 = cut.pieces().map(|piece| area(&cut, piece)).sum();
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
        let share = if cut.grid().is_some() { OVERHANG } else { 2.0 };
        let side =
            if cut.grid().is_some() { cut.cell().shorter_side() } else { cut.cell().longer_side() };
        let overhang = (share * side as f32) as i32;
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
    let cut =
        Cut::new(Grid { across: 6, down: 4 }, Style::Jigsaw, CutKind::Classic, 2026, [1600, 1000]);
    let points = cut.pieces().flat_map(|piece| cut.outline(piece, 4));
    let digest = digest(points.flat_map(|point| [point.x, point.y].map(|it| it.to_bits() as i32)));
    assert_eq!((cut.cell(), digest), (xy(10_328, 9682), 3_573_865_953));
}

#[test]
fn a_seed_gives_the_same_scatter_for_ever() {
    let scatter = |style, rotation| {
        let recipe = Recipe { rotation, ..Recipe::plain(Grid { across: 6, down: 4 }, style, 2026) };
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
    let cut = Cut::new(Grid { across: 7, down: 3 }, Style::Tiles, CutKind::Classic, 0, [1000, 701]);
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
    for cut in classic_cuts() {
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
fn what_lies_just_across_an_outline_is_a_neighbour_that_agrees_or_else_the_frame() {
    for cut in cuts().filter(|cut| cut.cell().longer_side() < 2 * cut.cell().shorter_side()) {
        for piece in cut.pieces() {
            let neighbours: Vec<Piece> = cut.neighbours(piece).collect();
            assert!(neighbours.iter().all(|&other| cut.neighbours(other).any(|it| it == piece)));
            let mut meets_frame = false;
            for (a, b) in
                sides(&cut.outline(piece, 8)).into_iter().filter(|&(a, b)| (b - a).length() > 300.0)
            {
                let beyond =
                    a.towards(b, 0.5) + xy(b.y - a.y, a.x - b.x) * (4.0 / (b - a).length());
                let beyond = cut.cell_of(piece).min + xy(beyond.x as i32, beyond.y as i32);
                meets_frame |= !cut.board().contains(beyond);
                let is_held = neighbours.iter().any(|&other| cut.holds(other, beyond));
                assert_eq!(is_held, cut.board().contains(beyond), "seed {}, {piece}", cut.seed());
            }
            assert!(!meets_frame || cut.is_edge(piece));
            assert!(!cut.is_edge(piece) || !cut.board().encloses(cut.bounds_of(piece).grown(2)));
        }
    }
}

#[test]
fn no_piece_is_too_small_to_pick_up_or_much_longer_than_the_rest() {
    for cut in cuts().chain(large_cuts()) {
        let usual = cut.cell();
        for piece in cut.pieces() {
            let share = area(&cut, piece) / (f64::from(usual.x) * f64::from(usual.y));
            let case = format!("seed {}, piece {piece} of {}", cut.seed(), cut.count());
            assert!(share > 0.17, "{case}: {share}");
            let (middle, step) = (cut.cell_of(piece).centre(), xy(usual.shorter_side() / 9, 0));
            assert!((0..4).all(|turns| cut.holds(piece, middle + step.turned(turns))), "{case}");
        }
        let longest = cut.largest().longer_side() as f32 / usual.longer_side() as f32;
        let is_strip = cut.board().height() < 2 * usual.y;
        assert!(is_strip || longest < 2.3, "seed {} of {}: {longest}", cut.seed(), cut.count());
    }
}

#[test]
fn the_solid_part_of_a_group_is_covered_by_it() {
    let mut found = 0;
    for cut in cuts() {
        let (missing, mut rng) = (cut.count() / 3, SeededRng::new(cut.seed(), [2; 3]));
        let solid = cut.solid_part(|piece| piece != missing);
        found += usize::from(!solid.is_empty() && cut.grid().is_none());
        for _ in (0..100).filter(|_| !solid.is_empty()) {
            let point =
                xy(rng.whole(solid.min.x, solid.max.x), rng.whole(solid.min.y, solid.max.y));
            assert!(
                cut.board().contains(point) && !cut.holds(missing, point),
                "seed {}",
                cut.seed()
            );
        }
    }
    assert!(found > 80, "{found}");
}

#[test]
fn every_cut_has_about_as_many_pieces_as_were_asked_for_whatever_the_picture() {
    for picture in [[4000, 3000], [1080, 1920], [20_000, 400], [1, 65_500]] {
        for (name, kind) in CutKind::NAMES {
            for wanted in [2, 3, 12, 100, MOST_PIECES] {
                let grid = Grid::about(wanted, picture);
                let count = Cut::new(grid, Style::Jigsaw, kind, 1, picture).count();
                let case = format!("{name}, {grid:?} of {picture:?}: {count}");
                assert!((2..=MOST_PIECES).contains(&count), "{case}");
                assert!(count.abs_diff(grid.count()) <= 2 + grid.count() / 8, "{case}");
            }
        }
    }
}

#[test]
fn a_seed_gives_the_same_pieces_in_each_of_the_other_cuts_for_ever() {
    let pinned = |kind| {
        let cut = Cut::new(Grid { across: 30, down: 20 }, Style::Jigsaw, kind, 2026, [1600, 1000]);
        let numbers = |piece| {
            let corner = cut.cell_of(piece).min;
            let outline = cut.outline(piece, 4).into_iter();
            let bits = outline.flat_map(|point| [point.x, point.y].map(|it| it.to_bits() as i32));
            bits.chain([corner.x, corner.y]).chain(cut.neighbours(piece).map(|it| it as i32))
        };
        (cut.count(), digest(cut.pieces().flat_map(numbers)))
    };
    assert_eq!(
        [CutKind::Hexagon, CutKind::Cairo, CutKind::Wild, CutKind::Figures].map(pinned),
        [(600, 3_454_131_004), (607, 4_088_699_725), (600, 2_007_955_809), (600, 3_754_617_810)]
    );
}

#[test]
fn a_cut_along_an_outline_fills_it_with_pieces_that_can_be_picked_up_and_that_all_join() {
    for (number, puzzle) in [6, 24, 100, 600].into_iter().flat_map(outlined).enumerate() {
        let (cut, wanted) = (puzzle.cut(), puzzle.recipe().grid.count());
        let case = format!("case {number}, {} pieces for {wanted}", cut.count());
        assert!(!cut.fills_board() && cut.count().abs_diff(wanted) <= 3 + wanted / 2, "{case}");
        assert_no_crossing(cut);

        let size = cut.board().size();
        let on_board = |at: Point| xy(at.x * size.x as f32, at.y * size.y as f32);
        let rim: Vec<Point> = puzzle.part().corners().map(on_board).collect();
        let whole: f64 = sides(&rim).into_iter().map(|(a, b)| cross(a, b) / 2.0).sum();
        let total: f64 = cut.pieces().map(|piece| area(cut, piece)).sum();
        assert!((total / whole - 1.0).abs() < 1e-3, "{case}: {}", total / whole);

        let mut reached = vec![0];
        for next in 0..cut.count() {
            let piece = *reached.get(next).unwrap_or_else(|| panic!("{case} falls apart"));
            let share = area(cut, piece) / (f64::from(cut.cell().x) * f64::from(cut.cell().y));
            assert!(
                share > 0.17 && cut.holds(piece, cut.cell_of(piece).centre()),
                "{case}: {share}"
            );
            for other in cut.neighbours(piece) {
                assert!(cut.neighbours(other).any(|it| it == piece), "{case}");
                reached.extend((!reached.contains(&other)).then_some(other));
            }
        }
    }
}

#[test]
fn a_seed_gives_the_same_pieces_along_an_outline_for_ever() {
    let numbers = |puzzle: Puzzle| {
        let points = puzzle.cut().pieces().flat_map(|piece| puzzle.cut().outline(piece, 4));
        digest(points.flat_map(|point| [point.x, point.y].map(|it| it.to_bits() as i32))) as i32
    };
    assert_eq!(digest(outlined(100).map(numbers)), 2_990_593_220);
}

#[test]
fn an_irregular_cut_gives_exactly_the_count_asked_for_and_the_same_pieces_for_ever() {
    let mut corners = Vec::new();
    for kind in [CutKind::Wild, CutKind::Figures] {
        for picture in [[3072, 2048], [1080, 1920]] {
            for (seed, count) in (0..).zip([2, 3, 5, 7, 13, 23, 24, 47, 97, 150, 301, 1000]) {
                let cut = Cut::exactly(count, Grid::about(count, picture), kind, seed, picture);
                assert_eq!(cut.count(), count, "{kind:?} of {picture:?}");
                let board = f64::from(cut.board().width()) * f64::from(cut.board().height());
                let shares: Vec<f64> = cut.pieces().map(|it| area(&cut, it) / board).collect();
                assert!((shares.iter().sum::<f64>() - 1.0).abs() < 1e-3);
                assert!(shares.iter().all(|share| (0.17..3.0).contains(&(share * count as f64))));
                corners.extend(cut.pieces().map(|it| cut.bounds_of(it).min));
            }
        }
    }
    assert_eq!(digest(corners.into_iter().flat_map(|corner| [corner.x, corner.y])), 786_329_154);
}
