#[allow(unsafe_code)]
fn main() -> std::process::ExitCode {
    // SDL would turn the console's keyboard off, and a crash would leave it so. It is grabbed instead.
    // SAFETY: there is no other thread yet.
    unsafe { std::env::set_var("SDL_INPUT_LINUX_KEEP_KBD", "1") };
    parlour::run()
}
