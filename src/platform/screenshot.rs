//! `--screenshot`: draws the first screen offscreen, once it has finished loading and animating,
//! and writes it to a PNG file.

use std::path::{Path, PathBuf};

use super::describe::Describer;
use super::failure::Failure;
use super::main_loop::receive;
use super::window::Window;
use super::window_options::WindowOptions;
use crate::library::Library;
use crate::scene::Millis;
use crate::shell::{App, Launch};

/// The time given to the app, which is late enough for any opening animation to have ended. The
/// app's clock jumps straight there, so nothing really waits.
const SETTLED: Millis = 5000;

pub fn screenshot(
    launch: Launch,
    options: WindowOptions,
    describe: Option<PathBuf>,
    library: &Library,
    file: &Path,
) -> Result<(), Failure> {
    let mut window = Window::open(WindowOptions { offscreen: true, ..options })?;
    let screen = window.screen();
    let mut app = App::new(Launch { idle: None, ..launch }, screen.size);
    loop {
        app.tick(SETTLED);
        app.frame(&mut window.atlas);
        let effects = app.take_effects();
        if effects.is_empty() && window.atlas.delays() == 0 {
            break;
        }
        for outcome in effects.into_iter().flat_map(|effect| library.answer_now(effect)) {
            receive(&mut app, outcome, SETTLED)?;
        }
    }
    window.paint(&mut app);
    let pixels =
        image::DynamicImage::from(window.renderer.read_back(screen.window_size())).into_rgb8();
    pixels
        .save_with_format(file, image::ImageFormat::Png)
        .map_err(|error| Failure::unwritable(file, error))?;
    describe.map(|file| Describer::new(file).update(&app, SETTLED)).transpose()?;
    Ok(())
}
