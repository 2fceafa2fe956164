//! Where sound can go, as the staff screen shows it.

#[derive(Clone, Debug, Default)]
pub struct SoundReport {
    /// Whether Parlour chooses the output. Otherwise the system does, and `outputs` is empty.
    pub picks_card: bool,
    pub outputs: Vec<SoundOutput>,
    /// The id of the output that is open.
    pub in_use: Option<String>,
    /// Why the last attempt to play failed, in the system's words.
    pub failure: Option<String>,
}

#[derive(Clone, Debug)]
pub struct SoundOutput {
    /// The card's name in ALSA and the device's number, such as `vc4hdmi0,0`.
    pub id: String,
    /// What the card calls itself.
    pub name: String,
    pub socket: SoundSocket,
    /// False for an HDMI port that has no screen, or a screen with no speakers.
    pub is_plugged_in: bool,
}

/// The kinds of output, in the order in which they are tried.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum SoundSocket {
    Usb,
    Hdmi,
    /// The machine's own speakers, or its headphone jack.
    BuiltIn,
}
