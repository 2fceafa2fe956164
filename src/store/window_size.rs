//! The size that the player last gave the window.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct WindowSize {
    /// The width and height are those of the window when it is not maximised.
    pub width: u32,
    pub height: u32,
    pub maximised: bool,
}
