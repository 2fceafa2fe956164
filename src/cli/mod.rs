//! The command line.

mod arguments;
mod check;
mod game_files;
mod launch;
mod output;
mod replay;
mod settings;
mod solve;

use std::io::Write;
use std::path::Path;
use std::process::ExitCode;

use clap::error::{ContextKind, ErrorKind};
use clap::{CommandFactory, Parser};

use crate::picture::{caption_helper, helper, printable};
use crate::platform;
use arguments::{Arguments, Command};
use output::Ending;

/// Runs Parlour with this process's arguments.
pub fn run() -> ExitCode {
    env_logger::Builder::from_env(env_logger::Env::default().default_filter_or("parlour=warn"))
        .format(|line, record| writeln!(line, "parlour: {}", record.args()))
        .init();
    let arguments = match spider_after_flags()
        .map_or_else(Arguments::try_parse, Ok)
        .and_then(Arguments::checked)
    {
        Ok(arguments) => arguments,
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
    let ending = match arguments.command {
        None => launch::puzzle(arguments.paths, arguments.puzzle, arguments.window),
        Some(Command::Spider { game, window }) => launch::spider(game, window),
        Some(Command::Check { config, paths }) => check::check(config.as_deref(), paths),
        Some(Command::Solve(options)) => solve::solve(options),
        Some(Command::Replay { file }) => replay::replay(&file),
        Some(Command::Generate { shell }) => generate(shell),
        Some(Command::Decode { detail, parent, file }) => {
            helper::serve(&file, detail, parent).map(|()| true).map_err(Into::into)
        }
        Some(Command::ReadCaptions { parent }) => {
            caption_helper::serve(parent).map(|()| true).map_err(Into::into)
        }
        Some(Command::LockConsole) => on_console(platform::lock_terminal()),
        Some(Command::UnlockConsole) => on_console(platform::unlock_terminal()),
    };
    match ending {
        Ok(true) => ExitCode::SUCCESS,
        Ok(false) => ExitCode::FAILURE,
        Err(error) if error.is::<output::Closed>() => ExitCode::SUCCESS,
        Err(error) => {
            output::complain(&error.to_string());
            ExitCode::FAILURE
        }
    }
}

/// `parlour --fullscreen spider` means the game, unless there is a file of that name.
fn spider_after_flags() -> Option<Arguments> {
    let mut words: Vec<_> = std::env::args_os().collect();
    let place = words.iter().skip(1).position(|word| word == "spider")? + 1;
    words[1..=place].rotate_right(1);
    Arguments::try_parse_from(words).ok().filter(|_| !Path::new("spider").exists())
}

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

fn on_console(outcome: std::io::Result<()>) -> Ending {
    outcome
        .map_err(|error| format!("the first console cannot be set up ({error}); it takes root"))?;
    Ok(true)
}

/// A shell's completions, or else the manual page.
fn generate(shell: Option<clap_complete::Shell>) -> Ending {
    let mut text = Vec::new();
    match shell {
        Some(shell) => {
            clap_complete::generate(shell, &mut Arguments::command(), "parlour", &mut text)
        }
        None => clap_mangen::Man::new(Arguments::command()).section("6").render(&mut text)?,
    }
    output::line(String::from_utf8(text)?.trim_end())?;
    Ok(true)
}
