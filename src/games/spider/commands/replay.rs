//! `parlour replay`: checks Spider games against the rules.

use std::path::Path;

use super::game_files::GameFile;
use crate::output::{self, CommandResult};

pub fn replay(file: &Path) -> CommandResult {
    let (mut games, mut all_legal) = (GameFile::open(file)?, true);
    while let Some(game) = games.next_checked()? {
        all_legal &= game.is_ok();
        output::line(&match game {
            Ok(game) if game.table().is_won() => format!("won after {} moves", game.moves().len()),
            Ok(game) => format!("open after {} moves", game.moves().len()),
            Err(fault) => format!("illegal {fault}"),
        })?;
    }
    Ok(all_legal)
}
