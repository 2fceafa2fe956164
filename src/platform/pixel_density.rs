//! Finds how many pixels the screen has to the millimetre, so that controls can be large enough for a
//! finger on a small, sharp panel.

use drm::control::Device;
use drm::control::connector::{Interface, State};
use sdl2::video::Window;
use x11rb::connection::Connection;

use super::console::Card;
use crate::geometry::{Point, xy};

const MM_PER_INCH: f32 = 25.4;
/// The sizes, in millimetres, that televisions and projectors give when they mean only a shape.
const MERE_SHAPES: [Point; 3] = [xy(160.0, 90.0), xy(160.0, 100.0), xy(160.0, 120.0)];
/// The longer side of a 3.5-inch panel, in millimetres. No real screen is smaller.
const SMALLEST_SCREEN: f32 = 70.0;
/// About 500 pixels to the inch.
const MOST_PIXELS_PER_MM: f32 = 20.0;

/// Remembers the density, and measures it again when the window moves to another display.
#[derive(Default)]
pub struct PixelDensity {
    /// The display that was measured, and the window's pixels to each of its units then.
    measured: Option<(i32, f32)>,
    pixels_per_mm: Option<f32>,
}

impl PixelDensity {
    /// Returns `None` if the screen gives no size, or one that cannot be true.
    pub fn pixels_per_mm(&mut self, window: &Window) -> Option<f32> {
        let scale = window.drawable_size().0 as f32 / window.size().0.max(1) as f32;
        let now = window.display_index().ok().map(|display| (display, scale));
        if std::mem::replace(&mut self.measured, now) != now {
            self.pixels_per_mm = now.and_then(|(display, scale)| measure(window, display, scale));
            log::info!("pixels to the millimetre: {:?}", self.pixels_per_mm);
        }
        self.pixels_per_mm
    }
}

fn measure(window: &Window, display: i32, scale: f32) -> Option<f32> {
    let video = window.subsystem();
    let mode = video.desktop_display_mode(display).ok()?;
    // Wayland gives the mode in units that may each be several pixels.
    let pixels = xy(mode.w as f32, mode.h as f32) * scale;
    let from_sdl = || {
        let (_, across, down) = video.display_dpi(display).ok()?;
        (across > 0.0 && down > 0.0).then(|| xy(pixels.x / across, pixels.y / down) * MM_PER_INCH)
    };
    match video.current_video_driver().to_ascii_lowercase().as_str() {
        "kmsdrm" => plausible(pixels, console_size(window)?),
        "wayland" => plausible(pixels, from_sdl()?),
        "x11" => from_sdl().map_or_else(x11_screen_density, |size| plausible(pixels, size)),
        _ => None,
    }
}

/// The size of the console's first monitor, which is the one that SDL draws on.
fn console_size(window: &Window) -> Option<Point> {
    let card = Card::of(window).ok()?;
    let resources = card.resource_handles().ok()?;
    let connectors = resources.connectors().iter();
    let monitor = connectors
        .filter_map(|&connector| card.get_connector(connector, false).ok())
        .find(|it| it.state() == State::Connected)?;
    let (width, height) = monitor.size().filter(|_| monitor.interface() != Interface::Virtual)?;
    Some(xy(width as f32, height as f32))
}

/// The density of the X server's whole screen, for a monitor that gives no size. Whoever starts the
/// server can set it with `-dpi`. Otherwise it is about 96 to the inch, which enlarges nothing.
fn x11_screen_density() -> Option<f32> {
    let (connection, number) = x11rb::connect(None).ok()?;
    let screen = connection.setup().roots.get(number)?;
    let pixels = xy(screen.width_in_pixels.into(), screen.height_in_pixels.into());
    plausible(pixels, xy(screen.width_in_millimeters.into(), screen.height_in_millimeters.into()))
}

/// The pixels to the millimetre of a screen that claims to measure `size` millimetres, or `None` if
/// that cannot be true. Only one of the two sizes may have been turned with the screen.
fn plausible(pixels: Point, size: Point) -> Option<f32> {
    let [pixels, size] = [pixels, size].map(|it| xy(it.longer_side(), it.shorter_side()));
    let (along, across) = (pixels.x / size.x, pixels.y / size.y);
    let is_true = size.x >= SMALLEST_SCREEN
        && MERE_SHAPES.iter().all(|&shape| (shape - size).length() > 0.5)
        && (0.85..1.18).contains(&(along / across))
        && along <= MOST_PIXELS_PER_MM;
    is_true.then_some(along.max(across))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_panels_size_is_believed_either_way_up_and_nonsense_is_not() {
        for pixels in [xy(720.0, 1280.0), xy(1280.0, 720.0)] {
            assert_eq!(plausible(pixels, xy(62.0, 110.0)).map(f32::round), Some(12.0));
            assert_eq!(plausible(pixels, xy(90.0, 151.0)).map(f32::round), Some(8.0));
        }
        let claims = [(0, 0), (16, 9), (160, 90), (160, 100), (80, 45), (300, 0), (200, 200)];
        for (width, height) in claims {
            let size = xy(width as f32, height as f32);
            assert_eq!(plausible(xy(1920.0, 1080.0), size), None, "{size:?}");
        }
    }
}
