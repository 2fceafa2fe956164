//! Adds the games' subcommands to the command line, and runs them.

use std::path::Path;

use clap::{ArgMatches, Args, CommandFactory, FromArgMatches};

use super::arguments::{Arguments, WindowFlags};
use super::launch;
use crate::games::{self, Run, Subcommand};
use crate::output::CommandResult;
use crate::ui::GameId;

/// Each subcommand, with the game that it belongs to if it is one game's.
fn subcommands() -> impl Iterator<Item = (Option<GameId>, &'static Subcommand)> {
    let own = |game: GameId| game.definition().subcommands.iter().map(move |it| (Some(game), it));
    games::ids().flat_map(own).chain(games::CARD_COMMANDS.iter().map(|it| (None, it)))
}

/// The whole command line. Its help lists the games first, then the commands for files, then the games' tools.
pub fn command_line() -> clap::Command {
    let define = |(order, (_, subcommand)): (usize, (_, &Subcommand))| {
        let command = (subcommand.flags)(clap::Command::new(subcommand.name));
        let command = match subcommand.run {
            Run::Window(_) => WindowFlags::augment_args(command).display_order(order),
            Run::Terminal(_) => command.display_order(200 + order),
        };
        command.about(subcommand.about)
    };
    let in_order = |command: clap::Command, (order, name)| {
        command.mut_subcommand(name, |it| it.display_order(order))
    };
    let own =
        (100..).zip(["check", "pack", "backup", "restore"]).fold(Arguments::command(), in_order);
    own.subcommands(subcommands().enumerate().map(define))
}

/// Parses a command line in which a game follows the flags, as in `parlour --fullscreen spider`.
/// Returns `None` if that does not parse, or if there is a file with the game's name.
pub fn game_after_flags() -> Option<ArgMatches> {
    let mut words: Vec<_> = std::env::args_os().collect();
    let is_game =
        |word| subcommands().any(|(_, it)| matches!(it.run, Run::Window(_)) && word == it.name);
    let place = words.iter().skip(1).position(is_game)? + 1;
    words[1..=place].rotate_right(1);
    let is_file = Path::new(&words[1]).exists();
    command_line().try_get_matches_from(words).ok().filter(|_| !is_file)
}

/// Runs the subcommand that was given, or returns `None` if it is not a game's.
pub fn run(given: &ArgMatches) -> Option<CommandResult> {
    let (name, given) = given.subcommand()?;
    let (game, subcommand) = subcommands().find(|(_, subcommand)| subcommand.name == name)?;
    Some(match subcommand.run {
        Run::Terminal(run) => run(given),
        Run::Window(request) => {
            let game = game?;
            request(given)
                .and_then(|it| launch::game(game, it, WindowFlags::from_arg_matches(given)?))
        }
    })
}
