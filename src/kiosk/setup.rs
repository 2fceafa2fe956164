//! What the staff screen needs to know about how the kiosk was started.

use crate::machine::Release;
use crate::settings::SettingsError;

#[derive(Clone, Debug, Default)]
pub struct KioskSetup {
    /// True if this is the packaged kiosk service and it has never had a staff code. Whoever is at
    /// the screen may then choose one.
    pub is_first_start: bool,
    /// The error that caused one of the settings files to be ignored, if any.
    pub mistake: Option<SettingsError>,
    /// True if no staff code is known, but the faulty settings file may contain one. The kiosk
    /// cannot be unlocked until that file is corrected.
    pub is_sealed: bool,
    /// True if the owner supplied a new staff code in a file, which was read at this start-up.
    pub has_code_from_file: bool,
    /// `--rotate` was given. Staff cannot change the rotation, as the flag would undo their change.
    pub has_fixed_turns: bool,
    /// `--idle` was given, so staff cannot change the idle time either.
    pub has_fixed_idle: bool,
    /// Whether a privileged helper can set the clock and the Wi-Fi, as for the packaged service.
    pub has_helper: bool,
    /// The system's release, if it is Parlour's own disk image. That can be updated and erased, and has no login.
    pub image: Option<Release>,
}
