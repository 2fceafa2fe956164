//! The size that the player last gave the window.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct WindowSize {
    /// When it is not maximised.
    pub width: u32,
    pub height: u32,
    pub maximised: bool,
}
