//! Version 2 of the format of `statistics.json`.

use serde::{Deserialize, Serialize};

use crate::games::cards::saves::{self as live, format};
use crate::games::spider::rules::Suits;

#[derive(Serialize, Deserialize)]
pub struct Statistics {
    version: u32,
    one_suit: format::Tally,
    two_suits: format::Tally,
    four_suits: format::Tally,
    recent: Vec<Played>,
}

#[derive(Serialize, Deserialize)]
struct Played {
    suits: Suits,
    #[serde(flatten)]
    game: format::Played,
}

impl From<&live::Statistics<Suits>> for Statistics {
    fn from(statistics: &live::Statistics<Suits>) -> Statistics {
        let [one_suit, two_suits, four_suits] = Suits::ALL.map(|suits| statistics.of(suits).into());
        let recent = statistics.recent().iter();
        let recent = recent.map(|&it| Played { suits: it.deal.variant, game: it.into() }).collect();
        Statistics { version: 2, one_suit, two_suits, four_suits, recent }
    }
}

impl From<Statistics> for live::Statistics<Suits> {
    fn from(file: Statistics) -> Self {
        let tallies = [file.one_suit, file.two_suits, file.four_suits].map(Into::into);
        let recent = file.recent.into_iter().map(|it| it.game.of_variant(it.suits));
        live::Statistics::new(tallies.into(), recent.collect())
    }
}
