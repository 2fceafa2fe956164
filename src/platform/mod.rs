//! Everything that names SDL: the window, the event pump, game pads, sound and the main loop.

mod chimes;
mod describe;
mod failure;
mod keys;
mod main_loop;
mod pad;
mod present;
mod pump;
mod screenshot;
mod sound;
#[cfg(test)]
mod tests;
mod window;

pub use main_loop::play;
pub use pump::wake;
pub use screenshot::screenshot;
#[cfg(feature = "bench")]
pub use window::Window;
pub use window::WindowOptions;
