//! Clean wins, records, grades and the calendar.

use super::*;
use crate::games::cards::rules::Grade;
use crate::games::cards::saves::{Ending, Help};
use crate::games::spider::rules::testing::table;
use crate::games::spider::rules::{Deal, Game, Suits};
use crate::games::spider::saves::{Event, Played, Statistics};
use crate::ui::wall_clock::WallClock;

/// A Wednesday: 30 December 2026.
const TODAY: i64 = 20_817;

/// A game that is three taps from a win, and is labelled as `deal`.
fn nearly_won(deal: Deal, statistics: Statistics) -> Player {
    let game = Game::from_position(table(&["K-4S", "3S", "2S", "AS"], ""), Some(deal));
    let clock = WallClock { since_1970: TODAY as u64 * 86_400_000, ahead: 0, ..Default::default() };
    start(Launch { hosts: spider_hosts(Vec::new(), statistics), clock, ..card_launch(game) })
}

fn finish(player: &mut Player) {
    player.keys(&['2', '3', '4'].map(Key::Char));
    assert!(player.is_finished());
    player.wait(1000);
}

fn words(player: &Player) -> String {
    player.labels().join("\n")
}

fn earlier(moves: u32, help: Help) -> Statistics {
    let (deal, mut statistics) = (Deal { variant: Suits::One, number: 1 }, Statistics::default());
    let game =
        Played { deal, day: TODAY - 1, ending: Ending::Won, score: 5000, time: 0, moves, help };
    statistics.record(Event::Started(Suits::One));
    statistics.record(Event::Ended(game));
    statistics
}

#[test]
fn a_hint_an_undo_a_restart_or_a_question_each_spoils_a_clean_win() {
    type Way = fn(&mut Player);
    let ways: [(Way, u32, u32); 5] = [
        (|_| {}, 0, 0),
        (
            |player| {
                player.solves = true;
                ["more", "close", "hint"].into_iter().for_each(|name| player.tap(name))
            },
            1,
            0,
        ),
        (|player| player.keys(&[Key::Char('2'), Key::Undo]), 0, 1),
        (
            |player| {
                player.keys(&[Key::Char('2')]);
                player.tap("restart")
            },
            0,
            1,
        ),
        (|player| player.tap_in("more", "winnable"), 1, 0),
    ];
    for (way, hints, undos) in ways {
        let mut player = nearly_won(Deal { variant: Suits::One, number: 2 }, Statistics::default());
        way(&mut player);
        finish(&mut player);
        let [game] = player.recorded()[..] else { panic!("one game should end") };
        assert_eq!((game.ending, game.help.hints, game.help.undos), (Ending::Won, hints, undos));
        assert_eq!(words(&player).contains("A clean win!"), hints + undos == 0);
    }
}

#[test]
fn dealing_known_cards_again_is_no_clean_start() {
    let mut player = start(card_launch(Game::deal(Deal { variant: Suits::One, number: 4 })));
    for (digit, undos) in [("digit-4", 1), ("digit-5", 0), ("digit-4", 1)] {
        ["stock", "new", "by-number", digit, "ok"]
            .into_iter()
            .for_each(|control| player.tap(control));
        assert_eq!(player.state()["undos"], undos);
    }
}

#[test]
fn a_win_names_the_records_that_it_broke_and_no_others() {
    let helped = Help { hints: 1, ..Help::default() };
    for (statistics, news) in [
        (Statistics::default(), "New record: your first win!"),
        (earlier(4, Help::default()), "New record: fewest moves and most wins in a row!"),
        (earlier(3, helped), "New record: most wins in a row! Clean-win record: your first win!"),
    ] {
        let mut player = nearly_won(Deal { variant: Suits::One, number: 2 }, statistics);
        finish(&mut player);
        assert!(player.labels().join(" ").ends_with(news), "{}", words(&player));
    }
}

#[test]
fn the_statistics_show_the_rate_and_recent_games_and_are_reset_only_after_asking() {
    let mut player = nearly_won(
        Deal { variant: Suits::One, number: 2 },
        earlier(123, Help { undos: 7, ..Help::default() }),
    );
    finish(&mut player);
    player.tap_in("more", "statistics");
    assert!(words(&player).contains("Win rate\n100%"), "{}", words(&player));
    player.tap("clean-wins");
    assert!(
        words(&player).contains("Win rate\n50%") && words(&player).contains("Fewest moves\n3\n")
    );
    player.tap("recent-games");
    assert!(
        words(&player)
            .contains("Won · 29 December · Deal 1, 1 suit\n123 moves · 0:00 · 0 hints · 7 undos")
    );
    player.tap_in("reset-statistics", "keep");
    assert!(words(&player).contains("Played\n2\n"));
    ["reset-statistics", "reset", "more", "statistics"]
        .into_iter()
        .for_each(|control| player.tap(control));
    assert!(words(&player).contains("Played\n0\n"));
    assert!(player.effects.iter().any(|it| it.change() == Some(&Event::Reset)));
}

#[test]
fn the_calendar_goes_by_the_players_date_and_a_missed_day_can_be_caught_up() {
    let number = |day| Deal::of_the_day(Suits::One, day).number;
    let mut player = nearly_won(Deal::of_the_day(Suits::One, TODAY - 1), Statistics::default());
    finish(&mut player);
    assert!(words(&player).contains("won a deal of the day"));
    player.tap_in("new", "calendar");
    assert!(words(&player).contains("December 2026") && words(&player).contains("1 day in a row"));
    assert_eq!(player.control("day-28").min.x, player.control("day-7").min.x);
    assert!(player.control("day-27").min.x > player.control("day-26").min.x, "Sunday ends a week");
    player.tap("day-31");
    assert_eq!(player.state()["menu"], "calendar", "tomorrow's deal must wait");
    player.tap_in("month-before", "day-30");
    assert_eq!(player.state()["game"]["deal"], number(TODAY - 30));
    player.tap_in("new", "daily");
    assert_eq!(player.state()["game"]["deal"], number(TODAY));
}

#[test]
fn a_new_game_is_of_the_chosen_grade() {
    let mut player = start(card_launch(Game::deal(Deal { variant: Suits::Two, number: 1 })));
    for (control, grade) in [("grade-easy", Grade::Easy), ("grade-master", Grade::Master)] {
        ["new", control, "deal-new"].into_iter().for_each(|control| player.tap(control));
        let number = player.state()["game"]["deal"].as_u64().unwrap() as u32;
        assert_eq!(Deal { variant: Suits::Two, number }.grade(), Some(grade));
    }
}

fn on_a_deal(suits: Suits) -> Player {
    let clock = WallClock { since_1970: TODAY as u64 * 86_400_000, ahead: 0, ..Default::default() };
    start(Launch { clock, ..card_launch(Game::deal(Deal { variant: suits, number: 4 })) })
}

#[test]
fn a_new_graded_game_is_never_a_recent_one() {
    let mut player = on_a_deal(Suits::Four);
    player.tap_in("new", "grade-easy");
    player.tap("close");
    // If deals were picked purely at random, about one in six of these would repeat a recent deal.
    for _ in 0..90 {
        ["stock", "new", "deal-new"].into_iter().for_each(|control| player.tap(control));
        assert_eq!(player.state()["undos"], 0);
    }
}

#[test]
fn a_days_deal_that_was_left_is_carried_on_after_other_games() {
    let mut player = on_a_deal(Suits::Four);
    ["new", "calendar", "day-29", "stock", "stock"].into_iter().for_each(|it| player.tap(it));
    let left = player.state()["game"].clone();
    ["new", "daily", "stock", "new", "deal-new", "stock"].into_iter().for_each(|it| player.tap(it));
    assert_ne!(player.state()["game"], left);
    ["new", "calendar", "day-29"].into_iter().for_each(|it| player.tap(it));
    assert_eq!((&player.state()["game"], &player.state()["undos"]), (&left, &0.into()));
    player.tap("more");
    assert!(words(&player).contains("Deal of 29 December"), "{}", words(&player));
}

#[test]
fn a_restart_that_is_taken_back_at_once_is_no_undo() {
    let mut player = on_a_deal(Suits::One);
    player.tap_in("stock", "restart");
    assert_eq!(player.state()["undos"], 1);
    player.tap("go-back");
    assert_eq!(player.state()["undos"], 0);
}

#[test]
fn the_game_under_way_does_not_lower_the_rate_until_it_is_left_and_new_says_so() {
    let game = Game::deal(Deal { variant: Suits::One, number: 4 });
    let mut player = start(Launch {
        hosts: spider_hosts(Vec::new(), earlier(9, Help::default())),
        ..card_launch(game)
    });
    player.tap("new");
    assert!(!words(&player).contains("counts as lost"));
    ["close", "stock", "more", "statistics"].into_iter().for_each(|it| player.tap(it));
    assert!(words(&player).contains("Win rate\n100%"), "{}", words(&player));
    player.tap_in("close", "new");
    assert!(words(&player).contains("counts as lost"));
    ["deal-new", "more", "statistics"].into_iter().for_each(|it| player.tap(it));
    assert!(words(&player).contains("Win rate\n50%"), "{}", words(&player));
}
