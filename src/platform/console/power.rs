//! Turns the console's display off and on through DRM.

use std::io;

use drm::control::Device;
use sdl2::video::Window;

use super::card::Card;

/// The values of a connector's `DPMS` property.
const ON: u64 = 0;
const OFF: u64 = 3;

/// Turns every monitor in use on or off. `window` must be running on the Linux console (KMSDRM).
pub fn switch_display(on: bool, window: &Window) -> io::Result<()> {
    let card = Card::of(window)?;
    for &connector in card.resource_handles()?.connectors() {
        if card.get_connector(connector, false)?.current_encoder().is_none() {
            continue;
        }
        for (&property, _) in card.get_properties(connector)?.iter() {
            if card.get_property(property)?.name() == c"DPMS" {
                card.set_property(connector, property, if on { ON } else { OFF })?;
            }
        }
    }
    Ok(())
}
