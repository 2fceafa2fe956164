//! However much art a game needs, all of it is drawn.

use image::RgbaImage;

use super::*;
use crate::games::spider::rules::{Deal, Game, Suits};
use crate::picture::Picture;

const EIGHT_K: Point = xy(7680.0, 4320.0);

fn large(_: &Source) -> Picture {
    let levels = (0..8).map(|halvings| RgbaImage::new(4160 >> halvings, 3120 >> halvings));
    Picture { original: [4160, 3120], levels: levels.collect(), outline: Vec::new() }
}

/// How many sprites make up Hint's button, and how many pieces have a face.
fn drawn(player: &mut Player, atlas: &mut Atlas) -> (usize, usize) {
    let (button, sprites) = (player.control("hint"), player.sprites(atlas));
    let on_button = sprites.iter().filter(|sprite| button.encloses(sprite.rect));
    let faces = sprites.iter().filter(|sprite| sprite.outline.is_some_and(|outline| outline.face));
    (on_button.count(), faces.count())
}

#[test]
fn thin_pieces_and_huge_screens_lose_no_piece_icon_or_letter() {
    for (across, down, size) in [(20_000, 1, SIZE), (2, 10_000, SIZE), (50, 40, EIGHT_K)] {
        let mut small = Player::new(puzzle_launch(Style::Jigsaw, 8, 6, true), size, gradient);
        let (button, _) = drawn(&mut small, &mut Atlas::new(4096));
        let mut player = Player::new(puzzle_launch(Style::Jigsaw, across, down, true), size, large);
        assert_eq!(
            drawn(&mut player, &mut Atlas::new(4096)),
            (button, across * down),
            "{across}x{down}"
        );
    }
}

#[test]
fn every_card_shows_on_a_huge_screen_or_in_a_small_atlas() {
    let mut game = Game::deal(Deal { variant: Suits::Four, number: 1 });
    (0..5).for_each(|_| game.play(crate::games::cards::rules::Move::Deal).unwrap());
    let count = |size, mut atlas: Atlas| {
        let mut player = Player::new(card_launch(game.clone()), size, gradient);
        let width = rect(&player.state()["cards"][0][0]).width();
        player.sprites(&mut atlas).iter().filter(|sprite| sprite.rect.width() == width).count()
    };
    let mut small = Atlas::new(4096);
    small.frame(|atlas| atlas.art(0, [1, 1], || RgbaImage::new(1, 1)));
    assert!(small.shrink());
    let usual = count(SIZE, Atlas::new(4096));
    assert!(usual >= 104);
    assert_eq!([count(EIGHT_K, Atlas::new(4096)), count(xy(1920.0, 1080.0), small)], [usual; 2]);
}
