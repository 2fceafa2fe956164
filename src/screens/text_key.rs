//! What a key does to text that is being typed.

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum TextKey {
    /// A key on screen, which types a capital if `Capital` is on.
    Letter(char),
    /// Exactly what a real keyboard has typed.
    Typed(char),
    Backspace,
    Delete,
    Clear,
    /// These four move the cursor.
    Back,
    Forward,
    Start,
    End,
    Capital,
    /// Letters, digits or accents.
    Layer(usize),
    Done,
}
