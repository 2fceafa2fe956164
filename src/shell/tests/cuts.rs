//! Choosing a cut, and playing each.

use super::*;
use crate::games::puzzle::rules::CutKind;

#[test]
fn each_cut_can_be_chosen_is_remembered_and_is_finished_by_drags() {
    for (name, cut) in CutKind::NAMES.into_iter().skip(1) {
        let mut player = start(puzzle_launch(Style::Tiles, 8, 6, false));
        player.tap_in("style", name);
        assert_eq!(
            (player.last_settings().puzzle().cut, player.last_settings().puzzle().style),
            (cut, Style::Jigsaw)
        );
        assert!(player.state()["pieces"][0]["column"].is_null(), "{name}");
        // Start may have appeared under the pointer, where it ignores a press for a moment.
        player.wait(1000);
        player.tap("break");
        player.wait(2000);
        let count = player.pieces().len();
        for _ in 0..count {
            let piece = player.top();
            player.drag(piece.rect.centre(), piece.own_place.centre() + xy(3.0, -3.0));
            assert!(player.by_id(piece.id).placed, "{name}, piece {}", piece.id);
        }
        assert!(player.is_finished(), "{name}");
    }
}

#[test]
fn a_whole_jigsaw_shows_its_cut_and_whole_tiles_do_not() {
    for (style, seams) in [(Style::Jigsaw, 12), (Style::Tiles, 0)] {
        let mut player = start(puzzle_launch(style, 4, 3, false));
        let sprites = player.sprites(&mut Atlas::new(4096));
        assert_eq!(sprites.iter().filter(|sprite| sprite.outline.is_some()).count(), seams);
    }
}

#[test]
fn a_picture_too_small_for_its_pieces_is_remarked_on() {
    for (across, down, is_small) in [(4, 3, false), (120, 90, true)] {
        let launch = puzzle_launch(Style::Jigsaw, across, down, true);
        let player = start(Launch { pictures: vec![Source::File("small.png".into())], ..launch });
        assert_eq!(player.message().contains("blurred"), is_small);
    }
}

#[test]
fn an_irregular_cut_has_the_number_of_pieces_asked_for() {
    let mut launch = puzzle_launch(Style::Jigsaw, 4, 3, true);
    let Start::Puzzle { options, .. } = &mut launch.start else { panic!("not a puzzle") };
    options.count = Some(crate::games::puzzle::options::PieceCount::About(97));
    options.cut = Some(CutKind::Wild);
    assert_eq!(start(launch).pieces().len(), 97);

    let mut player = start(puzzle_launch(Style::Jigsaw, 4, 3, false));
    player.choose(&["pieces", "pieces-500", "style", "figures"]);
    assert_eq!(player.pieces().len(), 500);
}
