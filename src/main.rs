#[allow(unsafe_code)]
fn main() -> std::process::ExitCode {
    // SDL opens an X input method, whose table of compose keys is a sixth of the time it takes
    // to start. Nothing here takes text. Wayland's xkbcommon would call an empty table an error.
    if std::env::var_os("WAYLAND_DISPLAY").is_none() {
        // SAFETY: there is no other thread yet.
        unsafe { std::env::set_var("XCOMPOSEFILE", "/dev/null") };
    }
    parlour::run()
}
