//! Grades deals by how often a simulated player, who cannot see hidden cards, wins them.

use crate::games::cards::rules::bits::mix;
use crate::games::cards::rules::{Variant, grade_table};
use crate::games::spider::rules::coach::endgame;
use crate::games::spider::rules::coach::network::Network;
use crate::games::spider::rules::coach::search::{Ending, Search};
use crate::games::spider::rules::coach::sight::Sight;
use crate::games::spider::rules::deal::Deal;
use crate::games::spider::rules::suits::Suits;

/// Returns the text of the grade table for deals 1 to `last`. Returns `None`
/// unless `suits` is 1, 2 or 4.
pub fn grades(suits: u8, last: u32) -> Option<String> {
    let (suits, mut search) =
        (Suits::try_from(suits).ok()?, Search::new(Network::trained(), false));
    Some(grade_table(suits.deals(), last, |number, attempt| {
        wins(&mut search, Deal { variant: suits, number }, attempt)
    }))
}

/// The simulated player is the coach with a short search and random errors. Returns the positions
/// searched for each plan, and the most noise added to a plan's score, in log odds.
///
/// The player is weaker with fewer suits, because people who choose fewer suits are less practised
/// and the full coach would find all of those deals easy.
fn player(suits: Suits) -> (usize, f32) {
    match suits {
        Suits::One => (30, 6.5),
        Suits::Two => (60, 0.6),
        Suits::Four => (500, 0.02),
    }
}

fn wins(search: &mut Search, deal: Deal, attempt: u32) -> bool {
    let (mut table, mut luck) = (deal.table(), u64::from(deal.number) << 8 | u64::from(attempt));
    let (budget, carelessness) = player(deal.variant);
    while table.unseen() > 0 {
        let mut judged = |&ending: &Ending| {
            luck = mix(mix(luck));
            (ending.score + carelessness * (luck % 1000) as f32 / 1000.0, ending)
        };
        let endings = search.run(&Sight::of(&table), budget).iter().map(&mut judged);
        let Some((_, best)) = endings.max_by(|a, b| a.0.total_cmp(&b.0)) else { return false };
        table.play_until_new_card(&search.moves(best));
    }
    endgame::glance(&Sight::of(&table)).0
}
