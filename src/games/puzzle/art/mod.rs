//! The pieces' outlines and seams, and what the picture looks like behind each piece.

mod cells;
pub mod cut_lines;
pub mod outlines;
