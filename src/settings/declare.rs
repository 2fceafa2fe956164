//! The macros with which settings are declared.

use std::path::Path;

use toml_edit::Value;

/// Describes one key of a settings file: its name, and how to read and write its value. `Root` is
/// the struct that holds all the settings.
pub struct DeclaredKey<Root> {
    /// The key's name. Keys in the `[kiosk]` table start with `kiosk.`.
    pub name: &'static str,
    /// Parses a TOML value and stores it in the settings. Relative paths are resolved against the
    /// given folder. An error says what the value must be.
    pub read: fn(&mut Root, &Value, &Path) -> Result<(), String>,
    /// Returns the value to write, or `None` to leave the key out.
    pub write: fn(&Root) -> Option<Value>,
    /// An accessor for the setting's `bool`, if the settings menu has an on/off switch for it.
    pub switch: Option<fn(&mut Root) -> &mut bool>,
}

/// Declares a struct of settings, its `Default`, and its `KEYS`.
///
/// Each setting is `name: Type = default, spelling;`, where the spelling is one of those in
/// `spelling.rs`. The key in the file is the field's name, unless `name as "key"` gives another.
/// Users' files hold these keys, so none may ever change.
///
/// Ending a line with `, switch` puts a switch in the settings menu. Its text is the message whose
/// id is the key with hyphens for underscores, and the same id followed by `-means` explains it.
/// Fields after `and` are not settings themselves.
macro_rules! settings {
    (
        $(#[$about:meta])*
        pub struct $name:ident $(under $table:literal)? {
            $($(#[$doc:meta])* $field:ident $(as $key:literal)?: $kind:ty = $default:expr, $spelling:expr $(, $switch:ident)?;)*
        }
        $(and { $($(#[$part_doc:meta])* $visibility:vis $part:ident: $part_kind:ty,)* })?
    ) => {
        $(#[$about])*
        #[derive(Clone, Debug, PartialEq)]
        pub struct $name {
            $($(#[$doc])* pub $field: $kind,)*
            $($($(#[$part_doc])* $visibility $part: $part_kind,)*)?
        }

        impl Default for $name {
            fn default() -> $name {
                $name { $($field: $default,)* $($($part: Default::default(),)*)? }
            }
        }

        impl $name {
            pub const KEYS: &[$crate::settings::SettingKey] = {
                use $crate::settings::Section;
                use $crate::settings::spelling::Spelling;
                macro_rules! in_table {
                    ($own_name:expr) => { concat!($($table, ".",)? $own_name) };
                }
                &[$($crate::settings::DeclaredKey {
                    name: in_table!($crate::settings::settings!(@key $field $($key)?)),
                    read: |all, value, folder| {
                        $name::within_mut(all).$field = $spelling.read(value, folder)?;
                        Ok(())
                    },
                    write: |all| $spelling.write(&$name::within(all).$field),
                    switch: $crate::settings::settings!(@flag $name $field $($switch)?),
                },)*]
            };
        }
    };
    (@key $field:ident) => { stringify!($field) };
    (@key $field:ident $key:literal) => { $key };
    (@flag $name:ident $field:ident) => { None };
    (@flag $name:ident $field:ident switch) => { Some(|all| &mut $name::within_mut(all).$field) };
}

/// Stores a game's settings struct inside `Settings`, and generates the two accessor methods for
/// it, named `$get` and `$get_mut`.
macro_rules! game_settings {
    ($name:ident, $get:ident, $get_mut:ident) => {
        impl $crate::settings::Section for $name {
            fn within(all: &$crate::settings::Settings) -> &$name {
                static DEFAULTS: std::sync::LazyLock<$name> =
                    std::sync::LazyLock::new($name::default);
                all.of_games.get().unwrap_or(&*DEFAULTS)
            }

            fn within_mut(all: &mut $crate::settings::Settings) -> &mut $name {
                all.of_games.get_or_add()
            }
        }

        impl $crate::settings::Settings {
            pub fn $get(&self) -> &$name {
                $crate::settings::Section::within(self)
            }

            pub fn $get_mut(&mut self) -> &mut $name {
                $crate::settings::Section::within_mut(self)
            }
        }
    };
}

pub(crate) use {game_settings, settings};
