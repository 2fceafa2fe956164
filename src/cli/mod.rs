//! The command line.

mod arguments;
mod check;
mod games;
mod launch;
mod parcels;
mod settings;
mod user_files;

use std::io::Write;
use std::process::ExitCode;

use clap::error::{ContextKind, ErrorKind};
use clap::{ArgMatches, FromArgMatches};

use crate::machine;
use crate::output::{self, CommandResult};
use crate::picture::{helper, label_helper, mac_library, printable};
use crate::platform;
use arguments::{Arguments, Command};

/// Runs Parlour with this process's arguments.
pub fn run() -> ExitCode {
    env_logger::Builder::from_env(env_logger::Env::default().default_filter_or("parlour=warn"))
        .format(|line, record| writeln!(line, "parlour: {}", record.args()))
        .init();
    let given =
        games::game_after_flags().map_or_else(|| games::command_line().try_get_matches(), Ok);
    let result = match given.and_then(|given| dispatch(&given)) {
        Ok(result) => result,
        Err(error)
            if matches!(error.kind(), ErrorKind::DisplayHelp | ErrorKind::DisplayVersion) =>
        {
            error.exit()
        }
        Err(error) => {
            output::complain(&one_line(error));
            return ExitCode::from(2);
        }
    };
    match result {
        Ok(true) => ExitCode::SUCCESS,
        Ok(false) => ExitCode::FAILURE,
        Err(error) if error.is::<output::Closed>() => ExitCode::SUCCESS,
        Err(error) => {
            output::complain(&error.to_string());
            ExitCode::FAILURE
        }
    }
}

/// Does what the command line asks. The outer error is a mistake in the command line itself.
fn dispatch(given: &ArgMatches) -> Result<CommandResult, clap::Error> {
    if let Some(result) = games::run(given) {
        return match result.map_err(|error| error.downcast::<clap::Error>()) {
            Ok(is_good) => Ok(Ok(is_good)),
            Err(Ok(usage)) => Err(*usage),
            Err(Err(error)) => Ok(Err(error)),
        };
    }
    let arguments = Arguments::from_arg_matches(given)?;
    arguments.puzzle.check()?;
    Ok(match arguments.command {
        None => launch::puzzle(arguments.paths, arguments.puzzle, arguments.window),
        Some(Command::Check { config, paths }) => check::check(config.as_deref(), paths),
        Some(Command::Pack { output, paths, cut, message }) => {
            parcels::pack(&output, &paths, cut.recipe(), &message.unwrap_or_default())
        }
        Some(Command::Backup { file }) => parcels::backup(&file),
        Some(Command::Restore { file }) => parcels::restore(&file),
        Some(Command::Generate { shell }) => generate(shell),
        Some(Command::Decode { detail, parent, file }) => {
            helper::serve(&file, detail, parent).map(|()| true).map_err(Into::into)
        }
        Some(Command::ReadCaptions { parent }) => {
            label_helper::serve(parent).map(|()| true).map_err(Into::into)
        }
        Some(Command::ReadMacLibrary { parent, database }) => {
            mac_library::serve(&database, parent).map(|()| true).map_err(Into::into)
        }
        Some(Command::LockConsole) => on_console(platform::lock_terminal()),
        Some(Command::UnlockConsole) => on_console(platform::unlock_terminal()),
        Some(Command::MachineHelper) => machine::serve().map(|()| true).map_err(Into::into),
        Some(Command::Splash { say, done }) => platform::splash::show(say.as_deref(), done)
            .map(|()| true)
            .map_err(|error| format!("the splash cannot be shown ({error})").into()),
    })
}

/// Condenses clap's error message to one line.
fn one_line(mut error: clap::Error) -> String {
    error.remove(ContextKind::Usage);
    let text = error.to_string();
    let paragraphs = text
        .trim_start_matches("error: ")
        .split("\n\n")
        .filter(|paragraph| !paragraph.starts_with("For more"));
    let clauses: Vec<String> = paragraphs
        .map(|paragraph| paragraph.split_whitespace().collect::<Vec<_>>().join(" "))
        .collect();
    printable(format!("{}; see `parlour --help`", clauses.join("; ")))
}

fn on_console(outcome: std::io::Result<()>) -> CommandResult {
    outcome
        .map_err(|error| format!("the first console cannot be set up ({error}); it takes root"))?;
    Ok(true)
}

/// Prints a shell's completion script, or the manual page if `shell` is `None`.
fn generate(shell: Option<clap_complete::Shell>) -> CommandResult {
    let mut text = Vec::new();
    match shell {
        Some(shell) => {
            clap_complete::generate(shell, &mut games::command_line(), "parlour", &mut text)
        }
        None => clap_mangen::Man::new(games::command_line()).section("6").render(&mut text)?,
    }
    output::line(String::from_utf8(text)?.trim_end())?;
    Ok(true)
}
