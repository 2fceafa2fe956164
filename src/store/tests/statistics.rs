//! Spider's records.

use super::*;
use crate::games::cards::saves::{Ending, Feat, Help, Wins};
use crate::games::spider::saves::{Event, Played, Statistics};

fn after(games: &[Played]) -> Statistics {
    let home = Home::new();
    let store = home.open();
    for &game in games {
        store.record(Event::Started(game.deal.variant));
        store.record(Event::Ended(game));
    }
    let statistics = store.statistics();
    drop(store);
    assert_eq!(home.open().statistics(), statistics);
    statistics
}

#[test]
fn clean_wins_helped_wins_and_shown_wins_are_kept_apart() {
    let (game, help) =
        (|number: u32| win(Suits::Two, 100_000 + number), Help { undos: 1, ..Help::default() });
    let statistics = after(&[
        Played { score: 900, time: 70, ..game(1) },
        game(2),
        Played { score: 1150, moves: 150, help, ..game(3) },
        Played { ending: Ending::Left, moves: 3, ..game(4) },
        Played { ending: Ending::Shown, score: 1200, time: 1, moves: 100, ..game(5) },
        Played { time: 80, ..game(6) },
    ]);
    let wins = |count, best_streak, score, moves| Wins {
        count,
        streak: 1,
        best_streak,
        best_score: Some(score),
        best_time: Some(70),
        fewest_moves: Some(moves),
    };
    let (all, clean) = (wins(4, 3, 1150, 150), wins(3, 2, 1100, 200));
    let tally = Tally { played: 6, shown: 1, all, clean, ..Tally::default() };
    assert_eq!(
        Suits::ALL.map(|it| statistics.of(it).clone()),
        [Tally::default(), tally, Tally::default()]
    );
    assert_eq!(
        all.feats(&Played { score: 1150, time: 69, moves: 149, ..game(7) }),
        [Feat::Time, Feat::Moves]
    );
}

#[test]
fn a_game_that_is_left_and_then_won_is_listed_once_among_the_latest_thirty() {
    let mut games: Vec<Played> = (1..=40).map(|number| win(Suits::One, number)).collect();
    games.insert(37, Played { ending: Ending::Left, ..games[39] });
    let numbers: Vec<u32> = after(&games).recent().iter().map(|game| game.deal.number).collect();
    assert_eq!(numbers, Vec::from_iter((11..=40).rev()));
}

#[test]
fn a_day_is_ticked_by_winning_its_deal_then_or_later_and_a_reset_keeps_the_ticks() {
    let daily = |of, day, ending| Played {
        deal: Deal::of_the_day(Suits::Four, of),
        day,
        ending,
        ..win(Suits::Four, 1)
    };
    let mut statistics = after(&[
        daily(1000, 1000, Ending::Won),
        daily(1002, 1002, Ending::Won),
        daily(1001, 1003, Ending::Won),
        daily(1003, 1003, Ending::Shown),
        daily(1004, 1003, Ending::Won),
    ]);
    let in_a_row = [1002, 1003, 1004].map(|today| statistics.of(Suits::Four).days_in_a_row(today));
    assert_eq!(in_a_row, [3, 3, 0]);
    statistics.record(Event::Reset);
    assert_eq!(
        statistics.of(Suits::Four),
        &Tally { days: [1000, 1001, 1002].into(), ..Tally::default() }
    );
    assert_eq!(statistics.recent(), []);
}
