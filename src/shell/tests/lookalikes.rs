//! Tiles that look alike are accepted in each other's places.

use image::{Rgba, RgbaImage};

use super::*;
use crate::picture::Picture;

/// A test picture. When it is cut 3x2, its four corner tiles look plain white, except for a black
/// speck in the bottom right one.
fn logo(_: &Source) -> Picture {
    let pixel = |x: u32, y: u32| match (x, y) {
        (230..370, 130..270) => Rgba([255, 0, (y / 200 * 255) as u8, 255]),
        (500..504, 300..304) => Rgba([0, 0, 0, 255]),
        _ => Rgba([255 - (x * y % 3) as u8, 255, 255, 255]),
    };
    Picture::new([600, 400], RgbaImage::from_fn(600, 400, pixel)).unwrap()
}

/// Drags every tile to its own cell, except that the tiles of cells `a` and `b` change places.
fn with_swapped(a: (u64, u64), b: (u64, u64)) -> Player {
    let mut player = Player::new(puzzle_launch(Style::Tiles, 3, 2, true), SIZE, logo);
    for tile in player.pieces().into_iter().rev() {
        let (column, row) = [(a, b), (b, a)]
            .into_iter()
            .find_map(|(from, to)| (from == (tile.column, tile.row)).then_some(to))
            .unwrap_or((tile.column, tile.row));
        player.drag(tile.rect.centre(), player.home(Shown { column, row, ..tile }, [3, 2]));
        player.wait(400);
    }
    player
}

#[test]
fn a_puzzle_that_looks_whole_is_finished() {
    let player = with_swapped((0, 0), (2, 0));
    assert_eq!((player.state()["finished"].as_bool(), player.heard(Sound::Win)), (Some(true), 1));
}

#[test]
fn tiles_that_differ_even_by_a_speck_do_not_count() {
    assert_eq!(with_swapped((0, 0), (2, 1)).placed(), 4);
    assert_eq!(with_swapped((1, 0), (1, 1)).placed(), 4);
}

#[test]
fn one_undo_takes_back_a_drop_on_a_lookalikes_place() {
    let mut player = Player::new(puzzle_launch(Style::Tiles, 3, 2, true), SIZE, logo);
    let places =
        |player: &Player| [(0, 0), (0, 1)].map(|(column, row)| player.find(column, row).rect);
    let before = places(&player);
    player.drag(before[0].centre(), player.home(player.find(0, 1), [3, 2]));
    assert!(player.find(0, 1).placed && player.find(0, 0).rect == before[1]);
    player.keys(&[Key::Undo]);
    assert_eq!(places(&player), before);
}
