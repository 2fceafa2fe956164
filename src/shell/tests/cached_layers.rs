//! A frame drawn from cached layers is identical to one drawn from scratch.

use super::*;
use crate::games::puzzle::jobs::{Decode, PuzzleNews};
use crate::games::spider::rules::{Deal, Game, Suits};
use crate::picture::Picture;
use crate::scene::{Colour, Region, Upload, fingerprint};

/// Two atlases. Layers are rebuilt whenever the atlas's generation changes, so alternating between
/// these defeats the cache.
struct Atlases {
    usual: Watched,
    other: Watched,
}

/// An atlas, and a fingerprint of each piece of art that was put in it.
struct Watched {
    atlas: Atlas,
    art: Vec<(Region, u64)>,
}

/// A sprite in a form that does not depend on where its art lies in the atlas.
#[derive(Debug, PartialEq)]
struct Seen {
    rect: Rect,
    art: Option<u64>,
    detail: Point,
    turns: u8,
    tint: Colour,
}

impl Atlases {
    fn new() -> Atlases {
        let watched = || Watched { atlas: Atlas::new(2048), art: Vec::new() };
        let (usual, mut other) = (watched(), watched());
        other.atlas.clear();
        Atlases { usual, other }
    }

    fn check(&mut self, player: &mut Player, when: &str) {
        if let (Some(kept), Some(fresh)) = (self.usual.see(player), self.other.see(player)) {
            let first = kept.iter().zip(&fresh).find(|(kept, fresh)| kept != fresh);
            assert_eq!((first, kept.len()), (None, fresh.len()), "{when}");
        }
        self.usual.see(player);
    }
}

impl Watched {
    /// Draws a frame and returns its sprites, or `None` while a zoom is stretching the table.
    fn see(&mut self, player: &mut Player) -> Option<Vec<Seen>> {
        let list = player.app.frame(&mut self.atlas);
        for Upload { page, at: [x, y], pixels } in self.atlas.take_uploads() {
            let rect = Rect::new(x as f32, y as f32, pixels.width() as f32, pixels.height() as f32);
            self.art.push((Region { page, rect, is_opaque: false }, fingerprint(pixels.as_raw())));
        }
        let in_view = |(item, clip): (Item, Rect)| -> Vec<Seen> {
            let (sprites, view) = match item {
                Item::Sprite(sprite) => (vec![sprite], clip),
                Item::Layer(layer) => (layer.sprites.to_vec(), layer.view),
            };
            let see = |sprite: Sprite| Seen {
                rect: sprite.rect.clipped(view),
                art: self.art_at(sprite.source),
                detail: (sprite.source.rect.size() + xy(0.01, 0.01)).rounded(),
                turns: sprite.turns,
                tint: sprite.tint,
            };
            sprites.into_iter().map(see).filter(|seen| !seen.rect.is_empty()).collect()
        };
        (!is_stretched(&list)).then(|| list.items.into_iter().flat_map(in_view).collect())
    }

    fn art_at(&self, source: Region) -> Option<u64> {
        let holds = |it: Region| it.page == source.page && it.rect.contains(source.rect.centre());
        self.art.iter().rfind(|(region, _)| holds(*region)).map(|&(_, art)| art)
    }
}

#[test]
fn no_input_leaves_a_layer_out_of_date() {
    let mut turning = puzzle_launch(Style::Jigsaw, 3, 2, true);
    turning.settings.puzzle_mut().rotation = true;
    let launches = [
        puzzle_launch(Style::Jigsaw, 7, 5, true),
        turning,
        puzzle_launch(Style::Tiles, 4, 3, true),
        card_launch(Game::deal(Deal { variant: Suits::Two, number: 1 })),
    ];
    for (seed, launch) in (0..).zip(launches) {
        let (mut player, mut monkey, mut atlases) =
            (start(launch), Monkey::new(seed), Atlases::new());
        monkey.avoids = &["home", "picture", "pieces", "across", "down", "spider", "puzzle", "new"];
        for round in 0..150 {
            for input in monkey.inputs(&player.app) {
                let when = format!("seed {seed}, round {round}, {input:?}");
                player.send(input);
                atlases.check(&mut player, &when);
            }
            player.wait(monkey.pause());
            atlases.check(&mut player, &format!("seed {seed}, after round {round}"));
        }
    }
}

#[test]
fn no_tool_or_setting_leaves_a_layer_out_of_date() {
    let jigsaw = [
        "grid", "sort", "find", "box", "sort", "trays", "edges", "more", "ghost", "more", "plum",
        "settings",
    ];
    let spider = ["more", "settings", "four-colours", "left-handed"];
    let deal = Game::deal(Deal { variant: Suits::Four, number: 1 });
    for (mut player, tour) in
        [(broken(Style::Jigsaw, 7, 5), &jigsaw[..]), (start(card_launch(deal)), &spider)]
    {
        let mut atlases = Atlases::new();
        for control in tour.iter().chain(&["high-contrast", "large-text"]) {
            player.tap(control);
            atlases.check(&mut player, control);
            player.wait(3000);
            atlases.check(&mut player, control);
        }
    }
}

#[test]
fn finer_detail_and_a_turn_show_at_once_on_the_table_and_in_the_hand() {
    let coarse = |source: &Source| Picture {
        outline: Vec::new(),
        levels: gradient(source).levels[2..].to_vec(),
        ..gradient(source)
    };
    let mut launch = puzzle_launch(Style::Jigsaw, 3, 2, true);
    launch.settings.puzzle_mut().rotation = true;
    let (mut player, mut atlases) = (Player::new(launch, SIZE, coarse), Atlases::new());
    player.pointer(MOUSE, Phase::Press, player.top().rect.centre());
    atlases.check(&mut player, "held");
    player.keys(&[Key::Char('r')]);
    atlases.check(&mut player, "turned");

    let asked = |effect: Effect| {
        if let Some(Decode::Detail(origin)) = effect.into_job() { Some(origin) } else { None }
    };
    let origin = player.effects.drain(..).find_map(asked).unwrap();
    let before = atlases.usual.see(&mut player);
    player.app.receive(
        PuzzleNews::Detail { result: Ok(gradient(origin.source())), origin }.into(),
        player.now,
    );
    atlases.check(&mut player, "with detail");
    assert_ne!(atlases.usual.see(&mut player), before);
}

#[test]
fn a_deep_zoom_puts_in_the_atlas_only_the_picture_behind_the_pieces_in_view() {
    let photo = |_: &Source| Picture::new([4000, 3000], image::RgbaImage::new(2000, 1500)).unwrap();
    let mut player = Player::new(puzzle_launch(Style::Jigsaw, 40, 25, true), SIZE, photo);
    player.send(Input::Wheel { at: player.top().rect.centre(), steps: 24.0 });
    player.wait(200);
    let mut atlas = Atlas::new(4096);
    let faces = player.sprites(&mut atlas).iter().filter(|it| it.outline.is_some()).count();
    let widest = atlas.take_uploads().iter().map(|upload| upload.pixels.width()).max().unwrap();
    assert!(faces > 0 && widest < 1000, "{faces}, {widest}");
}

#[test]
fn finer_art_comes_over_a_few_frames_with_no_piece_missing_meanwhile() {
    let photo = |_: &Source| {
        let level = |halvings: u32| image::RgbaImage::new(2040 >> halvings, 1530 >> halvings);
        Picture { original: [2040, 1530], levels: (0..5).map(level).collect(), outline: Vec::new() }
    };
    let faces = |sprites: Vec<Sprite>| -> Vec<(Rect, Point, Point)> {
        let face = |it: Sprite| {
            let sizes =
                [it.source, it.outline?.distances].map(|art| art.rect.size() + xy(0.01, 0.01));
            Some((it.rect, sizes[0].rounded(), sizes[1].rounded()))
        };
        sprites.into_iter().filter_map(face).collect()
    };
    // The smaller zoom uploads a whole level of the picture and the whole cut. The larger one
    // uploads only patches of the cut.
    for steps in [6.0, 10.0] {
        let mut player = Player::new(puzzle_launch(Style::Jigsaw, 40, 25, true), SIZE, photo);
        let (mut atlas, mut frames) = (Atlas::new(4096), Vec::new());
        player.sprites(&mut atlas);
        atlas.take_uploads();
        player.send(Input::Wheel { at: player.top().rect.centre(), steps });
        player.wait(200);
        while frames.is_empty() || atlas.delays() > 0 {
            frames.push(faces(player.sprites(&mut atlas)));
            let texels: usize = atlas.take_uploads().iter().map(|it| it.pixels.len() / 4).sum();
            assert!(texels < 1_500_000 && frames.len() < 20, "{steps}: {texels} texels");
            assert!(atlas.delays() == 0 || player.app.take_wake() == Some(player.now));
        }
        let at_once = faces(player.sprites(&mut Atlas::new(4096)));
        assert!(frames.len() > 1 && frames.last() == Some(&at_once), "{steps}");
        assert!(frames.iter().all(|frame| frame.len() >= at_once.len()), "{steps}");
    }
}

#[test]
fn the_box_pictures_buttons_go_with_it_while_another_hand_holds_a_piece() {
    let (mut player, mut atlases) = (broken(Style::Jigsaw, 7, 5), Atlases::new());
    player.tap("box");
    let picture = rect(&player.state()["box"]["rect"]);
    let piece = player.pieces().into_iter().find(|piece| !piece.rect.overlaps(picture)).unwrap();
    for (finger, at) in FINGERS.into_iter().zip([piece.rect.centre(), picture.centre()]) {
        player.pointer(finger, Phase::Press, at);
        player.wait(500);
    }
    for step in 1..5 {
        player.pointer(FINGERS[1], Phase::Move, picture.centre() - xy(40.0 * step as f32, 0.0));
        atlases.check(&mut player, "a move of the box");
    }
    assert_ne!(rect(&player.state()["box"]["rect"]), picture);
}
