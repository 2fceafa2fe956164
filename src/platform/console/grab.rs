//! Opens input devices for libinput, and keeps their events from everything else.
//!
//! A grabbed keyboard reaches no console, hidden or not, and has no SysRq. The kernel ends the
//! grab however the program ends, so a crash cannot leave the keyboard dead.

use std::cell::Cell;
use std::io;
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
const EV_SYN: u16 = 0;
const EV_KEY: u16 = 1;
/// Codes from here on are buttons, which a console does not read.
const BTN_MISC: u16 = 0x100;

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
            && let Err(error) = release_keys(&file).and_then(|()| ioctl::grab(&file))
        {
            log::warn!(
                "{}: cannot keep this input device from other programs ({error})",
                path.display()
            );
        }
        Ok(file)
    }

    fn close_restricted(&mut self, _: OwnedFd) {}
}

/// The console would never see a held key come up, and would keep Ctrl down after the game.
/// The kernel ignores the release of a key that is not down.
fn release_keys(file: &OwnedFd) -> io::Result<()> {
    // An `input_event`: a time that is not read, the kind, the code, and a value of 0.
    let event = |kind: u16, code: u16| {
        [&[0; 2 * size_of::<usize>()][..], &kind.to_ne_bytes(), &code.to_ne_bytes(), &[0; 4]]
            .concat()
    };
    let releases = (1..BTN_MISC).flat_map(|key| event(EV_KEY, key));
    rustix::io::write(file, &releases.chain(event(EV_SYN, 0)).collect::<Vec<u8>>())?;
    Ok(())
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
