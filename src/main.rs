#[allow(unsafe_code)]
fn main() -> std::process::ExitCode {
    // Stop SDL from turning the console's keyboard off, because a crash would leave it off. The
    // game grabs the input devices instead (see `platform/console/grab.rs`).
    // SAFETY: there is no other thread yet.
    unsafe { std::env::set_var("SDL_INPUT_LINUX_KEEP_KBD", "1") };
    parlour::run()
}
