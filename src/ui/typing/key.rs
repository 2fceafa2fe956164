//! What a key does to text that is being typed.

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum TextKey {
    /// A key of the on-screen keyboard. It types a capital if the shift key (`Capital`) is on.
    Letter(char),
    /// A character from a physical keyboard, which is inserted unchanged.
    Typed(char),
    /// Starts a new paragraph.
    Paragraph,
    Backspace,
    Delete,
    Clear,
    /// Moves the cursor back one letter. `Forward`, `Start` and `End` also move the cursor.
    Back,
    Forward,
    Start,
    End,
    /// Toggles the on-screen shift key.
    Capital,
    /// Switches the on-screen keyboard to letters (0), digits and symbols (1) or accented letters
    /// (2).
    Layer(usize),
    Done,
}
