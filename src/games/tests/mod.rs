//! Tests that run over both card games.

mod deals;
mod hints;
mod lessons;
