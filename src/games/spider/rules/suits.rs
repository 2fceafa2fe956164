//! Spider's three variants, which differ in the number of suits.

use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use crate::games::cards::rules::{DealList, Variant, lazy_deal_list};

/// How many suits a game is played with.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "u8", into = "u8")]
pub enum Suits {
    One = 1,
    Two = 2,
    Four = 4,
}

impl Suits {
    pub const ALL: [Suits; 3] = [Suits::One, Suits::Two, Suits::Four];

    /// This suit count's index in `ALL`.
    pub fn index(self) -> usize {
        self as usize / 2
    }
}

impl From<Suits> for u8 {
    fn from(suits: Suits) -> u8 {
        suits as u8
    }
}

impl TryFrom<u8> for Suits {
    type Error = &'static str;

    fn try_from(count: u8) -> Result<Self, Self::Error> {
        let found = Suits::ALL.into_iter().find(|&suits| suits as u8 == count);
        found.ok_or("Spider is played with 1, 2 or 4 suits")
    }
}

impl Variant for Suits {
    const ALL: &[Suits] = &Suits::ALL;

    fn deals(self) -> &'static DealList {
        static LISTS: [LazyLock<DealList>; 3] =
            [lazy_deal_list!("1-suit"), lazy_deal_list!("2-suit"), lazy_deal_list!("4-suit")];
        &LISTS[self.index()]
    }
}
