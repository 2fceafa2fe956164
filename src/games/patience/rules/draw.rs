//! Patience's two variants, which differ in how many cards a draw turns.

use std::fmt;
use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use crate::games::cards::rules::{DealList, Variant, lazy_deal_list};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "u8", into = "u8")]
pub enum Draw {
    One = 1,
    Three = 3,
}

impl fmt::Display for Draw {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        u8::from(*self).fmt(f)
    }
}

impl From<Draw> for u8 {
    fn from(draw: Draw) -> u8 {
        draw as u8
    }
}

impl TryFrom<u8> for Draw {
    type Error = &'static str;

    fn try_from(count: u8) -> Result<Self, Self::Error> {
        Draw::numbered(count.into()).ok_or("`draw` must be 1 or 3")
    }
}

impl Variant for Draw {
    const ALL: &[Draw] = &[Draw::One, Draw::Three];

    fn deals(self) -> &'static DealList {
        static LISTS: [LazyLock<DealList>; 2] =
            [lazy_deal_list!("draw-1"), lazy_deal_list!("draw-3")];
        &LISTS[self.index()]
    }
}
