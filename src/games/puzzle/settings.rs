//! The puzzle's settings.

use std::ops::RangeInclusive;

use super::rules::{CutKind, MOST_PIECES, Style};
use crate::settings::spelling::{Flag, Number, NumberOrZero, Numbers, OneOf};
use crate::settings::{game_settings, settings};

/// The most pieces that a puzzle can have in gentle play.
pub const MOST_GENTLE_PIECES: usize = 100;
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
        /// Whether `gentle_pieces` follows how much help the player needs.
        gentle_follows: bool = false, Flag;
        /// How many gentle puzzles in a row have needed no help, while `gentle_follows` is on.
        gentle_unaided: usize = 0, Number(0..=100);
        /// Whether jigsaws are laid out for people who sit round a screen that lies flat.
        together: bool = false, Flag, switch;
        /// Whether scattering also rotates the pieces, so that the player has to turn them upright.
        rotation: bool = false, Flag;
        /// Whether pieces only join their neighbours, and never snap to the board.
        strict: bool = false, Flag;
        /// Whether Hint shows a piece, and then its place, before it moves the piece.
        pointing_hints: bool = false, Flag;
        /// Whether the player has been shown how to zoom and to select.
        lesson_seen: bool = false, Flag;
        hide_bar: bool = false, Flag;
        wide_trays: bool = false, Flag;
        /// Whether the whole picture floats over the table, like the lid of the puzzle's box.
        box_picture: bool = true, Flag;
        /// `box_x`, `box_y` and `box_width` are the floating picture's position and width, as
        /// percentages.
        box_x: u8 = 100, Number(0..=100);
        box_y: u8 = 0, Number(0..=100);
        box_width: u8 = 26, Number(10..=100);
    }
}

game_settings!(PuzzleSettings, puzzle, puzzle_mut);
