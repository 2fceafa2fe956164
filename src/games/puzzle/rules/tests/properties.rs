//! Tests of invariants under random play, and of puzzles of extreme size and shape.

use super::*;

/// Plays many random games, and runs `check` after every action.
fn after_anything(check: impl Fn(&Puzzle)) {
    for seed in 0..150 {
        let mut rng = SeededRng::new(seed, [0; 3]);
        let mut puzzle = any_puzzle(&mut rng);
        for _ in 0..100 {
            do_anything(&mut puzzle, &mut rng);
            check(&puzzle);
        }
    }
}

#[test]
fn groups_partition_the_pieces_and_each_hangs_together() {
    after_anything(|puzzle| {
        let (arrangement, cut) = (puzzle.arrangement(), puzzle.cut());
        let mut all = Vec::new();
        for group in arrangement.groups() {
            let mut reached = vec![group];
            for index in 0..arrangement.members(group).len() {
                let next = puzzle.cut().neighbours(reached[index]);
                let next =
                    next.filter(|it| arrangement.group_of(*it) == group && !reached.contains(it));
                reached.extend(next.collect::<Vec<_>>());
            }
            assert!(arrangement.members(group).iter().all(|piece| reached.contains(piece)));
            all.extend_from_slice(arrangement.members(group));
        }
        all.sort();
        assert!(all.into_iter().eq(cut.pieces()));
        assert_eq!(arrangement.groups().count() + arrangement.joins().len(), cut.count());
    });
}

#[test]
fn undo_and_redo_restore_exactly() {
    for seed in 0..150 {
        let mut rng = SeededRng::new(seed, [0; 3]);
        let mut puzzle = any_puzzle(&mut rng);
        let mut states = vec![puzzle.arrangement().clone()];
        for _ in 0..60 {
            make_any_move(&mut puzzle, &mut rng);
            states.push(puzzle.arrangement().clone());
        }
        states.dedup();
        for earlier in states.iter().rev().skip(1) {
            puzzle.undo();
            assert_eq!(puzzle.arrangement(), earlier, "seed {seed}");
        }
        assert!(!puzzle.can_undo());
        for later in &states[1..] {
            puzzle.redo();
            assert_eq!(puzzle.arrangement(), later, "seed {seed}");
        }
    }
}

#[test]
fn no_piece_is_ever_out_of_reach() {
    after_anything(|puzzle| {
        let (stack, table) = (puzzle.stack(), puzzle.table());
        for group in puzzle.arrangement().groups().filter(|&group| !puzzle.is_placed(group)) {
            let bounds = puzzle.group_bounds(group, spot(puzzle, group));
            if let Some(tray) = spot(puzzle, group).tray {
                assert!(puzzle.tray(tray).contains(&group));
            } else if bounds.width() <= table.width() && bounds.height() <= table.height() {
                assert!(table.encloses(bounds), "{bounds:?} is off {table:?}");
            } else {
                let members = puzzle.arrangement().members(group);
                assert!(members.iter().any(|&piece| table.overlaps(puzzle.bounds(piece))));
            }
            let set_aside = puzzle.edges_only() && !puzzle.frame_is_done();
            assert!(stack.contains(&group) || spot(puzzle, group).tray.is_some() || set_aside);
        }
        // Locked groups are at the bottom of the stack, so none can cover a movable piece.
        assert!(stack.is_sorted_by_key(|&group| !puzzle.is_fixed(group)));
    });
}

#[test]
fn solve_finishes_from_anywhere() {
    after_anything(|puzzle| {
        let mut puzzle = puzzle.clone();
        puzzle.place_next(usize::MAX);
        assert!(puzzle.is_finished());
        assert!(!puzzle.is_jigsaw() || puzzle.share_done() == 1.0);
    });
}

#[test]
fn breaking_again_and_again_from_ever_further_away_stays_in_range() {
    let mut puzzle = jigsaw(10, 8);
    for _ in 0..40 {
        let area = puzzle.scatter_jigsaw(puzzle.table().scaled(2), 0);
        assert_spread_out(&puzzle, area);
    }
}

#[test]
fn a_loose_piece_finds_room_on_a_table_covered_with_groups() {
    let mut puzzle = whole(Style::Jigsaw, 40, 40, 1);
    puzzle.scatter_jigsaw(puzzle.cut().board().scaled(5), 0);
    puzzle.place_next(1599);
    puzzle.tidy(Order::AsTheyLie);
    assert!(puzzle.table().encloses(puzzle.bounds(1599)));
    assert!(!puzzle.bounds(1599).overlaps(puzzle.cut().board()));
}

/// This test needs no timer: with 20,000 pieces, any step of quadratic cost would stall the suite.
#[test]
fn the_largest_puzzles_of_any_shape_are_cut_scattered_tidied_and_solved() {
    for (across, down, picture, style, rotation) in [
        (160, 125, [4000, 3000], Style::Jigsaw, false),
        (1000, 20, [20_000, 400], Style::Jigsaw, true),
        (1, 20_000, [65_500, 1], Style::Jigsaw, true),
        (20_000, 1, [4000, 3000], Style::Jigsaw, false),
        (160, 125, [4000, 3000], Style::Tiles, false),
        (20_000, 1, [4000, 3000], Style::Tiles, false),
    ] {
        let recipe = Recipe { rotation, ..Recipe::plain(Grid { across, down }, style, 1) };
        let mut puzzle = broken(Puzzle::new(recipe, picture));
        if puzzle.is_jigsaw() {
            assert_spread_out(&puzzle, puzzle.table());
            puzzle.tidy(Order::AsTheyLie);
            puzzle.tidy(Order::Colour(&[[9.0, 90.0, 200.0], [200.0, 0.0, 0.0]].repeat(10_000)));
            assert_spread_out(&puzzle, puzzle.table());
        }
        puzzle.place_next(MOST_PIECES);
        assert!(puzzle.is_finished());
        scatter(&mut puzzle);
        puzzle.undo();
        assert!(puzzle.is_finished());
    }
}

#[test]
fn the_largest_puzzle_can_be_dropped_into_place_all_at_once() {
    for offset in [xy(0, 0), xy(50_000, 0)] {
        let mut puzzle = jigsaw(160, 125);
        let drops: Vec<_> =
            (0..MOST_PIECES).map(|it| (it, Spot::default().moved(offset))).collect();
        puzzle.drop_groups(&drops, 2000, &[]);
        assert!(puzzle.is_finished());
    }
}
