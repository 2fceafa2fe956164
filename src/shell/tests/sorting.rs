//! Sorting a selection, and getting pieces back out of a tray.

use super::*;
use crate::scene::Colour;

const BAND: Rect = Rect { min: xy(1.0, 1.0), max: xy(200.0, 300.0) };

fn with_selection() -> (Player, Vec<u64>) {
    let mut player = broken(Style::Jigsaw, 12, 8);
    player.tap_in("sort", "trays");
    let near = player.pieces().into_iter().filter(|it| BAND.grown(12.0).contains(it.rect.centre()));
    let near = near.map(|piece| piece.id).collect();
    player.tap_in("sort", "select");
    player.drag(BAND.min, BAND.max);
    (player, near)
}

fn none_overlap(player: &Player) -> bool {
    let pieces = player.pieces();
    let apart =
        |(index, a): (usize, &Shown)| pieces[..index].iter().all(|b| !a.rect.overlaps(b.rect));
    pieces.iter().enumerate().all(apart)
}

#[test]
fn sorting_moves_only_the_selection_and_keeps_it_in_view() {
    for order in ["tidy", "colours", "shapes"] {
        let (mut player, near) = with_selection();
        let (before, board) = (player.pieces(), player.board());
        player.tap_in("sort", order);
        // The view draws back only if that is needed to keep every piece in it.
        let has_moved = |it: &&Shown| {
            let was = board.map(it.rect.centre(), player.board());
            (player.by_id(it.id).rect.centre() - was).length() > 4.0
        };
        let moved: Vec<_> = before.iter().filter(has_moved).collect();
        assert!(moved.len() > 5 && moved.iter().all(|it| near.contains(&it.id)), "{order}");
        let is_in_view = |it: &Shown| Rect::of_size(SIZE).encloses(it.rect);
        assert!(player.pieces().iter().all(is_in_view) && none_overlap(&player), "{order}");

        let mut player = broken(Style::Jigsaw, 12, 8);
        player.tap("zoom-in");
        let board = player.board();
        player.tap_in("sort", order);
        assert_eq!(player.board(), board, "{order}");
    }
}

#[test]
fn a_tray_is_emptied_in_one_step_or_gives_up_only_what_is_marked() {
    let (mut player, _) = with_selection();
    player.tap("tray-1");
    let left = player.pieces().len();
    assert!(left < 90);
    player.tap("take-out");
    assert!(player.pieces().len() == 96 && none_overlap(&player));
    player.tap("undo");
    assert_eq!(player.pieces().len(), left);

    let tab = player.control("tray-1");
    let slot = |column: f32| xy(tab.min.x + 30.0 + 70.0 * column, tab.max.y + 40.0);
    // Click three pieces in the tray to mark them, then click the middle one again to unmark it.
    for column in [0.0, 1.0, 2.0, 1.0] {
        player.click(slot(column));
        player.wait(1000);
    }
    player.tap("take-out");
    assert_eq!(player.pieces().len(), left + 2);
}

#[test]
fn finishing_the_frame_brings_the_other_pieces_into_view_with_a_word() {
    let mut player = broken(Style::Jigsaw, 15, 10);
    player.tap("edges");
    player.tap_in("sort", "tidy");
    player.tap_in("more", "fit");
    let (window, close) = (Rect::of_size(SIZE), player.board());
    for _ in 0..player.pieces().len() {
        let piece = player.top();
        player.drag(piece.rect.centre(), piece.own_place.centre());
    }
    assert!(player.pieces().len() == 150 && player.board().width() < close.width());
    assert!(player.pieces().iter().all(|piece| window.encloses(piece.rect)));
    assert!(player.message().contains("frame is done"));
}

#[test]
fn find_lights_a_cluster_that_is_out_of_place_as_it_does_single_pieces() {
    let mut player = broken(Style::Jigsaw, 3, 2);
    player.tap("hint");
    player.wait(2000);
    for id in [4, 5] {
        let piece = player.by_id(id);
        player.drag(piece.rect.centre(), piece.own_place.centre() - xy(50.0, 0.0));
    }
    assert_eq!(player.by_id(4).group, player.by_id(5).group);
    player.tap_in("sort", "find");
    let sprites = player.sprites(&mut Atlas::new(4096));
    let shade = sprites
        .iter()
        .position(|it| it.outline.is_none() && it.tint == Colour::BLACK.faded(0.55))
        .unwrap();
    let is_lit = |id| {
        let middle = player.by_id(id).rect.centre();
        sprites[shade..]
            .iter()
            .any(|it| it.outline.is_some() && (it.rect.centre() - middle).length() < 25.0)
    };
    assert_eq!([0, 1, 4, 5].map(is_lit), [false, true, true, true]);
}

#[test]
fn a_selection_is_marked_only_along_its_outlines() {
    let (mut player, _) = with_selection();
    let (accent, sprites) = (Colour::hex(0xf2b544), player.sprites(&mut Atlas::new(4096)));
    let marks: Vec<&Sprite> =
        sprites.iter().filter(|it| it.tint == accent && BAND.contains(it.rect.centre())).collect();
    assert!(marks.len() > 5 && marks.iter().all(|mark| mark.outline.is_some()));
}

#[test]
fn every_sorted_piece_is_in_view_if_all_were_before() {
    let mut launch = puzzle_launch(Style::Jigsaw, 28, 18, true);
    launch.settings.puzzle_mut().cut = crate::games::puzzle::rules::CutKind::Figures;
    let mut player = Player::new(launch, xy(1920.0, 1080.0), gradient);
    player.tap_in("sort", "colours");
    let room = Rect::of_size(xy(1920.0, player.control("sort").min.y));
    assert!(player.pieces().iter().all(|piece| room.encloses(piece.rect)));
}
