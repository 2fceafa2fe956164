//! The few ioctls that none of the project's dependencies wraps.
#![allow(unsafe_code)]

use std::io;
use std::os::fd::AsFd;

use rustix::ioctl::{IntegerSetter, Opcode, ioctl, opcode};

const EVIOCGRAB: Opcode = opcode::write::<i32>(b'E', 0x90);
const KDSKBMODE: Opcode = 0x4b45;
const VT_ACTIVATE: Opcode = 0x5606;
const VT_WAITACTIVE: Opcode = 0x5607;

pub enum KeyboardMode {
    Unicode = 3,
    Off = 4,
}

/// Grabs an input device: until this descriptor is closed, no other reader gets its events.
pub fn grab(device: impl AsFd) -> io::Result<()> {
    request::<EVIOCGRAB>(device, 1)
}

pub fn set_keyboard_mode(terminal: impl AsFd, mode: KeyboardMode) -> io::Result<()> {
    request::<KDSKBMODE>(terminal, mode as usize)
}

/// Switches to virtual console `number`, and waits for the switch. `terminal` may be the descriptor
/// of any virtual console.
pub fn switch_to(terminal: impl AsFd, number: usize) -> io::Result<()> {
    request::<VT_ACTIVATE>(&terminal, number)?;
    request::<VT_WAITACTIVE>(&terminal, number)
}

fn request<const REQUEST: Opcode>(file: impl AsFd, value: usize) -> io::Result<()> {
    // SAFETY: each ioctl in this file takes an integer, and touches none of the process's memory.
    Ok(unsafe { ioctl(file, IntegerSetter::<REQUEST>::new_usize(value)) }?)
}
