//! The puzzle's settings.

use std::ops::RangeInclusive;

use super::rules::{CutKind, MOST_PIECES, Style};
use crate::settings::spelling::{Flag, Number, NumberOrZero, Numbers, OneOf};
use crate::settings::{game_settings, settings};

/// Gentle play takes no larger puzzle.
pub const MOST_GENTLE_PIECES: usize = 60;
const PIECES: RangeInclusive<u64> = 2..=MOST_PIECES as u64;
const STYLES: [(&str, Style); 2] = [("jigsaw", Style::Jigsaw), ("tiles", Style::Tiles)];

settings! {
    pub struct PuzzleSettings {
        style: Style = Style::Jigsaw, OneOf(STYLES);
        cut: CutKind = CutKind::Classic, OneOf(CutKind::NAMES);
        /// About how many pieces a new puzzle has.
        pieces: usize = 24, Number(PIECES);
        /// The numbers of pieces that the player can choose from.
        piece_counts: Vec<usize> = vec![12, 24, 48, 96, 150, 300, 500, 1000, 2000], Numbers(PIECES);
        /// About how many pieces a gentle puzzle has. With 0, the player is asked each time.
        gentle_pieces: usize = 0, NumberOrZero(2..=MOST_GENTLE_PIECES as u64);
        /// Whether pieces are scattered turned, and have to be turned back.
        rotation: bool = false, Flag;
        /// Whether pieces only join their neighbours, and never snap to the board.
        strict: bool = false, Flag;
        /// Whether Hint shows a piece, and then its place, before it moves the piece.
        pointing_hints: bool = false, Flag;
        hide_bar: bool = false, Flag;
        wide_trays: bool = false, Flag;
        /// Whether the whole picture floats over the table, like the lid of the puzzle's box.
        box_picture: bool = false, Flag;
        /// Where that picture floats and how wide it is, each in per cent.
        box_x: u8 = 100, Number(0..=100);
        box_y: u8 = 0, Number(0..=100);
        box_width: u8 = 26, Number(10..=100);
    }
}

game_settings!(PuzzleSettings, puzzle, puzzle_mut);
