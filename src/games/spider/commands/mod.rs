//! `parlour spider`, `parlour solve` and `parlour replay`.

mod flags;
mod game_files;
mod replay;
mod solve;

use clap::{ArgMatches, Args, FromArgMatches};

use super::dealing::SpiderRequest;
use super::saves::{Help, SpiderSave};
use crate::games::command::{Requested, Run, Subcommand};
use flags::{ReplayFlags, SolveFlags, SpiderFlags};
use game_files::GameFile;

pub const SUBCOMMANDS: &[Subcommand] = &[
    Subcommand {
        name: "spider",
        about: "Play Spider",
        flags: SpiderFlags::augment_args,
        run: Run::Window(request),
    },
    Subcommand {
        name: "solve",
        about: "Solve Spider deals, and print each as a line of JSON",
        flags: SolveFlags::augment_args,
        run: Run::Terminal(|given| solve::solve(SolveFlags::from_arg_matches(given)?)),
    },
    Subcommand {
        name: "replay",
        about: "Check Spider games against the rules",
        flags: ReplayFlags::augment_args,
        run: Run::Terminal(|given| replay::replay(&ReplayFlags::from_arg_matches(given)?.file)),
    },
];

fn request(given: &ArgMatches) -> Requested {
    let SpiderFlags { suits, deal, open, print, new } = SpiderFlags::from_arg_matches(given)?;
    let game = open.map(|file| GameFile::open(&file)?.next_game()).transpose()?.flatten();
    // A game from a file may have been played with hints or undos, so it cannot be a clean win.
    let help = Help { is_partly_unknown: true, ..Help::default() };
    let opened = game.map(|game| SpiderSave { help, ..SpiderSave::new(game) });
    Ok(Box::new(SpiderRequest { suits, deal, opened, new, print }))
}
