//! Turns the display off and on, for which SDL has no call.

use std::error::Error;

use sdl2::video::Window;
use x11rb::protocol::dpms::{ConnectionExt, DPMSMode};

use super::console;

#[derive(Default)]
pub struct DisplayPower {
    is_off: bool,
    /// True if the X server's power management (DPMS) was disabled and the game had to enable it.
    /// It is disabled again when the display is turned back on.
    has_enabled_dpms: bool,
}

impl DisplayPower {
    /// Turns the display on or off, unless it is already in that state. On Wayland only the
    /// compositor can turn a display off, so there this just allows or inhibits the screen saver.
    pub fn switch(&mut self, on: bool, window: &Window) {
        if std::mem::replace(&mut self.is_off, !on) != on {
            return;
        }
        let video = window.subsystem();
        if on {
            video.disable_screen_saver()
        } else {
            video.enable_screen_saver()
        }
        let outcome = match video.current_video_driver().to_lowercase().as_str() {
            "x11" => self.switch_on_x11(on),
            "kmsdrm" => console::switch_display(on, window).map_err(Into::into),
            _ => Ok(()),
        };
        if let (Err(error), false) = (outcome, on) {
            log::warn!("the display would not turn off, so it is only black: {error}");
        }
    }

    fn switch_on_x11(&mut self, on: bool) -> Result<(), Box<dyn Error>> {
        let (server, _) = x11rb::connect(None)?;
        if !server.dpms_info()?.reply()?.state {
            server.dpms_enable()?.check()?;
            self.has_enabled_dpms = true;
        }
        server.dpms_force_level(if on { DPMSMode::ON } else { DPMSMode::OFF })?.check()?;
        if on && std::mem::take(&mut self.has_enabled_dpms) {
            server.dpms_disable()?.check()?;
        }
        Ok(())
    }
}
