//! Opens input devices for libinput and grabs them, so that nothing else receives their events.
//!
//! A grabbed keyboard sends nothing to any virtual console, visible or not, and its SysRq key does
//! nothing. The kernel ends the grab however the program exits, so a crash cannot leave the
//! keyboard dead.

use std::cell::Cell;
use std::fs::File;
use std::io::{self, Write};
use std::os::fd::OwnedFd;
use std::path::Path;
use std::rc::Rc;

use input::LibinputInterface;
use rustix::fs::{Mode, OFlags, fstat, open};
use rustix::io::Errno;
use udev::{Device, DeviceType};

use super::ioctl;

/// The bus type of buttons that are built into the machine, such as the power button.
const BUS_HOST: &str = "0019";
const EV_SYN: u16 = 0;
const EV_KEY: u16 = 1;
/// Codes from this one upwards are buttons rather than keys, and the console ignores them.
const BTN_MISC: u16 = 0x100;

#[derive(Clone, Default)]
pub struct Grabber {
    was_denied: Rc<Cell<bool>>,
}

impl Grabber {
    /// Whether any device could not be opened for lack of permission.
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
        if !is_read_elsewhere(&file)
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

/// Injects a release of every key, before the device is grabbed. Otherwise the console would never
/// see the release of a key held at that moment, and would treat Ctrl, say, as still down after the
/// game exits. The kernel ignores the release of a key that is not down.
fn release_keys(file: &OwnedFd) -> io::Result<()> {
    // The bytes of an `input_event`: a timestamp (ignored), the type, the code and a value of 0.
    let event = |kind: u16, code: u16| {
        [&[0; 2 * size_of::<usize>()][..], &kind.to_ne_bytes(), &code.to_ne_bytes(), &[0; 4]]
            .concat()
    };
    let releases = (1..BTN_MISC).flat_map(|key| event(EV_KEY, key));
    // Use `write_all`, because Linux 6.12 accepts only 4096 bytes in one write. The releases take
    // effect only after the final EV_SYN event.
    File::from(file.try_clone()?).write_all(&Vec::from_iter(releases.chain(event(EV_SYN, 0))))
}

/// Whether the device must not be grabbed, because something else has to read it: SDL reads game
/// pads, and logind reads the machine's power button and lid switch.
fn is_read_elsewhere(file: &OwnedFd) -> bool {
    let found = |number| Device::from_devnum(DeviceType::Character, number).ok();
    let Some(device) = fstat(file).ok().and_then(|status| found(status.st_rdev)) else {
        return false;
    };
    let is = |kind: &str| device.property_value(format!("ID_INPUT_{kind}")).is_some();
    let is_wired_in =
        |parent: Device| parent.attribute_value("id/bustype").is_some_and(|bus| bus == BUS_HOST);
    !is("KEYBOARD") && (is("JOYSTICK") || device.parent().is_some_and(is_wired_in))
}
