//! The bare console, where SDL serves for drawing only.

mod card;
mod devices;
mod display;
mod grab;
mod ioctl;
mod keyboard;
mod power;
mod terminal;

pub use card::Card;
pub use devices::Devices;
pub use display::{lacks_monitor, why_no_display};
pub use power::switch_display;
pub use terminal::{lock_terminal, unlock_terminal};
