//! Running on the Linux console, with no X server or Wayland compositor. SDL is used for drawing
//! there, but the keyboard, mouse and touch screen are read through libinput.

mod card;
mod devices;
mod display;
mod grab;
mod ioctl;
mod keyboard;
mod monitors;
mod power;
mod terminal;

pub use card::Card;
pub use devices::Devices;
pub use display::{lacks_monitor, why_no_display};
pub use monitors::{Monitors, better_mode, display_to_use};
pub use power::switch_display;
pub use terminal::{lock_terminal, unlock_terminal};
