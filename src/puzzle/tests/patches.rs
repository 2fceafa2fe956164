//! Patches restore a puzzle exactly, and a tampered one can do no harm.

use super::*;

fn uncut(puzzle: &Puzzle) -> Puzzle {
    Puzzle::new(puzzle.recipe(), puzzle.picture_size())
}

#[test]
fn a_patch_leads_exactly_from_any_state_to_any_other() {
    for seed in 0..60 {
        let mut dice = Dice::new(seed, [0; 3]);
        let mut puzzle = any_puzzle(&mut dice);
        let mut states = vec![uncut(&puzzle)];
        for _ in 0..80 {
            do_anything(&mut puzzle, &mut dice);
            let earlier = &states[dice.below(states.len())];
            let patch = puzzle.patch_from(earlier).unwrap();
            assert_eq!(earlier.clone().patched(&patch).as_ref(), Some(&puzzle), "seed {seed}");
            states.push(puzzle.clone());
        }
    }
}

#[test]
fn a_tampered_patch_is_refused_or_safe_to_play() {
    let (mut refused, mut played) = (0, 0);
    for seed in 0..60 {
        let mut dice = Dice::new(seed, [0; 3]);
        let mut puzzle = any_puzzle(&mut dice);
        (0..40).for_each(|_| do_anything(&mut puzzle, &mut dice));
        let start = uncut(&puzzle);
        let sound = postcard::to_stdvec(&puzzle.patch_from(&start).unwrap()).unwrap();
        for _ in 0..100 {
            let (mut bytes, at) = (sound.clone(), dice.below(sound.len()));
            match dice.below(3) {
                0 => bytes[at] = dice.below(8) as u8,
                1 => bytes[at] ^= 1 << dice.below(8),
                _ => drop(bytes.splice(at..at, [0xff; 4].into_iter().take(1 + dice.below(4)))),
            }
            let Ok(patch) = postcard::from_bytes::<Patch>(&bytes) else { continue };
            let Some(mut tampered) = start.clone().patched(&patch) else {
                refused += 1;
                continue;
            };
            (0..40).for_each(|_| tampered.undo());
            (0..dice.below(40)).for_each(|_| tampered.redo());
            (0..10).for_each(|_| do_anything(&mut tampered, &mut dice));
            tampered.place_next(usize::MAX);
            played += 1;
        }
    }
    assert!(refused > 100 && played > 100, "{refused} refused, {played} played");
}
