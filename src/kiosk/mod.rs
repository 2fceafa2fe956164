//! Kiosk features: the staff screen and its lock, the attract screen (a screensaver), opening
//! hours, and photos from a phone. No game can import this module.

mod app_context;
mod attract;
mod clock_shift;
mod code_lock;
pub mod faces;
pub mod lock_notices;
pub mod phone_code;
mod phone_link;
mod purpose;
mod seat;
mod setup;
mod shuffle;
mod sleep;
pub mod staff;

pub use app_context::AppContext;
pub use attract::Attract;
pub use code_lock::CodeLock;
pub use seat::{Arranging, Seat};
pub use setup::KioskSetup;
pub use shuffle::Shuffle;
