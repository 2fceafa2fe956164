//! Lists the sound cards' outputs, for a console where no sound server has chosen one.

use std::path::{Path, PathBuf};

use alsa::ctl::{Ctl, ElemId, ElemIface, PcmDeviceIter};
use alsa::hctl::HCtl;
use alsa::{Card, Direction, card};

use crate::protocol::{SoundOutput, SoundSocket};

pub struct Output {
    pub described: SoundOutput,
    /// The name by which ALSA opens it, converting the samples if the card needs that.
    pub pcm: String,
}

/// Whether the owner or a sound server has said where sound goes. Parlour then leaves it to SDL.
pub fn has_system_chosen() -> bool {
    let within = |folder: Option<PathBuf>, name| folder.is_some_and(|it| it.join(name).exists());
    ["SDL_AUDIODRIVER", "AUDIODEV", "ALSA_CARD", "ALSA_PCM_CARD", "PULSE_SERVER"]
        .iter()
        .any(|variable| std::env::var_os(variable).is_some())
        || Path::new("/etc/asound.conf").exists()
        || within(dirs::home_dir(), ".asoundrc")
        || ["pulse/native", "pipewire-0"].iter().any(|socket| within(dirs::runtime_dir(), socket))
}

pub fn outputs() -> Vec<Output> {
    card::Iter::new().flatten().flat_map(|card| outputs_of(&card).unwrap_or_default()).collect()
}

/// Puts the outputs in the order in which to try them: the staff's choice, USB, a screen, and then
/// the machine's own speakers or jack. An HDMI port with no speakers behind it comes last, since on
/// a PC it opens without complaint.
pub fn in_order(mut outputs: Vec<Output>, choice: Option<&str>) -> Vec<Output> {
    outputs.sort_by_key(|Output { described: it, .. }| {
        (Some(&*it.id) != choice, !it.is_plugged_in, it.socket)
    });
    outputs
}

fn outputs_of(card: &Card) -> alsa::Result<Vec<Output>> {
    let control = Ctl::from_card(card, true)?;
    let about = control.card_info()?;
    let (card_id, driver, card_name) = (about.get_id()?, about.get_driver()?, about.get_name()?);
    let mut outputs: Vec<Output> = Vec::new();
    for device in PcmDeviceIter::new(&control).flatten() {
        let Ok(pcm) = control.pcm_info(device, 0, Direction::Playback) else { continue };
        let socket = socket_of(driver, pcm.get_id()?);
        // A card's further devices are its optical socket and the like.
        if socket != SoundSocket::Hdmi && outputs.iter().any(|it| it.described.socket == socket) {
            continue;
        }
        let described = SoundOutput {
            id: format!("{card_id},{device}"),
            name: card_name.to_owned(),
            is_plugged_in: socket != SoundSocket::Hdmi
                || has_speakers(card, device).unwrap_or(true),
            socket,
        };
        let pcm = match device {
            // Only a card's default knows the sample format of a Pi's HDMI port.
            0 => format!("sysdefault:CARD={card_id}"),
            _ => format!("plughw:CARD={card_id},DEV={device}"),
        };
        outputs.push(Output { described, pcm });
    }
    Ok(outputs)
}

fn socket_of(driver: &str, device_name: &str) -> SoundSocket {
    if driver == "USB-Audio" {
        SoundSocket::Usb
    } else if [driver, device_name].iter().any(|name| name.to_lowercase().contains("hdmi")) {
        SoundSocket::Hdmi
    } else {
        SoundSocket::BuiltIn
    }
}

/// Whether the screen on an HDMI port has said that it plays sound. `None` if the card cannot tell.
fn has_speakers(card: &Card, device: u32) -> Option<bool> {
    let controls = HCtl::from_card(card, true).ok()?;
    controls.load().ok()?;
    let mut id = ElemId::new(ElemIface::PCM);
    id.set_name(c"ELD");
    id.set_device(device);
    // The ELD is what the screen says of its speakers. The upper half of its sixth byte counts the
    // formats that they take.
    let description = controls.find_elem(&id)?.read().ok()?;
    Some(description.get_byte(5).is_some_and(|byte| byte >> 4 > 0))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn usb_comes_first_then_a_screen_with_speakers_then_the_jack() {
        let order = |choice| {
            let output = |(id, driver, device, is_plugged_in): (&str, &str, &str, bool)| {
                let (id, socket) = (id.to_owned(), socket_of(driver, device));
                let described = SoundOutput { id, name: String::new(), socket, is_plugged_in };
                Output { described, pcm: String::new() }
            };
            let all = [
                ("jack", "bcm2835_headpho", "bcm2835 Headphones", true),
                ("empty", "HDA-Intel", "HDMI 0", false),
                ("tv", "vc4-hdmi", "MAI PCM i2s-hifi-0", true),
                ("usb", "USB-Audio", "USB Audio", true),
            ];
            let sorted = in_order(all.map(output).into(), choice);
            Vec::from_iter(sorted.into_iter().map(|it| it.described.id)).join(" ")
        };
        assert_eq!([None, Some("gone")].map(order), ["usb tv jack empty"; 2]);
        assert_eq!(order(Some("jack")), "jack usb tv empty");
    }
}
