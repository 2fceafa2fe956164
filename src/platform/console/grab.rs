//! Opens input devices for libinput, and keeps their events from everything else.
//!
//! A grabbed keyboard reaches no console, hidden or not, and has no SysRq. The kernel ends the
//! grab however the program ends, so a crash cannot leave the keyboard dead.

use std::cell::Cell;
use std::os::fd::OwnedFd;
use std::path::Path;
use std::rc::Rc;

use input::LibinputInterface;
use rustix::fs::{Mode, OFlags, fstat, open};
use rustix::io::Errno;
use udev::{Device, DeviceType};

use super::ioctl;

/// The bus of buttons that are wired to the board.
const BUS_HOST: &str = "0019";

#[derive(Clone, Default)]
pub struct Grabber {
    was_denied: Rc<Cell<bool>>,
}

impl Grabber {
    pub fn was_denied(&self) -> bool {
        self.was_denied.get()
    }
}

impl LibinputInterface for Grabber {
    fn open_restricted(&mut self, path: &Path, flags: i32) -> Result<OwnedFd, i32> {
        let flags = OFlags::from_bits_retain(flags as u32) | OFlags::CLOEXEC;
        let file = open(path, flags, Mode::empty()).map_err(|error| {
            self.was_denied.set(self.was_denied() || error == Errno::ACCESS);
            -error.raw_os_error()
        })?;
        if !is_shared(&file)
            && let Err(error) = ioctl::grab(&file)
        {
            log::warn!("{}: another program has this input device ({error})", path.display());
        }
        Ok(file)
    }

    fn close_restricted(&mut self, _: OwnedFd) {}
}

/// SDL reads game pads, and logind the machine's own power button and lid.
fn is_shared(file: &OwnedFd) -> bool {
    let found = |number| Device::from_devnum(DeviceType::Character, number).ok();
    let Some(device) = fstat(file).ok().and_then(|status| found(status.st_rdev)) else {
        return false;
    };
    let is = |kind: &str| device.property_value(format!("ID_INPUT_{kind}")).is_some();
    let is_wired_in =
        |parent: Device| parent.attribute_value("id/bustype").is_some_and(|bus| bus == BUS_HOST);
    !is("KEYBOARD") && (is("JOYSTICK") || device.parent().is_some_and(is_wired_in))
}
