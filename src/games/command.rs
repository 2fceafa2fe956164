//! How a game adds to the command line.

use std::any::Any;
use std::error::Error;
use std::fmt::Debug;
use std::path::PathBuf;

use clap::{ArgMatches, Command};

use crate::output::CommandResult;
use crate::policy::Policy;
use crate::settings::Settings;

pub struct Subcommand {
    pub name: &'static str,
    /// The subcommand's one-line description in `--help`.
    pub about: &'static str,
    /// Adds the subcommand's own flags.
    pub flags: fn(Command) -> Command,
    pub run: Run,
}

pub enum Run {
    /// Opens the game in a window. The subcommand takes the window's flags too.
    Window(fn(&ArgMatches) -> Requested),
    /// Runs in the terminal, without opening a window.
    Terminal(fn(&ArgMatches) -> CommandResult),
}

pub type Requested = Result<Box<dyn Request>, Box<dyn Error>>;

/// The game that a command line asks for. It is handed to the game's `Host::launch`.
pub trait Request: Any + Debug {
    /// The pictures and folders that were named on the command line.
    fn paths(&self) -> &[PathBuf] {
        &[]
    }

    /// Overrides settings with the flags' values. `has_gentle_flag` is true if `--gentle` was
    /// given.
    fn adjust(&self, settings: &mut Settings, has_gentle_flag: bool, policy: Policy);

    /// Whether the command only prints the game to the terminal, by calling `print`. If so, no
    /// saves are read and no window opens.
    fn only_prints(&self) -> bool {
        false
    }

    fn print(&self, _settings: &Settings) -> CommandResult {
        Ok(true)
    }
}
