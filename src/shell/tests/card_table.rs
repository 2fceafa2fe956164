//! The table that the card games share: its layout, its motion, and how it takes taps.

use super::patience;
use super::spider::{CROWDED, table};
use super::*;
use crate::games::cards::deck::LEGIBLE;
use crate::games::cards::rules::Deal;
use crate::games::cards::settings::CardSize;
use crate::games::patience::rules::Draw;
use crate::games::spider::rules::Suits;
use crate::games::spider::rules::testing::game;

const SIZES: [Point; 5] =
    [xy(800.0, 480.0), xy(1366.0, 768.0), xy(1920.0, 1080.0), xy(480.0, 800.0), xy(1080.0, 1920.0)];

fn both_games() -> [Launch; 2] {
    [
        card_launch(Game::deal(Deal { variant: Suits::Four, number: 1 })),
        patience::dealt(Draw::Three, 1),
    ]
}

fn rects(list: &Value) -> Vec<Rect> {
    list.as_array().into_iter().flatten().map(rect).collect()
}

fn columns(player: &Player) -> Vec<Rect> {
    player.state()["cards"].as_array().unwrap().iter().flat_map(rects).collect()
}

#[test]
fn every_pile_lies_on_the_felt_clear_of_the_edge_and_of_the_others() {
    for (size, left_handed) in SIZES.into_iter().flat_map(|size| [(size, false), (size, true)]) {
        for mut launch in both_games() {
            launch.settings.cards_mut().left_handed = left_handed;
            let mut player = Player::new(launch, size, gradient);
            player.tap("stock");
            let felt =
                Rect { min: xy(3.0, 12.0), max: xy(size.x - 3.0, player.control("undo").min.y) };
            let (state, stock) = (player.state(), player.control("stock"));
            let groups = [
                columns(&player),
                rects(&state["foundations"]),
                rects(&state["waste"]),
                vec![stock],
            ];
            for (index, group) in groups.iter().enumerate() {
                let is_clear =
                    |it: &Rect| groups[..index].iter().flatten().all(|other| !other.overlaps(*it));
                assert!(
                    group.iter().all(|it| felt.encloses(*it) && is_clear(it)),
                    "{size:?}: {index} of {groups:?}"
                );
            }
            assert!(
                stock.size().shorter_side() >= 44.0
                    && (stock.centre().x < size.x / 2.0) == left_handed
            );
        }
    }
}

#[test]
fn on_a_tall_screen_nothing_in_the_top_third_needs_to_be_touched() {
    for (mut launch, gentle) in
        both_games().into_iter().zip([false; 2]).chain([(patience::dealt(Draw::One, 1), true)])
    {
        launch.settings.gentle = gentle;
        let player = Player::new(launch, xy(1080.0, 1920.0), gradient);
        let stock = if gentle { rect(&player.state()["stock"]) } else { player.control("stock") };
        assert!(
            columns(&player)
                .into_iter()
                .chain([stock])
                .all(|it| it.min.y >= 640.0 && it.width() > 100.0)
        );
    }
}

#[test]
fn the_card_size_changes_at_once() {
    let mut player = start(patience::dealt(Draw::One, 1));
    player.tap_in("more", "looks");
    let widths = CardSize::NAMES.map(|(name, _)| {
        player.tap(&format!("cards-{name}"));
        player.end_of(0).width()
    });
    assert!(widths.is_sorted_by(|a, b| a < b), "{widths:?}");
}

#[test]
fn thirteen_face_up_cards_keep_their_full_ranks_at_1080p_and_twenty_two_keep_smaller_ones() {
    let mixed = "KS QH JS TH 9S 8H 7S 6H 5S 4H 3S 2H AS";
    for (face_up, scale) in [(mixed.to_owned(), 1.0), (format!("{mixed} {}", &mixed[..26]), 0.48)] {
        let launch = card_launch(game(&[&format!("2C 2C 3C 3C 4C | {face_up}")], ""));
        let cards = Player::new(launch, xy(1920.0, 1080.0), gradient).cards(0);
        let least = (scale * LEGIBLE * cards[0].width()).floor();
        assert!(
            cards[5..].windows(2).all(|pair| pair[1].min.y - pair[0].min.y >= least),
            "{cards:?}"
        );
    }
}

#[test]
fn a_new_game_is_dealt_with_tilting_cards_unless_motion_is_reduced() {
    for reduced_motion in [false, true] {
        for mut launch in both_games() {
            launch.settings.reduced_motion = reduced_motion;
            let (mut player, mut atlas) = (start(launch), Atlas::new(2048));
            let mut tilted_after = |time| {
                player.wait(time);
                player.sprites(&mut atlas).iter().any(|sprite| sprite.tilt.is_some())
            };
            assert_eq!([300, 2000].map(&mut tilted_after), [!reduced_motion, false]);
        }
    }
}

#[test]
fn four_quick_taps_on_a_column_play_four_cards_and_double_clicks_play_one_each() {
    for (pauses, played) in [([300; 4], 4), ([120, 400, 120, 400], 2), ([300, 2000, 300, 2000], 2)]
    {
        let mut player =
            table(&["KC 2S 4S 6S 8S", "3H", "5H", "7H", "9H", "KD", "KD", "KH", "KH", "KS"], "");
        let at = player.end_of(0).centre() - xy(0.0, 20.0);
        for pause in pauses {
            player.pointer(FINGERS[0], Phase::Press, at);
            player.wait(70);
            player.pointer(FINGERS[0], Phase::Release, at);
            player.wait(pause - 70);
        }
        assert_eq!(5 - player.lengths()[0], played, "{pauses:?}");
    }
}

#[test]
fn a_card_that_is_lifted_a_little_and_put_back_stays() {
    for (farthest, end, time) in [(18.0, 1.0, 100), (30.0, 28.0, 700), (200.0, 5.0, 300)] {
        let mut player = table(&["4S", "5S"], "");
        let at = player.end_of(0).centre();
        player.pointer(MOUSE, Phase::Press, at);
        player.pointer(MOUSE, Phase::Move, at + xy(0.0, farthest));
        player.wait(time);
        player.pointer(MOUSE, Phase::Release, at + xy(0.0, end));
        assert_eq!(player.lengths()[..2], [1, 1], "{farthest}");
    }
}

#[test]
fn the_clock_starts_with_the_first_move() {
    let mut player = table(&["4S", "5S", "9S"], "");
    player.wait(120_000);
    player.click(player.end_of(0).centre());
    player.send(Input::Shown(false));
    let clock = player.effects.iter().rev().find_map(Effect::change::<SpiderSave>).unwrap().clock;
    assert!((500..2000).contains(&clock), "{clock}");
}

#[test]
fn a_win_is_announced_once_the_last_card_has_landed_and_no_card_covers_it() {
    let (mut player, mut atlas) = (table(&["K-2S", "AS"], ""), Atlas::new(2048));
    player.quick_click(player.end_of(1).centre());
    player.wait(700);
    assert!(player.is_finished() && !player.has("play-again"));
    player.wait(400);
    let paper = player.app.pages()[0].card.unwrap();
    for _ in 0..40 {
        player.wait(100);
        let sprites = player.sprites(&mut atlas);
        let last_card = sprites.iter().rposition(|it| it.tilt.is_some()).unwrap();
        assert!(
            sprites[last_card..]
                .iter()
                .any(|it| paper.encloses(it.rect) && it.rect.area() > paper.area() / 2.0)
        );
    }
}

#[test]
fn a_hints_notice_covers_no_card_and_not_the_stock_at_any_size() {
    for size in SIZES {
        let columns_with_a_plan =
            ["2D | 9S 5H", "6H", "TD", CROWDED, "KS", "KH", "KH", "KC", "KC", CROWDED];
        let spider = card_launch(game(&columns_with_a_plan, "AS AS AS AS AS AS AS AS AS AS"));
        for mut launch in [spider, patience::dealt(Draw::Three, 2)] {
            launch.settings.cards_mut().coach = true;
            let mut player = Player::new(launch, size, gradient);
            player.tap("hint");
            let mut piles = columns(&player).into_iter().chain([player.control("stock")]);
            assert!(
                !player.state()["hint"].is_null() && !piles.any(|it| it.overlaps(player.notice())),
                "{size:?}"
            );
        }
    }
}

#[test]
fn the_coach_thinks_after_each_move_so_that_a_hint_needs_no_wait() {
    let mut launch = card_launch(Game::deal(Deal { variant: Suits::Two, number: 1 }));
    launch.settings.cards_mut().coach = true;
    let mut player = start(launch);
    player.tap("stock");
    assert!(player.state()["hint"].is_null() && player.state()["hints"] == 0);
    player.advises = false;
    player.tap("hint");
    assert_eq!(player.state()["hint"]["from"], "coach");
}
