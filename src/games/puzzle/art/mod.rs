//! Paints the pieces' outlines and seams, and compares the parts of the picture on the pieces.

mod cells;
pub mod cut_lines;
pub mod outlines;
pub mod samples;
pub mod table_picture;
