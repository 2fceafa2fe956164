#[allow(unsafe_code)]
fn main() -> std::process::ExitCode {
    // SDL opens an X input method, whose table of compose keys is a sixth of the time it takes
    // to start. Nothing here takes text.
    // SAFETY: there is no other thread yet.
    unsafe { std::env::set_var("XCOMPOSEFILE", "/dev/null") };
    parlour::run()
}
