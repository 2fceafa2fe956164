//! What the rules of the card games have in common. Nothing here draws, reads a clock or uses
//! files.
//!
//! A *pile* is any place that holds cards: a column, the stock, the waste or a foundation. A pile's
//! *last* card is the one that nothing covers. A *gap* is an empty column. A *shift* moves cards
//! between piles, and a *line* is a sequence of moves.

mod advice;
pub mod bits;
mod board;
mod card;
mod column;
mod deal;
mod deal_list;
pub mod explain;
mod game;
pub mod json;
mod moves;
mod position;
pub mod shorthand;
mod stop_check;
mod verdict;

pub use advice::{Plan, Remark, Turning};
pub use board::{Board, Pick};
pub use card::{Card, Suit};
pub use column::{Column, Sequence};
pub use deal::{DAYS_TO_CATCH_UP, Deal, LAST_DEAL, Shuffler, Variant};
#[cfg(feature = "training")]
pub use deal_list::grade_table;
pub(crate) use deal_list::lazy_deal_list;
pub use deal_list::{DealList, Grade};
pub use game::{Game, STRIDE};
pub use moves::{FOUNDATIONS, Move, Pile, Prefer, STOCK, WASTE, is_column};
pub use position::Position;
pub use stop_check::{StopCheck, Stopped};
pub use verdict::Verdict;
