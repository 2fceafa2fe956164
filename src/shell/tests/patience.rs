//! Patience on the shared card table.

use serde_json::json;

use super::*;
use crate::games::cards::notation::Notated;
use crate::games::cards::rules::{Deal, Move, Position, WASTE};
use crate::games::cards::saves::{CardSave, Ending, Event, Statistics, Stored};
use crate::games::patience::rules::testing::{careless_game, game, stuck_game};
use crate::games::patience::rules::{Draw, Game, Table};
use crate::scene::Atlas;
use crate::store::Ledger;

pub fn dealt(variant: Draw, number: u32) -> Launch {
    card_launch(Game::deal(Deal { variant, number }))
}

fn laid_out(columns: &[&str], waste: &str, foundations: &str) -> Player {
    start(card_launch(game(columns, waste, foundations)))
}

impl Player {
    pub fn top_of_waste(&self) -> Rect {
        rect(self.state()["waste"].as_array().unwrap().last().unwrap())
    }

    fn foundation(&self, index: usize) -> Rect {
        rect(&self.state()["foundations"][index])
    }

    fn of_game(&self, key: &str) -> Value {
        self.state()["game"][key].clone()
    }
}

#[test]
fn a_click_plays_to_the_foundation_and_a_drag_goes_where_it_is_dropped() {
    let mut player = laid_out(&["9C | 2H", "3S", "5D"], "4S", "AH");
    player.click(player.end_of(0).centre());
    assert_eq!(player.of_game("foundations"), json!(["2H"]));
    player.drag(player.foundation(2).centre(), player.end_of(1).centre());
    assert_eq!(player.of_game("columns")[1], json!(["3S", "2H"]));
    player.wait(600);
    // Any foundation stands for the right one.
    player.drag(player.end_of(1).centre(), player.foundation(0).centre());
    assert_eq!(player.of_game("foundations"), json!(["2H"]));
    player.click(player.top_of_waste().centre());
    assert_eq!(
        (player.of_game("columns")[2].clone(), player.of_game("waste")),
        (json!(["5D", "4S"]), json!([]))
    );
}

#[test]
fn a_move_that_is_refused_says_what_the_card_needs() {
    let mut player = laid_out(&["2C | 6S", "9D", "9H"], "", "");
    let before = player.state()["game"].clone();
    player.click(player.end_of(0).centre());
    assert_eq!(player.message(), "This card goes on the 7 of diamonds or the 7 of hearts.");
    let (from, gap) =
        (player.end_of(2), player.end_of(2).moved(player.end_of(2).min - player.end_of(0).min));
    player.drag(from.centre(), gap.centre());
    assert!(player.message().starts_with("Only a king"), "{}", player.message());
    player.drag(from.centre(), player.foundation(2).centre());
    assert!(player.message().contains("from the ace up"), "{}", player.message());
    assert_eq!(player.state()["game"], before);
}

#[test]
fn quick_taps_on_the_stock_all_draw_but_a_double_click_is_one() {
    let mut player = start(dealt(Draw::Three, 1));
    let stock = player.control("stock").centre();
    for (pause, drawn) in [(120, 3), (600, 3), (300, 6), (300, 9)] {
        player.quick_click(stock);
        assert_eq!(player.of_game("waste").as_array().unwrap().len(), drawn);
        player.wait(pause);
    }
    let waste =
        Vec::from_iter(player.state()["waste"].as_array().unwrap().iter().map(|it| rect(it).min.x));
    assert!(
        waste[6] < waste[7] && waste[7] < waste[8] && waste[5] == waste[6],
        "three are fanned out"
    );
}

#[test]
fn the_move_that_leaves_nothing_to_decide_starts_the_finish_and_undo_does_not() {
    let mut player = laid_out(&["KS | QH", "KC", "KH QS"], "", "QC KD JH JS");
    let at = player.end_of(0).centre();
    player.quick_click(at);
    player.wait(200);
    player.click(at);
    player.wait(3000);
    assert!(player.is_finished() && player.heard(Sound::Win) == 1 && player.has("play-again"));
    player.keys(&[Key::Undo, Key::Undo]);
    player.wait(3000);
    assert!(!player.is_finished() && player.has("finish"));
}

#[test]
fn with_no_card_face_down_it_offers_to_finish_through_the_stock() {
    let mut player = laid_out(&["KS QH"], "", "9C 9D 9H 9S");
    player.tap("finish");
    player.wait(20_000);
    assert!(player.is_finished());
}

#[test]
fn a_dead_end_is_reported_with_a_retry_and_a_new_game_and_a_hint_there_costs_nothing() {
    for coach in [false, true] {
        let mut launch = card_launch(stuck_game());
        launch.settings.cards_mut().coach = coach;
        let mut player = start(launch);
        assert!(player.message().contains("No useful moves"));
        player.tap("hint");
        assert!(
            player.has("try-again") && player.has("play-again") && player.state()["hints"] == 0
        );
        player.tap("play-again");
        assert_eq!(player.column_lengths(), [1, 2, 3, 4, 5, 6, 7]);
    }
}

#[test]
fn new_games_are_winnable_and_have_their_own_draw_deal_of_the_day_and_statistics() {
    let mut player = start(dealt(Draw::One, 1));
    ["stock", "new", "draw-3", "deal-new"].into_iter().for_each(|control| player.tap(control));
    let number = player.of_game("deal").as_u64().unwrap() as u32;
    assert!(player.of_game("draw") == 3 && Deal { variant: Draw::Three, number }.is_winnable());
    player.tap_in("home", "daily-patience");
    assert_eq!(player.of_game("deal"), Deal::of_the_day(Draw::Three, 0).number);
    let events = Vec::from_iter(player.effects.iter().filter_map(Effect::change::<Event<Draw>>));
    assert!(
        matches!(events[..], [Event::Started(Draw::One), Event::Ended(it)] if it.ending == Ending::Left)
    );
}

#[test]
fn a_review_shows_two_different_moves_with_their_chances() {
    let mut player = start(card_launch(careless_game()));
    player.tap_in("more", "give-up");
    if player.state()["hint"]["from"] == "solver" {
        player.keys(&[Key::Char('h')]);
    }
    let state = player.state();
    assert!(!state["mistake"].is_null() && state["mistake"] != state["hint"]["move"], "{state}");
    assert!(state["review"]["chances"][0].as_f64() < state["review"]["chances"][1].as_f64());
    player.tap("play-from-here");
    player.tap_in("more", "close");
    assert_eq!(player.state()["hint"], state["hint"], "the solver must not replace it");
}

#[test]
fn files_of_version_1_open_whole_and_are_written_back_the_same() {
    let text = include_str!("../../../tests/formats/1-patience/game.json");
    let file = Table::decode(text.as_bytes()).unwrap();
    let CardSave { game, clock, help, gentle, .. } = &file.save;
    assert_eq!(
        (game.moves().len(), game.moves_to_redo(), *clock, help.hints, *gentle),
        (2, 1, 41_500, 3, true)
    );
    assert_eq!(game.moves()[0], Move::Deal);
    assert_eq!(
        json!(game.table().record(None, None))["foundations"],
        json!(["QC", "KD", "JH", "QS"])
    );
    assert_eq!((game.table().unseen(), Table::encode(&file.save, file.saved).as_str()), (1, text));
    assert!(Table::decode(text.replace("\"played\":2", "\"played\":4").as_bytes()).is_err());

    let text = include_str!("../../../tests/formats/1-patience/statistics.json");
    let statistics = Statistics::<Draw>::decode(text.as_bytes()).unwrap();
    assert_eq!((statistics.of(Draw::Three).all.count, statistics.recent()[0].deal.number), (1, 77));
    assert_eq!(statistics.encode(), text);
}

#[test]
fn the_coach_reports_a_dead_end_only_once_the_player_has_seen_the_stock() {
    let mut table = stuck_game().table().clone();
    while table.height(WASTE) > 0 {
        table.replay(Move::Deal);
    }
    let mut launch = card_launch(Game::from_position(table, None));
    launch.settings.cards_mut().coach = true;
    let mut player = start(launch);
    for _ in 0..player.of_game("stock").as_array().unwrap().len().div_ceil(3) {
        player.keys(&[Key::Char('h')]);
        assert_eq!(player.state()["hint"]["move"], "draw");
        player.tap("stock");
    }
    assert!(player.message().contains("No useful moves"));
}

#[test]
fn a_drag_from_the_stock_draws_and_a_drag_back_to_the_empty_stock_turns_the_waste_over() {
    for is_gentle in [false, true] {
        let mut launch = dealt(Draw::One, 1);
        launch.settings.gentle = is_gentle;
        let mut player = start(launch);
        let stock = rect(&player.state()["stock"]).centre();
        let in_stock = |player: &Player| player.of_game("stock").as_array().unwrap().len();
        player.keys(&[Key::Char('d')]);
        player.wait(1500);
        for left in (0..23).rev() {
            player.drag(stock, player.top_of_waste().centre());
            player.wait(1500);
            assert_eq!(in_stock(&player), left);
        }
        player.drag(player.top_of_waste().centre(), stock);
        assert_eq!(in_stock(&player), 24, "gentle: {is_gentle}");
    }
}

#[test]
fn the_clock_reads_the_same_before_and_after_the_first_move() {
    let (mut player, atlas) = (start(dealt(Draw::One, 1)), &mut Atlas::new(4096));
    for _ in 0..2 {
        let texts = player.texts(atlas);
        assert!(texts.contains("0 min") && !texts.contains("0:00"), "{texts}");
        player.tap("stock");
    }
}
