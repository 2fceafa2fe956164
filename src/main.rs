#[allow(unsafe_code)]
fn main() -> std::process::ExitCode {
    // SAFETY: there is no other thread yet.
    let set = |name: &str, value: &str| unsafe { std::env::set_var(name, value) };
    // SDL opens an X input method, whose table of compose keys is a sixth of the time it takes
    // to start. Nothing here takes text. Wayland's xkbcommon would call an empty table an error.
    if std::env::var_os("WAYLAND_DISPLAY").is_none() {
        set("XCOMPOSEFILE", "/dev/null");
    }
    // SDL would turn the console's keyboard off, and a crash would leave it so. It is grabbed instead.
    set("SDL_INPUT_LINUX_KEEP_KBD", "1");
    parlour::run()
}
