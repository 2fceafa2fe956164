//! What a jigsaw does when a piece goes in, and when its frame closes.

use super::*;

fn place(player: &mut Player, id: u64) {
    let piece = player.by_id(id);
    player.drag(piece.rect.centre(), piece.own_place.centre());
}

/// The number of pieces that are tinted by a light.
fn lit(player: &mut Player, atlas: &mut Atlas) -> usize {
    let is_light = |sprite: &&Sprite| sprite.outline.is_some_and(|it| !it.face && it.bevel < 0.5);
    player.sprites(atlas).iter().filter(is_light).count()
}

#[test]
fn a_placed_piece_lands_a_little_large_and_settles() {
    let (mut player, mut atlas) = (broken(Style::Jigsaw, 3, 2), Atlas::new(2048));
    place(&mut player, 0);
    let middle = player.by_id(0).rect.centre();
    let mut width = |player: &mut Player| {
        let is_it = |it: &Sprite| it.outline.is_some_and(|it| it.face) && it.rect.contains(middle);
        player.sprites(&mut atlas).into_iter().rfind(is_it).unwrap().rect.width()
    };
    let landing = width(&mut player);
    player.wait(300);
    assert!(landing > 1.05 * width(&mut player));
}

#[test]
fn a_closed_frame_is_noticed_once_with_a_light_that_runs_round_it() {
    for reduced_motion in [false, true] {
        let mut launch = puzzle_launch(Style::Jigsaw, 4, 4, true);
        launch.settings.reduced_motion = reduced_motion;
        let (mut player, mut atlas) = (start(launch), Atlas::new(2048));
        for id in [0, 1, 2, 3, 4, 7, 8, 11, 12, 13, 14, 15] {
            assert_eq!(player.heard(Sound::Chime(2)), 0);
            player.wait(1000);
            place(&mut player, id);
        }
        assert!(player.message().contains("frame is complete"));
        player.wait(750);
        let count = lit(&mut player, &mut atlas);
        assert!(if reduced_motion { count == 12 } else { (2..8).contains(&count) }, "{count}");
        player.wait(2000);
        assert_eq!(lit(&mut player, &mut atlas), 0);
        place(&mut player, 5);
        assert_eq!(player.heard(Sound::Chime(2)), 1);
    }
}
