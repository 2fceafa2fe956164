//! Finds how often a fair player wins each deal.

use crate::spider::bits::mix;
use crate::spider::coach::endgame;
use crate::spider::coach::network::Network;
use crate::spider::coach::search::{Ending, Search};
use crate::spider::coach::sight::Sight;
use crate::spider::grade::TRIES;
use crate::spider::{Deal, Suits};

/// The table that `grade.rs` reads, for deals 1 to `last`. `None` unless `suits` is 1, 2 or 4.
pub fn grades(suits: u8, last: u32) -> Option<String> {
    let (suits, mut search) =
        (Suits::try_from(suits).ok()?, Search::new(Network::trained(), false));
    let mut table =
        format!("# Wins in {TRIES} fair games of each deal. Made by scripts/grade-deals.");
    for number in 1..=last {
        let deal = Deal { suits, number };
        let wins = (0..TRIES).filter(|&attempt| wins(&mut search, deal, attempt)).count() as u32;
        table.extend((number % 100 == 1).then_some('\n'));
        table.push(char::from_digit(wins, 16).filter(|_| deal.is_winnable()).unwrap_or('-'));
    }
    Some(table + "\n")
}

/// The player is the coach in a hurry: the positions that it searches for each plan, and how far it
/// misjudges one, in the logarithm of the odds. People who choose fewer suits are less practised,
/// and the coach itself would find all of their deals easy.
fn player(suits: Suits) -> (usize, f32) {
    match suits {
        Suits::One => (30, 6.5),
        Suits::Two => (60, 0.6),
        Suits::Four => (500, 0.02),
    }
}

fn wins(search: &mut Search, deal: Deal, attempt: u32) -> bool {
    let (mut table, mut luck) = (deal.table(), u64::from(deal.number) << 8 | u64::from(attempt));
    let (budget, carelessness) = player(deal.suits);
    while table.unseen() > 0 {
        let mut judged = |&ending: &Ending| {
            luck = mix(mix(luck));
            (ending.score + carelessness * (luck % 1000) as f32 / 1000.0, ending)
        };
        let endings = search.run(&Sight::of(&table), budget).iter().map(&mut judged);
        let Some((_, best)) = endings.max_by(|a, b| a.0.total_cmp(&b.0)) else { return false };
        table.play_until_news(&search.moves(best));
    }
    endgame::glance(&Sight::of(&table)).0
}
