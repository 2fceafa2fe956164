//! Where a jigsaw's toolbar puts its tools.

use super::*;
use crate::words::LANGUAGES;

#[test]
fn break_and_solve_are_in_view_but_small_and_far_from_the_tools_used_most() {
    for size in [xy(800.0, 480.0), xy(480.0, 800.0), xy(1920.0, 1080.0), xy(1080.0, 1920.0)] {
        for (language, large_text) in LANGUAGES.iter().flat_map(|it| [(it, false), (it, true)]) {
            let mut launch = puzzle_launch(Style::Jigsaw, 10, 10, true);
            launch.settings.language = Some(language.code.to_owned());
            launch.settings.large_text = large_text;
            let player = Player::new(launch, size, gradient);
            let (controls, case) = (player.controls(), format!("{size:?} {}", language.code));
            let named = |name: &str| controls.iter().find(|it| it.0 == name).expect(name).1;
            let rare = named("break").union(named("solve"));
            assert!(rare.max.x > size.x - 20.0 && rare.max.y > size.y - 20.0, "{case}");
            for name in ["edges", "sort", "box", "grid", "hint", "undo", "redo", "home", "more"] {
                let is_in_other_row = named(name).max.y <= rare.min.y;
                assert!(is_in_other_row || named(name).max.x < rare.min.x - 60.0, "{case} {name}");
            }
            for (index, (name, rect)) in controls.iter().enumerate() {
                assert!(rect.size().shorter_side() >= 44.0, "{case} {name}");
                assert!(controls[..index].iter().all(|it| !it.1.overlaps(*rect)), "{case} {name}");
            }
        }
    }
}
