//! What a key of the keyboard on screen does.

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum TextKey {
    Letter(char),
    Backspace,
    Clear,
    Capital,
    /// Letters, digits or accents.
    Layer(usize),
    Done,
}
