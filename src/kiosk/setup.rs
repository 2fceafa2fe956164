//! What the staff screen needs to know about how the kiosk was started.

use crate::settings::SettingsError;

#[derive(Clone, Debug, Default)]
pub struct KioskSetup {
    /// The packaged service has never had a code, so whoever is at the screen may choose one.
    pub is_first_start: bool,
    /// The mistake for which one of the settings files was not used.
    pub mistake: Option<SettingsError>,
    /// There is no code, but the mistake may be hiding one. So the kiosk cannot be unlocked until
    /// the mistake is put right.
    pub is_sealed: bool,
    /// The owner has just set the code with a file.
    pub has_code_from_file: bool,
    /// `--rotate` was given. Staff cannot change the rotation, as the flag would undo their change.
    pub has_fixed_turns: bool,
    /// The same for `--idle`.
    pub has_fixed_idle: bool,
}
