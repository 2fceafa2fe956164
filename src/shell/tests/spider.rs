//! Spider's clicks, drags and advice.

use super::*;
use crate::games::cards::saves::Ending;
use crate::games::spider::rules::testing::game;
use crate::games::spider::rules::{Deal, Game, Record, Suits};
use crate::games::spider::saves::{Event, Played};

const ROW: &str = "2C 2C 2D 2D 2H 2H 2S 2S 3C 3C";

pub fn table(columns: &[&str], stock: &str) -> Player {
    start(card_launch(game(columns, stock)))
}

pub fn dealt(suits: Suits) -> Player {
    let mut player = start(card_launch(Game::deal(Deal::winnable(suits, 0))));
    player.solves = true;
    player.tap("more");
    player.tap("close");
    player
}

impl Player {
    pub fn cards(&self, column: usize) -> Vec<Rect> {
        self.state()["cards"][column].as_array().unwrap().iter().map(rect).collect()
    }

    /// A point near the card's top edge, which the cards on top of it never cover.
    pub fn card(&self, column: usize, index: usize) -> Point {
        self.cards(column)[index].min + xy(30.0, 2.0)
    }

    pub fn lengths(&self) -> Vec<usize> {
        (0..10).map(|column| self.cards(column).len()).collect()
    }

    pub fn recorded(&self) -> Vec<Played> {
        let played = |effect: &Effect| match effect.change() {
            Some(Event::Ended(played)) => Some(*played),
            _ => None,
        };
        self.effects.iter().filter_map(played).collect()
    }

    pub fn endings(&self) -> Vec<Ending> {
        self.recorded().iter().map(|game| game.ending).collect()
    }
}

#[test]
fn a_click_that_moves_nothing_says_why() {
    let mut player =
        table(&["9D | 7H 4S", "KC", "KC", "KD", "KD", "KH", "KH", "KS", "KS", "AC"], "");
    let before = player.state()["game"].clone();
    for (column, index, reason) in
        [(0, 0, "will turn over"), (0, 1, "one suit"), (0, 2, "a 5"), (1, 0, "king")]
    {
        player.click(player.card(column, index));
        assert!(player.message().contains(reason), "{}", player.message());
    }
    assert_eq!(player.state()["game"], before);
}

#[test]
fn a_double_click_is_one_click_on_a_card_or_the_stock() {
    let mut player = table(
        &["7S 4S", "5S", "8S", "KC", "KC", "KD", "KD", "KH", "KH", "KS"],
        &[ROW, ROW].join(" "),
    );
    for at in [player.cards(0)[1].centre(), player.control("stock").centre()] {
        player.quick_click(at);
        player.wait(200);
        player.click(at + xy(4.0, 3.0));
    }
    assert_eq!(player.lengths(), [2, 3, 2, 2, 2, 2, 2, 2, 2, 2]);
}

#[test]
fn a_refused_deal_gives_its_reason_and_marks_the_empty_columns() {
    let (mut player, mut atlas) = (table(&["K-3S", "KH"], ROW), Atlas::new(2048));
    let over_the_gaps = |player: &mut Player, atlas: &mut Atlas| {
        let gaps = Rect::new(250.0, 0.0, 774.0, 200.0);
        player.sprites(atlas).iter().filter(|sprite| gaps.encloses(sprite.rect)).count()
    };
    let unmarked = over_the_gaps(&mut player, &mut atlas);
    assert_eq!(player.message(), "", "splitting the run would allow a deal");
    player.tap("stock");
    assert!(player.message().contains("empty column") && player.lengths()[2] == 0);
    assert!(over_the_gaps(&mut player, &mut atlas) > unmarked);
}

#[test]
fn under_ten_cards_on_the_table_still_deal_and_the_hint_points_to_the_stock() {
    let mut player = table(&["KS", "KH"], ROW);
    player.tap("hint");
    assert_eq!(player.state()["hint"]["move"], "deal");
    player.tap("stock");
    assert_eq!(player.lengths(), [2, 2, 1, 1, 1, 1, 1, 1, 1, 1]);
}

#[test]
fn it_says_when_no_move_is_left_and_that_the_game_is_lost() {
    let mut player = table(&["KC", "KC", "KD", "KD", "KH", "KH", "KS", "KS", "AC", "AC"], "");
    assert!(player.message().contains("No useful moves"));
    player.solves = true;
    ["more", "winnable"].into_iter().for_each(|control| player.tap(control));
    assert!(player.message().contains("cannot be won"), "{}", player.message());
}

#[test]
fn a_shaky_press_is_a_click_and_a_real_drag_goes_where_it_is_dropped() {
    let columns = ["4S", "5S", "5H", "9C", "KC", "KD", "KD", "KH", "KH", "KS"];
    let mut player = table(&columns, "");
    let from = player.cards(0)[0].centre();
    player.pointer(MOUSE, Phase::Press, from);
    player.pointer(MOUSE, Phase::Move, from + xy(-15.0, 14.0));
    player.wait(900);
    player.pointer(MOUSE, Phase::Release, from + xy(12.0, -9.0));
    assert_eq!(player.lengths()[..4], [0, 2, 1, 1]);

    for (target, lengths) in [(2, [0, 1, 2, 1]), (3, [1, 1, 1, 1])] {
        let mut player = table(&columns, "");
        player.drag(from, player.cards(target)[0].centre() + xy(10.0, 150.0));
        assert_eq!(player.lengths()[..4], lengths);
    }
}

#[test]
fn clicking_a_card_again_walks_it_on_as_one_move() {
    let mut player = table(&["KS 4S", "5H", "5S", "5D", "KC", "KD", "KD", "KH", "KH", "KS"], "");
    for (from, to) in [(0, 2), (2, 1), (1, 3)] {
        player.click(player.card(from, 1));
        assert_eq!(player.lengths()[to], 2);
    }
    player.keys(&[Key::Undo]);
    assert_eq!(player.lengths()[..4], [2, 1, 1, 1]);
}

#[test]
fn the_last_run_wins_once_by_click_drag_or_deal_and_shows_again_on_redo() {
    for way in ["click", "drag", "deal"] {
        let mut player = match way {
            "deal" => table(&["K-2S"; 10], &["AS"; 10].join(" ")),
            _ => table(&["K-2S", "AS"], ""),
        };
        match way {
            "click" => player.click(player.card(1, 0)),
            "drag" => player.drag(player.card(1, 0), player.card(0, 11)),
            _ => player.tap("stock"),
        }
        player.wait(1000);
        assert!(player.state()["finished"] == true && player.has("play-again"), "{way}");
        player.keys(&[Key::Undo, Key::Redo]);
        player.wait(1000);
        assert!(player.has("play-again") && player.heard(Sound::Win) == 1, "{way}");
    }
}

#[test]
fn following_hints_alone_wins_with_each_number_of_suits() {
    for suits in Suits::ALL {
        let mut player = dealt(suits);
        for _ in 0..600 {
            player.keys(&[Key::Char('h'), Key::Char('h')]);
            player.effects.retain(|effect| effect.change::<Event>().is_some());
        }
        // A game won entirely by hints does not count as the player's own win.
        assert_eq!(player.endings(), [Ending::Shown], "{suits:?}");
    }
}

#[test]
fn show_me_plays_until_a_press_and_its_win_is_kept_apart() {
    let mut player = dealt(Suits::One);
    let show = |player: &mut Player| {
        ["more", "show-me"].into_iter().for_each(|control| player.tap(control))
    };
    let deal = player.state()["game"].clone();
    show(&mut player);
    player.click(xy(500.0, 450.0));
    let taken_over = player.state()["game"].clone();
    player.wait(5000);
    assert!(taken_over != deal && player.state()["game"] == taken_over);
    show(&mut player);
    player.wait(300_000);
    assert_eq!(player.endings(), [Ending::Shown]);
}

#[test]
fn with_every_card_showing_it_offers_to_finish() {
    let mut player = table(&["K-7S", "6-AS"], "");
    player.solves = true;
    player.tap("more");
    player.tap("close");
    player.tap("finish");
    assert_eq!(player.state()["finished"], true);
}

#[test]
fn a_spoilt_game_goes_back_to_where_it_could_be_won_and_can_be_redone() {
    let mut player = dealt(Suits::Four);
    (0..5).for_each(|_| player.tap("stock"));
    let dealt_out = player.state()["game"].clone();
    ["more", "winnable"].into_iter().for_each(|control| player.tap(control));
    player.tap("rewind");
    assert!(player.message().contains("can be won") && player.state()["game"] != dealt_out);
    player.tap("hint");
    assert_eq!(player.state()["hint"]["wins"], true);
    player.keys(&[Key::Redo; 5]);
    assert_eq!(player.state()["game"], dealt_out);
}

#[test]
fn a_new_game_leaves_the_one_before_to_be_had_back() {
    let mut player = start(card_launch(Game::deal(Deal { variant: Suits::Two, number: 77 })));
    player.tap("stock");
    let before = player.state()["game"].clone();
    ["new", "by-number", "digit-4", "digit-2", "ok"]
        .into_iter()
        .for_each(|control| player.tap(control));
    let numbered = Deal { variant: Suits::Two, number: 42 };
    assert_eq!(
        player.state()["game"],
        serde_json::json!(Record::of(&numbered.table(), Some(numbered)))
    );
    ["new", "previous"].into_iter().for_each(|control| player.tap(control));
    assert_eq!(player.state()["game"], before);
}

#[test]
fn thirty_cards_fit_at_800_by_480_and_a_long_press_fans_them_out() {
    let long = game(&[CROWDED, "KC", "KD"], "");
    let mut player = Player::new(card_launch(long), xy(800.0, 480.0), gradient);
    let strips = |cards: Vec<Rect>| {
        cards.windows(2).map(|pair| (pair[1].min - pair[0].min).length()).collect::<Vec<_>>()
    };
    let (cards, bar) = (player.cards(0), player.control("undo").min.y);
    assert!(cards.len() == 30 && cards[29].max.y <= bar);
    assert!(strips(cards.clone())[8] < strips(cards)[20], "the inside of a run gives way first");
    player.pointer(MOUSE, Phase::Press, player.card(0, 20));
    player.wait(600);
    player.pointer(MOUSE, Phase::Release, player.card(0, 20));
    assert!(
        strips(player.cards(0))[5..].iter().all(|&strip| strip >= 24.0)
            && player.cards(0).iter().all(|card| card.max.y <= bar)
    );
}

pub const CROWDED: &str = "2C 2D 2H 2S 3C | K-2S 9H 4D 9C 4H 9D 4C 9S 4S 7H 5D 7C 5H 7D";

#[test]
fn a_slow_click_with_a_bounce_plays_one_card_of_a_crowded_column() {
    let mut player = table(&[CROWDED, "8D", "6H"], "");
    let at = player.cards(0)[29].centre();
    player.pointer(MOUSE, Phase::Press, at);
    player.wait(900);
    player.pointer(MOUSE, Phase::Release, at);
    player.wait(80);
    player.click(at);
    assert_eq!(player.lengths()[..3], [29, 2, 1]);
}

#[test]
fn a_hints_button_stays_at_the_foot_however_long_a_column() {
    let places = ["2D | 7D", CROWDED].map(|long| {
        let mut player =
            table(&["KC", "KC", "KD", "KD", "KH", "KH", "KS", "2S | 3H", long, "4H"], "");
        player.tap("hint");
        player.control("play-hint").min.y
    });
    assert!(places[0] > 400.0 && places[0] == places[1], "{places:?}");
}

#[test]
fn at_1024_by_600_a_rank_is_at_least_22_pixels_tall() {
    let width = table(&["KS"], "").cards(0)[0].width();
    assert!((width * crate::games::cards::deck::RANK_HEIGHT).round() >= 22.0);
}

#[test]
fn any_input_in_mid_animation_conserves_104_cards() {
    for (seed, suits) in (0..9).zip(Suits::ALL.into_iter().cycle()) {
        let mut player = start(card_launch(Game::deal(Deal { variant: suits, number: seed + 1 })));
        let (mut monkey, mut atlas) = (Monkey::new(seed.into()), Atlas::new(2048));
        monkey.avoids = &["home", "more", "new", "puzzle"];
        for round in 0..250 {
            monkey.inputs(&player.app).into_iter().for_each(|input| player.send(input));
            player.wait(monkey.pause());
            if round % 10 == 0 {
                player.app.frame(&mut atlas);
            }
            let is_elsewhere = ["lesson", "review"].iter().any(|it| !player.state()[it].is_null());
            if player.state()["screen"] != "spider" || is_elsewhere {
                break;
            }
            let record: Record = serde_json::from_value(player.state()["game"].clone()).unwrap();
            assert_eq!(record.columns.iter().map(Vec::len).collect::<Vec<_>>(), player.lengths());
            let table = record.game().unwrap().table().clone();
            let pack = |table| crate::games::spider::rules::testing::whole_pack(table);
            let fresh = Deal { variant: record.suits.unwrap(), number: 1 }.table();
            assert_eq!(pack(&table), pack(&fresh), "seed {seed}");
        }
    }
}

#[test]
fn a_slip_onto_restart_or_the_deal_of_the_day_costs_nothing() {
    let mut player = dealt(Suits::One);
    ["new", "daily", "stock", "stock"].into_iter().for_each(|control| player.tap(control));
    let before = player.state()["game"].clone();
    player.tap("restart");
    assert_ne!(player.state()["game"], before);
    ["go-back", "new", "daily"].into_iter().for_each(|control| player.tap(control));
    assert_eq!(player.state()["game"], before);
}

#[test]
fn a_solver_that_fails_is_reported_and_can_be_asked_again() {
    let mut player = start(card_launch(Game::deal(Deal::winnable(Suits::One, 0))));
    let ask = |player: &mut Player| {
        ["more", "winnable"].into_iter().for_each(|control| player.tap(control));
        player.has("stop")
    };
    assert!(ask(&mut player));
    player.app.receive(crate::protocol::Outcome::Fault, player.now);
    assert!(player.message().contains("went wrong"));
    player.wait(20_000);
    assert_eq!(player.message(), "");
    player.solves = true;
    assert!(!ask(&mut player) && player.message().contains("can"));
}
