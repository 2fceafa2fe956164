//! Chooses a monitor and its mode on the console, and notices when that choice is out of date.

use std::fs;
use std::path::PathBuf;

use drm::control::Device;
use sdl2::VideoSubsystem;
use sdl2::video::{DisplayMode, Window};

use super::card::Card;
use super::display::connected_monitors;

/// What the choice of a monitor and its mode depends on.
#[derive(Default, PartialEq)]
pub struct Monitors {
    /// Each connector that has a monitor, with the list of its modes.
    connected: Vec<(PathBuf, String)>,
    is_first_hidden: bool,
}

impl Monitors {
    /// Has the kernel read the monitors again, and returns what it found.
    pub fn probe(window: &Window) -> Monitors {
        if let Ok(card) = Card::of(window)
            && let Ok(resources) = card.resource_handles()
        {
            resources.connectors().iter().for_each(|&it| _ = card.get_connector(it, true));
        }
        Monitors::as_last_probed()
    }

    pub fn as_last_probed() -> Monitors {
        let with_modes = |connector: PathBuf| {
            let modes = fs::read_to_string(connector.join("modes")).unwrap_or_default();
            (connector, modes)
        };
        let connected = Vec::from_iter(connected_monitors().map(with_modes));
        Monitors { is_first_hidden: connected.len() > 1 && is_lid_closed(), connected }
    }

    pub fn is_empty(&self) -> bool {
        self.connected.is_empty()
    }
}

/// SDL's number for the display to play on. A laptop's own screen is the first.
pub fn display_to_use(video: &VideoSubsystem) -> i32 {
    if is_lid_closed() { video.num_video_displays().map_or(0, |count| count - 1) } else { 0 }
}

fn is_lid_closed() -> bool {
    let lids = fs::read_dir("/proc/acpi/button/lid").into_iter().flatten().flatten();
    let mut states = lids.filter_map(|lid| fs::read_to_string(lid.path().join("state")).ok());
    states.any(|state| state.contains("closed"))
}

/// The mode to set in place of the display's own, if there is a better one for playing.
pub fn better_mode(video: &VideoSubsystem, display: i32) -> Option<DisplayMode> {
    let offered = (0..video.num_display_modes(display).ok()?)
        .filter_map(|index| video.display_mode(display, index).ok());
    full_hd_for(video.desktop_display_mode(display).ok()?, offered)
}

/// A small machine cannot draw a 4K television smoothly, and a Pi 4 drives one at only 30 Hz. So a
/// television's shape of screen gets 1920x1080 at 60 Hz, or as near to that rate as it offers.
fn full_hd_for(
    own: DisplayMode,
    offered: impl Iterator<Item = DisplayMode>,
) -> Option<DisplayMode> {
    let is_widescreen = (1.7..1.92).contains(&(own.w as f32 / own.h as f32));
    let is_worse = own.h > 1080 || (own.h == 1080 && own.refresh_rate < 50);
    offered
        .filter(|it| is_widescreen && is_worse && (it.w, it.h) == (1920, 1080))
        .filter(|it| it.refresh_rate >= 50)
        .min_by_key(|it| it.refresh_rate.abs_diff(60))
}

#[cfg(test)]
mod tests {
    use sdl2::pixels::PixelFormatEnum;

    use super::*;

    #[test]
    fn only_a_large_or_slow_widescreen_is_given_full_hd() {
        let mode = |(w, h, hertz)| DisplayMode::new(PixelFormatEnum::ARGB8888, w, h, hertz);
        let offered = [120, 60, 50, 30].map(|hertz| mode((1920, 1080, hertz)));
        let rate = |own| full_hd_for(mode(own), offered.into_iter()).map(|it| it.refresh_rate);
        let changed = [(3840, 2160, 30), (4096, 2160, 60), (2560, 1440, 60), (1920, 1080, 30)];
        assert_eq!(changed.map(rate), [Some(60); 4]);
        let kept = [(1920, 1080, 50), (1366, 768, 60), (1920, 1200, 60), (3440, 1440, 60)];
        assert_eq!(kept.map(rate), [None; 4]);
        assert_eq!(full_hd_for(mode(changed[0]), offered[3..].iter().copied()), None);
    }
}
