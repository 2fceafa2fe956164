//! Cards, and their two-letter names.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

const RANK_LETTERS: &str = "A23456789TJQK";
const SUIT_LETTERS: &str = "CDHS";

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Suit {
    Clubs,
    Diamonds,
    Hearts,
    Spades,
}

impl Suit {
    pub const ALL: [Suit; 4] = [Suit::Clubs, Suit::Diamonds, Suit::Hearts, Suit::Spades];

    pub fn is_red(self) -> bool {
        matches!(self, Suit::Diamonds | Suit::Hearts)
    }

    /// The suit's cards from the ace up to the rank `top`.
    pub fn up_to(self, top: u8) -> impl DoubleEndedIterator<Item = Card> {
        (1..=top).map(move |rank| Card { suit: self, rank })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Card {
    pub suit: Suit,
    /// From 1, the ace, to 13, the king.
    pub rank: u8,
}

impl Card {
    pub const KING: u8 = 13;

    pub fn fits_on(self, under: Card) -> bool {
        self.rank + 1 == under.rank
    }

    /// Whether this card is one lower than `under`, and of the same suit.
    pub fn continues(self, under: Card) -> bool {
        self.fits_on(under) && self.suit == under.suit
    }

    /// Whether this card is one lower than `under`, and of the other colour.
    pub fn alternates_with(self, under: Card) -> bool {
        self.fits_on(under) && self.suit.is_red() != under.suit.is_red()
    }

    /// Whether Patience's columns can do without this card: every card that could be laid on it is
    /// on a foundation already, or is an ace.
    pub fn is_spare(self, is_on_foundation: impl Fn(Card) -> bool) -> bool {
        let lower = Suit::ALL.map(|suit| Card { suit, rank: self.rank - 1 });
        self.rank <= 2
            || lower.into_iter().filter(|it| it.alternates_with(self)).all(is_on_foundation)
    }
}

impl fmt::Display for Card {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (rank, suit) = (usize::from(self.rank), self.suit as usize);
        f.write_str(&RANK_LETTERS[rank - 1..rank])?;
        f.write_str(&SUIT_LETTERS[suit..=suit])
    }
}

impl FromStr for Card {
    type Err = String;

    fn from_str(name: &str) -> Result<Self, String> {
        let tidy = name.trim().to_ascii_uppercase().replace("10", "T");
        let mut letters = tidy.chars();
        let rank = letters.next().and_then(|letter| RANK_LETTERS.find(letter));
        let suit = letters.next().and_then(|letter| SUIT_LETTERS.find(letter));
        match (rank, suit, letters.next()) {
            (Some(rank), Some(suit), None) => {
                Ok(Card { suit: Suit::ALL[suit], rank: rank as u8 + 1 })
            }
            _ => Err(format!(
                "{name:?} is not a card: write a rank ({RANK_LETTERS}) and a suit ({SUIT_LETTERS})"
            )),
        }
    }
}

impl TryFrom<String> for Card {
    type Error = String;

    fn try_from(name: String) -> Result<Self, String> {
        name.parse()
    }
}

impl From<Card> for String {
    fn from(card: Card) -> String {
        card.to_string()
    }
}
