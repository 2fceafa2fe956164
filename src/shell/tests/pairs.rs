//! Tests specific to Pairs. Behaviour that all games share is tested in `every_game.rs`.

use std::collections::BTreeSet;
use std::fs;

use super::room::Room;
use super::speech::listening;
use super::*;
use crate::library::Edit;
use crate::library::LabelPart;
use crate::protocol::Lookup;

impl Player {
    fn pair_cards(&self) -> Vec<Value> {
        self.state()["cards"].as_array().unwrap().clone()
    }

    fn count_cards(&self, flag: &str) -> usize {
        self.pair_cards().iter().filter(|card| card[flag] == true).count()
    }

    /// The centres of a pair's two cards.
    fn pair(&self, pair: usize) -> [Point; 2] {
        let cards = self.pair_cards().into_iter().filter(|card| card["pair"] == pair);
        Vec::from_iter(cards.map(|card| rect(&card["rect"]).centre())).try_into().unwrap()
    }

    fn miss(&mut self, pairs: [usize; 2]) {
        pairs.into_iter().for_each(|pair| self.click(self.pair(pair)[0]));
    }

    /// Turns both cards of a pair, and returns its close-up, which it then closes.
    fn find_pair(&mut self, pair: usize) -> Value {
        self.pair(pair).into_iter().for_each(|card| self.click(card));
        let close_up = self.state()["close_up"].clone();
        self.keys(&[Key::Escape]);
        close_up
    }

    /// The name of each pair's picture: a photo's file name, or a built-in drawing's name.
    fn pictures(&self) -> BTreeSet<String> {
        let name = |card: &Value| card["picture"].as_str()?.rsplit('/').next().map(str::to_owned);
        self.pair_cards().iter().filter_map(name).collect()
    }

    fn pair_showing(&self, name: &str) -> usize {
        let shows = |card: &&Value| card["picture"].as_str().unwrap().ends_with(name);
        self.pair_cards().iter().find(shows).unwrap()["pair"].as_u64().unwrap() as usize
    }
}

fn gently(face_up: bool) -> Player {
    let mut launch = pairs_launch(4, 1);
    (launch.settings.gentle, launch.settings.pairs_mut().gentle_face_up) = (true, face_up);
    start(launch)
}

/// A kiosk playing Pairs with four pairs, three of which show photos.
fn kiosk_at_pairs() -> Room {
    let mut room = Room::new(|it| it.pairs_mut().pairs = 4);
    room.player.tap("pairs");
    room
}

impl Room {
    /// Draws a few frames, so that thumbnails are asked for and arrive.
    fn load_thumbnails(&mut self) {
        for _ in 0..4 {
            self.player.app.frame(&mut Atlas::new(2048));
            self.player.wait(100);
        }
    }
}

#[test]
fn every_size_of_game_fills_every_window_with_cards_that_a_finger_can_press() {
    for size in [xy(800.0, 480.0), xy(480.0, 800.0), xy(1080.0, 1920.0), xy(3840.0, 2160.0)] {
        for (pairs, mode) in (3..=18).flat_map(|pairs| (0..3).map(move |mode| (pairs, mode))) {
            let mut launch = pairs_launch(pairs, if mode == 1 { 4 } else { 1 });
            launch.settings.gentle = mode == 2;
            let player = Player::new(launch, size, gradient);
            assert_eq!(player.pictures().len(), pairs);
            let cards = Vec::from_iter(player.pair_cards().iter().map(|card| rect(&card["rect"])));
            let controls = Vec::from_iter(player.controls().into_iter().map(|(_, place)| place));
            assert_eq!(cards.len(), 2 * pairs);
            for (index, &card) in cards.iter().enumerate() {
                let is_clear = !cards[..index].iter().chain(&controls).any(|it| it.overlaps(card));
                let fits = Rect::of_size(size).encloses(card) && card.width() >= 60.0;
                assert!(is_clear && fits, "{pairs} pairs in {size:?}: {card:?}");
            }
        }
    }
}

#[test]
fn two_cards_that_differ_turn_back_by_themselves_or_at_the_next_card() {
    let mut player = start(pairs_launch(6, 1));
    assert_eq!(player.count_cards("face_up"), 0);
    player.miss([0, 1]);
    assert_eq!(player.count_cards("face_up"), 2);
    player.wait(1500);
    assert_eq!(player.count_cards("face_up"), 0);
    player.miss([0, 1]);
    player.quick_click(player.pair(2)[0]);
    player.wait(5000);
    assert_eq!((player.count_cards("face_up"), player.state()["turns"].clone()), (1, 2.into()));
}

#[test]
fn for_a_player_who_needs_time_to_reach_a_card_they_wait() {
    let mut player = start(with_aids(pairs_launch(6, 1), |aids| aids.dwell = 3000));
    player.miss([0, 1]);
    player.wait(60_000);
    assert_eq!(player.count_cards("face_up"), 2);
}

#[test]
fn a_matched_pair_is_shown_large_with_its_caption_and_a_double_click_does_not_skip_that() {
    let mut room = kiosk_at_pairs();
    let photo = Source::File(room.path("srv/album/1.png"));
    let edit = Edit::Text(LabelPart::Title, "Brighton pier".into());
    room.library.run(Lookup::Edit { photos: vec![photo], edit });
    room.load_thumbnails();
    let player = &mut room.player;
    let [first, second] = player.pair(player.pair_showing("1.png"));
    player.click(first);
    player.quick_click(second);
    player.click(second);
    let close_up = player.state()["close_up"].clone();
    assert_eq!(close_up["caption"], "Brighton pier");
    assert!(rect(&close_up["rect"]).height() > 0.75 * SIZE.y);

    // A press on the picture closes it, and does not turn the card that it was hiding.
    let is_hidden = |card: &Value| {
        card["matched"] == false && rect(&close_up["rect"]).contains(rect(&card["rect"]).centre())
    };
    player.click(rect(&player.pair_cards().into_iter().find(is_hidden).unwrap()["rect"]).centre());
    assert_eq!((player.state()["close_up"].is_null(), player.count_cards("face_up")), (true, 2));
}

#[test]
fn players_take_turns_and_the_one_with_most_pairs_wins_once() {
    let mut player = start(pairs_launch(3, 2));
    player.find_pair(0);
    player.miss([1, 2]);
    assert_eq!((player.state()["player"].clone(), player.has("hint")), (1.into(), false));
    player.wait(2000);
    player.find_pair(1);
    player.find_pair(2);
    player.wait(10_000);
    assert_eq!(player.state()["scores"], serde_json::json!([1, 2]));
    assert!(player.labels().contains(&"Player 2 wins!".to_owned()), "{:?}", player.labels());
    assert_eq!(player.heard(Sound::Win), 1);
    player.tap("play-again");
    assert_eq!((player.count_cards("face_up"), player.state()["scores"][1].clone()), (0, 0.into()));
}

#[test]
fn the_home_screen_starts_a_game_for_two_and_then_returns_to_it() {
    let mut player = start(Launch::default());
    player.tap("two-players");
    player.find_pair(0);
    player.choose(&["home", "two-players"]);
    assert_eq!(player.state()["scores"], serde_json::json!([1, 0]));
}

#[test]
fn a_new_game_keeps_the_unfinished_one_within_reach() {
    let mut player = start(pairs_launch(6, 1));
    player.find_pair(3);
    let begun = player.pair_cards();
    player.choose(&["new", "pairs-12", "players-3", "deal-new"]);
    assert_eq!((player.pair_cards().len(), player.state()["scores"][2].clone()), (24, 0.into()));
    player.choose(&["new", "previous"]);
    assert_eq!(player.pair_cards(), begun);
}

#[test]
fn gentle_cards_start_face_up_and_a_card_that_differs_only_brings_help() {
    let mut player = gently(true);
    assert_eq!(player.count_cards("face_up"), 8);
    player.miss([0, 1]);
    let prompt = player.state()["prompt"].clone();
    assert_eq!(
        (rect(&prompt["to"]).centre(), player.message()),
        (player.pair(1)[1], String::new())
    );
    player.click(player.pair(1)[1]);
    assert_eq!(player.count_cards("matched"), 2);
}

#[test]
fn face_down_gentle_play_gives_nothing_away_until_the_third_miss() {
    let mut player = gently(false);
    assert_eq!(player.count_cards("face_up"), 0);
    for misses in 1..=3 {
        player.miss([0, 1]);
        player.wait(4000);
        assert_eq!(player.state()["prompt"]["to"].is_array(), misses == 3, "{misses}");
    }
}

#[test]
fn a_player_who_only_listens_finds_every_pair_and_never_hears_a_face_down_card() {
    let mut player = listening(pairs_launch(4, 1));
    let mut remembered: Vec<(String, String)> = Vec::new();
    let turn = |player: &mut Player, place: &str| {
        assert!((0..30).any(|_| player.answer_to(Key::Next).starts_with(place)), "no {place}");
        player.answer_to(Key::Enter).split('.').next().unwrap().to_owned()
    };
    for (row, column) in [1, 2].into_iter().flat_map(|row| (1..=4).map(move |it| (row, it))) {
        let place = format!("Row {row}, column {column}");
        assert!((0..30).any(|_| player.answer_to(Key::Next).trim_end_matches('.') == place));
        let picture = player.answer_to(Key::Enter).split('.').next().unwrap().to_owned();
        player.keys(&[Key::Escape]);
        remembered.push((picture, place));
    }
    remembered.sort();
    for pair in remembered.chunks(2) {
        let is_matched = |card: &Value| card["matched"] == true;
        let place = |(_, place): &(String, String)| {
            let digits = Vec::from_iter(place.chars().filter_map(|it| it.to_digit(10)));
            (4 * digits[0] + digits[1] - 5) as usize
        };
        if !is_matched(&player.pair_cards()[place(&pair[0])]) {
            assert_eq!(turn(&mut player, &pair[0].1), turn(&mut player, &pair[1].1));
            player.keys(&[Key::Enter]);
        }
    }
    assert!(player.is_finished());
}

#[test]
fn the_players_photos_come_first_and_a_copy_of_one_is_left_out() {
    let mut room = Room::new(|it| it.pairs_mut().pairs = 4);
    fs::copy(room.path("srv/album/1.png"), room.path("srv/album/copy.png")).unwrap();
    room.restart();
    room.player.tap("pairs");
    room.load_thumbnails();
    let pictures = room.player.pictures();
    let has = |name: &str| pictures.contains(name);
    assert!(has("0.png") && has("2.png") && has("1.png") != has("copy.png"), "{pictures:?}");
    assert_eq!(pictures.len(), 4);
}

#[test]
fn a_photo_that_staff_hide_or_remove_leaves_a_game_that_is_under_way() {
    for edit in [Edit::Hide(true), Edit::Remove] {
        let mut room = kiosk_at_pairs();
        room.settings.kiosk.keep_game = true;
        let pair = room.player.pair_showing("1.png");
        room.player.find_pair(pair);
        let photos = vec![Source::File(room.path("srv/album/1.png"))];
        room.library.run(Lookup::Edit { photos, edit });
        room.player.receive(room.library.run(Lookup::Relist).unwrap());
        for _ in 0..2 {
            let pictures = room.player.pictures();
            assert!(!pictures.contains("1.png") && pictures.len() == 4, "{pictures:?}");
            assert_eq!(room.player.count_cards("matched"), 2);
            room.restart();
            room.player.tap("pairs");
        }
    }
}

#[test]
fn the_next_visitor_gets_new_cards_and_is_offered_the_game_that_was_left() {
    let mut room = kiosk_at_pairs();
    room.player.find_pair(0);
    let begun = room.player.pair_cards();
    room.next_visitor();
    room.player.tap("pairs");
    assert_eq!(room.player.count_cards("face_up"), 0);
    room.player.wait(1000);
    room.player.tap("carry-on");
    assert_eq!(room.player.pair_cards(), begun);
}
