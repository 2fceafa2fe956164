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
}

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

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum CardBack {
    #[default]
    Blue,
    Red,
    Green,
    Night,
}

impl CardBack {
    pub const NAMES: [(&str, CardBack); 4] = [
        ("blue", CardBack::Blue),
        ("red", CardBack::Red),
        ("green", CardBack::Green),
        ("night", CardBack::Night),
    ];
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

    /// Whether the two cards move together when this one lies on `under`.
    pub fn continues(self, under: Card) -> bool {
        self.fits_on(under) && self.suit == under.suit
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
