//! All the code that uses SDL or a device directly: the window, the event pump, the Linux console,
//! game pads, sound and the main loop.

mod allocator;
mod console;
mod creation;
mod describe;
mod display_power;
mod drops;
mod failure;
mod input_queue;
mod keys;
mod main_loop;
mod monitor_watch;
mod pad;
mod painting_pace;
mod pixel_density;
mod present;
mod pump;
mod screenshot;
mod sdl_events;
mod sound;
pub mod splash;
mod system_clock;
#[cfg(test)]
mod tests;
mod waker;
mod watchdog;
mod window;
mod window_options;
mod window_size;
mod x11_id;

pub use allocator::give_memory_back;
#[cfg(feature = "bench")]
pub use allocator::release_free_memory;
pub use console::{lock_terminal, unlock_terminal};
pub use main_loop::{Ending, play};
pub use screenshot::screenshot;
pub use sound::can_speak;
pub use system_clock::wall_clock;
pub use waker::wake;
#[cfg(feature = "bench")]
pub use window::Window;
pub use window_options::WindowOptions;
