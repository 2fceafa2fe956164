//! Tests that applying a `Patch` restores a puzzle exactly.

use super::*;

fn uncut(puzzle: &Puzzle) -> Puzzle {
    Puzzle::new(puzzle.recipe(), puzzle.picture_size())
}

#[test]
fn a_patch_leads_exactly_from_any_state_to_any_other() {
    for seed in 0..60 {
        let mut rng = SeededRng::new(seed, [0; 3]);
        let mut puzzle = any_puzzle(&mut rng);
        let mut states = vec![uncut(&puzzle)];
        for _ in 0..80 {
            do_anything(&mut puzzle, &mut rng);
            let earlier = &states[rng.below(states.len())];
            let patch = puzzle.patch_from(earlier).unwrap();
            assert_eq!(earlier.clone().patched(&patch).as_ref(), Some(&puzzle), "seed {seed}");
            states.push(puzzle.clone());
        }
    }
}
