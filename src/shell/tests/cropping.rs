//! Cutting a puzzle from part of its picture.

use super::*;
use crate::games::puzzle::rules::Part;
use crate::geometry::TableRect;
use crate::picture::Picture;

fn shape(player: &Player) -> f32 {
    player.board().width() / player.board().height()
}

fn cropping() -> Player {
    let mut player = start(puzzle_launch(Style::Jigsaw, 6, 4, false));
    player.tap_in("picture", "crop");
    player
}

fn shown_picture(player: &mut Player) -> Rect {
    player.sprites(&mut Atlas::new(2048)).iter().find(|it| it.rect.height() > 300.0).unwrap().rect
}

fn part_cut(player: &mut Player) -> Part {
    player.tap_in("ok", "break");
    player.last_puzzle_save().puzzle.part().clone()
}

#[test]
fn a_square_crop_gives_a_square_puzzle_of_about_as_many_pieces_and_cancel_changes_nothing() {
    let mut player = cropping();
    player.tap_in("crop-square", "cancel");
    assert!((shape(&player) - 1.5).abs() < 0.01);
    player.tap_in("picture", "crop");
    player.tap_in("crop-square", "ok");
    assert!((shape(&player) - 1.0).abs() < 0.01);
    assert_eq!(player.pieces().len(), 25);
}

#[test]
fn a_crop_is_chosen_by_its_corners_by_taps_or_by_keys_and_stays_in_the_picture() {
    let mut player = cropping();
    let picture = shown_picture(&mut player);
    player.drag(picture.min, picture.centre());
    assert_eq!(part_cut(&mut player).crop(), TableRect::new(5000, 5000, 5000, 5000));

    let mut player = cropping();
    player.drag(xy(picture.max.x, picture.centre().y), xy(-500.0, 0.0));
    assert_eq!(part_cut(&mut player).crop(), TableRect::new(0, 0, 1000, 10_000));

    let mut player = cropping();
    player.keys(&[Key::Char('+'); 40]);
    player.click(xy(1000.0, 5.0));
    player.keys(&[Key::Down, Key::Nudge(&Key::Down)]);
    assert_eq!(part_cut(&mut player).crop(), TableRect::new(9000, 200, 1000, 1200));
}

#[test]
fn a_puzzle_under_way_keeps_its_picture_until_break() {
    let mut player = broken(Style::Jigsaw, 6, 4);
    let before = player.pieces();
    player.choose(&["more", "picture", "crop", "crop-square", "ok"]);
    assert_eq!(player.pieces(), before);
    player.tap("cut-now");
    assert!((shape(&player) - 1.0).abs() < 0.01);
}

#[test]
fn only_a_picture_with_a_transparent_surround_is_cut_along_its_outline() {
    let launch = || puzzle_launch(Style::Jigsaw, 6, 4, false);
    let mut player = start(launch());
    player.tap("style");
    assert!(!player.has("outline"));

    let flower = |source: &Source| Picture {
        outline: crate::games::puzzle::rules::testing::outlines()[1].clone(),
        ..gradient(source)
    };
    let mut player = Player::new(launch(), SIZE, flower);
    player.choose(&["style", "outline"]);
    player.keys(&[Key::Escape]);
    player.tap("break");
    player.wait(2000);
    assert!(!player.last_puzzle_save().puzzle.cut().fills_board());
    for _ in 0..player.pieces().len() {
        let piece = player.top();
        player.drag(piece.rect.centre(), piece.own_place.centre());
        assert!(player.by_id(piece.id).placed);
    }
    assert!(player.is_finished());
}

#[test]
fn the_tip_leaves_the_picture_and_its_handles_uncovered() {
    let mut player = cropping();
    let [page, notice] = player.app.pages();
    let picture = shown_picture(&mut player);
    assert!(notice.card.is_none() && !page.labels.is_empty());
    assert!(page.labels.iter().all(|label| !label.rect.overlaps(picture.grown(12.0))));
}
