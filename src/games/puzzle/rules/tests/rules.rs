//! Tests of scattering, picking up, dropping and sorting pieces, and of finishing a puzzle.

use super::*;

const TOLERANCE: i32 = 2000;
/// An offset that puts a piece of a small puzzle off the board, but still on the table.
const ASIDE: TablePoint = xy(-25_000, 3000);

fn lay(puzzle: &mut Puzzle, piece: Piece, offset: TablePoint) {
    puzzle.drop_groups(&[(piece, Spot::default().moved(offset))], TOLERANCE, &[]);
}

fn group_size(puzzle: &Puzzle, piece: Piece) -> usize {
    puzzle.arrangement().members(puzzle.arrangement().group_of(piece)).len()
}

fn press(puzzle: &Puzzle, point: TablePoint) -> Option<Piece> {
    puzzle.piece_at(point, |group| spot(puzzle, group))
}

fn tiles(across: usize, down: usize) -> Puzzle {
    broken(whole(Style::Tiles, across, down, 1))
}

#[test]
fn the_first_break_cannot_be_undone() {
    let puzzle = whole(Style::Jigsaw, 4, 3, 1);
    assert!(!puzzle.is_broken() && !puzzle.is_finished());
    let puzzle = broken(puzzle);
    assert!(puzzle.is_broken() && !puzzle.can_undo());
}

#[test]
fn breaking_again_scatters_the_same_pieces_from_no_progress_and_undo_takes_it_back() {
    for mut puzzle in [jigsaw(4, 3), tiles(4, 3)] {
        let first = puzzle.clone();
        puzzle.place_next(5);
        let before = puzzle.arrangement().clone();
        scatter(&mut puzzle);
        assert_eq!((puzzle.placed_count(), puzzle.share_done()), (0, 0.0));
        assert_eq!(puzzle.cut(), first.cut());
        assert_ne!(spot(&puzzle, 11).offset, spot(&first, 11).offset);
        puzzle.undo();
        assert_eq!(puzzle.arrangement(), &before);
    }
}

#[test]
fn tiles_scatter_over_the_whole_width_in_view_and_clear_of_the_panel() {
    for seed in 0..20 {
        let mut puzzle = whole(Style::Tiles, 6, 4, seed);
        let area = TableRect::new(-30_000, 0, 120_000, 52_000);
        let panel = TableRect::new(0, 42_000, 60_000, 10_000);
        puzzle.scatter_tiles(area, panel, 0);
        let all: Vec<_> = (0..24).map(|tile| puzzle.bounds(tile)).collect();
        assert!(all.iter().all(|&tile| area.encloses(tile) && !tile.overlaps(panel)));
        assert!(
            all.iter().any(|tile| tile.max.x < 0) && all.iter().any(|tile| tile.min.x > 60_000)
        );
        assert_eq!(puzzle.placed_count(), 0);
    }
}

#[test]
fn jigsaw_pieces_scatter_around_the_board_none_on_another_and_the_view_draws_back() {
    for (seed, picture) in (0..40).zip([[4, 3], [9, 16], [50, 1], [1, 1]].into_iter().cycle()) {
        let grid = Grid::about(4 + 7 * seed as usize, picture);
        let recipe = Recipe { rotation: seed % 3 == 0, ..Recipe::plain(grid, Style::Jigsaw, seed) };
        let mut puzzle = Puzzle::new(recipe, picture);
        let view = puzzle.cut().board().grown(1000);
        let area = puzzle.scatter_jigsaw(view, 0);
        assert!(area.encloses(view) && puzzle.table().encloses(area));
        assert_spread_out(&puzzle, area);
    }
}

#[test]
fn a_view_with_room_to_spare_does_not_draw_back() {
    let mut puzzle = whole(Style::Jigsaw, 4, 3, 1);
    let view = puzzle.cut().board().grown(40_000);
    assert_eq!(puzzle.scatter_jigsaw(view, 0), view);
}

#[test]
fn a_press_takes_the_topmost_tile_and_puts_it_on_top() {
    let mut puzzle = tiles(4, 3);
    puzzle.place_next(12);
    puzzle.drop_tile(1, Spot::default().moved(xy(-10_000, 0)), true);
    assert_eq!(press(&puzzle, xy(5000, 5000)), Some(1));
    puzzle.raise(0);
    assert_eq!(press(&puzzle, xy(5000, 5000)), Some(0));
}

#[test]
fn a_press_exactly_on_a_tiles_border_misses() {
    let puzzle = whole(Style::Tiles, 4, 3, 1);
    for point in [xy(0, 5000), xy(10_000, 5000), xy(5000, 0), xy(5000, 10_000)] {
        assert_eq!(press(&puzzle, point), None);
    }
    assert_eq!([xy(1, 1), xy(9999, 9999)].map(|point| press(&puzzle, point)), [Some(0); 2]);
}

#[test]
fn a_press_follows_the_outline_of_a_turned_piece() {
    for turns in 0..4 {
        let mut puzzle = jigsaw(4, 3);
        let turned = Spot::default().turned(turns, xy(15_000, 15_000)).moved(xy(3000, 3000));
        puzzle.drop_groups(&[(5, turned)], 0, &[]);
        let (mut on_tabs, mut in_blanks) = (0, 0);
        for point in (0..900).map(|index| xy(7000 + index % 30 * 550, 7000 + index / 30 * 550)) {
            let hit = press(&puzzle, point.turned(turns) + turned.offset) == Some(5);
            assert_eq!(hit, puzzle.cut().holds(5, point));
            let in_cell = puzzle.cut().cell_of(5).contains(point);
            on_tabs += usize::from(hit && !in_cell);
            in_blanks += usize::from(!hit && in_cell);
        }
        assert!(on_tabs > 0 && in_blanks > 0);
    }
}

#[test]
fn a_tile_rounds_away_from_its_place_only_past_half_a_cell() {
    for (offset, snapped) in [(49, 0), (50, 0), (-50, 0), (51, 100), (-150, -100), (-151, -200)] {
        assert_eq!(snap::nearest_cell(offset, 100), snapped);
        let mut puzzle = tiles(5, 5);
        puzzle.drop_tile(12, Spot::default().moved(xy(offset, offset) * 100), true);
        assert_eq!(spot(&puzzle, 12).offset, xy(snapped, snapped) * 100);
    }
}

#[test]
fn a_snapped_tile_is_clamped_to_the_board() {
    let mut puzzle = tiles(4, 3);
    puzzle.drop_tile(0, Spot::default().moved(xy(39_000, -6000)), true);
    assert_eq!(puzzle.bounds(0), puzzle.cut().cell_of(3));
}

#[test]
fn a_tile_stays_where_it_is_dropped_when_the_pointer_is_off_the_board() {
    let mut puzzle = tiles(4, 3);
    puzzle.drop_tile(0, Spot::default().moved(xy(-300, 20)), false);
    assert_eq!(spot(&puzzle, 0).offset, xy(-300, 20));
}

#[test]
fn a_tile_in_its_place_can_be_picked_up_again_but_a_jigsaw_piece_stays_put() {
    for (mut puzzle, fixed) in [(tiles(4, 3), false), (jigsaw(4, 3), true)] {
        puzzle.place_next(1);
        assert_eq!((puzzle.is_placed(0), puzzle.is_fixed(0)), (true, fixed));
    }
}

#[test]
fn only_true_neighbours_within_the_tolerance_join() {
    let mut puzzle = jigsaw(4, 3);
    lay(&mut puzzle, 0, ASIDE);
    lay(&mut puzzle, 5, ASIDE);
    assert_eq!(puzzle.share_done(), 0.0);
    lay(&mut puzzle, 5, ASIDE * 2);
    lay(&mut puzzle, 1, ASIDE + xy(TOLERANCE + 1, 0));
    assert_eq!(puzzle.share_done(), 0.0);
    lay(&mut puzzle, 1, ASIDE + xy(TOLERANCE, 0));
    assert_eq!((group_size(&puzzle, 0), spot(&puzzle, 1).offset), (2, ASIDE));
}

#[test]
fn a_piece_does_not_join_one_that_is_turned_in_a_tray_or_in_a_hand() {
    let there = Spot::default().moved(ASIDE);
    let mut puzzle = jigsaw(4, 3);
    puzzle.put(1, Spot { turns: 1, ..there });
    puzzle.put_in_tray(&[(4, there)], 0);
    lay(&mut puzzle, 6, ASIDE);
    puzzle.drop_groups(&[(5, there)], TOLERANCE, &[6]);
    assert_eq!(puzzle.share_done(), 0.0);
}

#[test]
fn one_drop_joins_several_pieces_and_is_one_undo() {
    let mut puzzle = jigsaw(4, 3);
    for (piece, nudge) in [(1, xy(300, 0)), (4, xy(0, 400)), (6, xy(-500, 0)), (9, xy(0, -600))] {
        lay(&mut puzzle, piece, ASIDE + nudge);
    }
    let before = puzzle.arrangement().clone();
    lay(&mut puzzle, 5, ASIDE);
    assert_eq!(group_size(&puzzle, 5), 5);
    puzzle.undo();
    assert_eq!(puzzle.arrangement(), &before);
}

#[test]
fn the_smaller_group_moves_to_the_larger_whichever_is_dropped() {
    let mut puzzle = jigsaw(4, 3);
    lay(&mut puzzle, 0, ASIDE);
    lay(&mut puzzle, 1, ASIDE);
    lay(&mut puzzle, 2, ASIDE + xy(500, 0));
    assert_eq!((group_size(&puzzle, 2), spot(&puzzle, 2).offset), (3, ASIDE));

    let further = ASIDE + xy(0, 9000);
    lay(&mut puzzle, 3, further + xy(500, 0));
    lay(&mut puzzle, 0, further);
    assert_eq!((group_size(&puzzle, 3), spot(&puzzle, 3).offset), (4, further));
}

#[test]
fn a_group_carried_along_by_a_join_meets_its_own_neighbours() {
    let mut puzzle = jigsaw(8, 8);
    let step = xy(0, 1500);
    for (pieces, steps) in [(&[1, 2][..], 0), (&[8, 16, 24, 32], 1), (&[3], 2)] {
        pieces.iter().for_each(|&piece| lay(&mut puzzle, piece, ASIDE + step * steps));
    }
    lay(&mut puzzle, 0, ASIDE);
    assert_eq!(group_size(&puzzle, 3), 8);
}

#[test]
fn a_group_dropped_near_its_place_snaps_in_and_larger_ones_come_to_it() {
    let mut puzzle = jigsaw(4, 3);
    lay(&mut puzzle, 0, xy(1000, -1000));
    assert!(puzzle.is_fixed(0));
    lay(&mut puzzle, 1, ASIDE);
    lay(&mut puzzle, 2, ASIDE);
    lay(&mut puzzle, 1, xy(-900, 700));
    assert_eq!((puzzle.placed_count(), group_size(&puzzle, 0)), (3, 3));
}

#[test]
fn a_loose_piece_lies_above_larger_groups() {
    let mut puzzle = jigsaw(4, 3);
    lay(&mut puzzle, 0, ASIDE);
    lay(&mut puzzle, 1, ASIDE);
    lay(&mut puzzle, 11, ASIDE - puzzle_cell(11));
    puzzle.raise(0);
    assert_eq!(press(&puzzle, ASIDE + xy(5000, 5000)), Some(11));
}

/// The top left of a piece's correct place, in a puzzle that is four pieces wide.
fn puzzle_cell(piece: i32) -> TablePoint {
    xy(piece % 4, piece / 4) * 10_000
}

#[test]
fn a_piece_dropped_squarely_on_another_nudges_it_aside() {
    let mut puzzle = jigsaw(4, 3);
    lay(&mut puzzle, 11, xy(4000, 4000) - puzzle_cell(11));
    lay(&mut puzzle, 0, xy(4000, 4000));
    assert_eq!(press(&puzzle, puzzle.bounds(0).centre()), Some(0));
    assert_eq!(press(&puzzle, puzzle.bounds(11).centre()), Some(11));
}

#[test]
fn edges_only_sets_inner_pieces_aside_until_the_frame_is_done() {
    for mut puzzle in [jigsaw(4, 3), tiles(4, 3)] {
        puzzle.show_edges_only(true);
        assert_eq!(puzzle.stack().len(), 10);
        for piece in [0, 1, 2, 3, 4, 7, 8, 9, 10, 11] {
            assert!(puzzle.edges_only());
            if puzzle.is_jigsaw() {
                lay(&mut puzzle, piece, ASIDE);
            } else {
                puzzle.drop_tile(piece, Spot::default(), true);
            }
        }
        assert!(!puzzle.edges_only() && puzzle.is_on_table(5));
    }
}

#[test]
fn tidying_spreads_out_a_heap() {
    let mut puzzle = jigsaw(8, 6);
    for piece in 0..48 {
        let heap = xy(40_500, 30_500) - puzzle.cut().cell_of(piece).min;
        puzzle.put(piece, Spot::default().moved(heap));
    }
    puzzle.tidy(Order::AsTheyLie);
    assert_spread_out(&puzzle, puzzle.table());
}

#[test]
fn tidying_by_colour_puts_like_colours_together() {
    let mut puzzle = jigsaw(8, 6);
    let colours = [[250.0, 0.0, 0.0], [0.0, 250.0, 0.0], [0.0, 0.0, 250.0]].repeat(16);
    puzzle.tidy(Order::Colour(&colours));
    let mut round_the_board: Vec<Piece> = (0..48).collect();
    round_the_board.sort_by_key(|&piece| {
        let away = puzzle.bounds(piece).centre() - puzzle.cut().board().centre();
        (f64::from(away.y).atan2(f64::from(away.x)) * 1e9) as i64
    });
    assert_eq!(round_the_board.chunk_by(|a, b| a % 3 == b % 3).count(), 3);
}

#[test]
fn hint_places_the_next_misplaced_piece_in_reading_order_and_undo_takes_it_back() {
    for mut puzzle in [jigsaw(4, 3), tiles(4, 3)] {
        let before = puzzle.arrangement().clone();
        for count in 1..=3 {
            puzzle.place_next(1);
            assert!((0..12).all(|piece| puzzle.is_placed(piece) == (piece < count)));
        }
        (0..3).for_each(|_| puzzle.undo());
        assert_eq!(puzzle.arrangement(), &before);
    }
}

#[test]
fn solve_places_every_piece_bit_by_bit_and_is_one_undo() {
    for mut puzzle in [jigsaw(4, 3), tiles(4, 3)] {
        puzzle.put_in_tray(&[(7, spot(&puzzle, 7))], 1);
        let before = puzzle.arrangement().clone();
        puzzle.place_next(2);
        while puzzle.is_broken() {
            puzzle.place_next(2);
            puzzle.merge_last_steps();
        }
        puzzle.undo();
        assert_eq!(puzzle.arrangement(), &before);
        puzzle.redo();
        assert!(puzzle.is_finished() && !puzzle.can_redo());
    }
}

#[test]
fn a_puzzle_is_finished_however_the_last_piece_got_there_and_can_be_broken_again() {
    let ways: [fn(&mut Puzzle); 3] = [
        |puzzle| lay(puzzle, 11, xy(100, 100)),
        |puzzle| puzzle.place_next(1),
        |puzzle| {
            puzzle.place_next(1);
            puzzle.undo();
            assert!(!puzzle.is_finished());
            puzzle.redo();
        },
    ];
    for finish in ways {
        let mut puzzle = jigsaw(4, 3);
        puzzle.place_next(11);
        assert!(!puzzle.is_finished());
        finish(&mut puzzle);
        assert!(puzzle.is_finished() && puzzle.share_done() == 1.0);
        scatter(&mut puzzle);
        assert!(puzzle.is_broken() && !puzzle.is_finished());
    }
}

#[test]
fn a_picture_finished_beside_the_board_goes_onto_it() {
    let mut puzzle = jigsaw(4, 3);
    (0..12).for_each(|piece| lay(&mut puzzle, piece, ASIDE));
    assert!(puzzle.is_finished());
}

#[test]
fn pieces_in_their_places_count_as_done_though_none_touches_another() {
    let mut puzzle = jigsaw(4, 3);
    for piece in [0, 2, 5, 7, 8, 10] {
        puzzle.drop_groups(&[(piece, Spot::default())], 0, &[]);
    }
    assert_eq!((puzzle.arrangement().joins().len(), puzzle.share_done()), (0, 0.5));
}

#[test]
fn sorting_a_tray_by_shape_puts_the_corners_first_then_the_sides_and_like_pieces_together() {
    let mut puzzle = jigsaw(8, 6);
    let all: Vec<_> = puzzle.cut().pieces().map(|piece| (piece, spot(&puzzle, piece))).collect();
    puzzle.put_in_tray(&all, 0);
    puzzle.sort_tray(0, Order::Shape);
    let (cut, sorted) = (puzzle.cut(), puzzle.tray(0));
    assert!(sorted.iter().map(|&piece| cut.neighbours(piece).count()).is_sorted());
    let is_tall = |&piece: &Piece| cut.bounds_of(piece).height() > cut.cell().y * 7 / 5;
    let changes = sorted[24..].windows(2).filter(|pair| is_tall(&pair[0]) != is_tall(&pair[1]));
    assert!((1..=6).contains(&changes.count()));
}

#[test]
fn sorting_wild_pieces_by_shape_keeps_each_sides_edges_together() {
    let plain = Recipe::plain(Grid { across: 12, down: 9 }, Style::Jigsaw, 3);
    let mut puzzle = Puzzle::new(Recipe { cut: CutKind::Wild, ..plain }, [400, 300]);
    let all: Vec<_> = puzzle.cut().pieces().map(|piece| (piece, spot(&puzzle, piece))).collect();
    puzzle.put_in_tray(&all, 0);
    puzzle.sort_tray(0, Order::Shape);
    let mut kinds: Vec<_> = puzzle.tray(0).iter().map(|&it| puzzle.cut().sides(it)).collect();
    kinds.dedup();
    let straight: Vec<usize> = kinds.iter().map(|it| it.iter().filter(|&&is| is).count()).collect();
    assert_eq!(straight, [2, 2, 2, 2, 1, 1, 1, 1, 0]);
}
