//! The rules of the puzzle, and what holds for any seed.
