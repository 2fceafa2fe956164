//! Sets up the games that the benchmark measures, and measures CPU time.

use std::time::Duration;

use rustix::time::{ClockId, clock_gettime};

use crate::games::puzzle::rules::{CutKind, Style};
use crate::games::spider::rules::{Deal, Game, Suits};
use crate::geometry::{Point, xy};
use crate::picture::{self, Detail, Picture, Source};
use crate::shell::testing::{Player, card_launch, puzzle_launch, rect};

pub const BATCHES: u32 = 5;

/// The CPU time that all the threads have used so far.
pub fn cpu_time() -> Duration {
    Duration::try_from(clock_gettime(ClockId::ProcessCPUTime)).unwrap_or_default()
}

/// Returns the CPU milliseconds, summed over all threads, that one call of `work` takes. It times
/// `BATCHES` batches of `runs` calls and uses the median batch. `work` is given the call's index.
pub fn cpu_millis(runs: u32, mut work: impl FnMut(u32)) -> f64 {
    let time = |batch: u32| {
        let start = cpu_time();
        (batch * runs..(batch + 1) * runs).for_each(&mut work);
        (cpu_time() - start) / runs
    };
    let mut batches: Vec<Duration> = (0..BATCHES).map(time).collect();
    batches.sort();
    batches[batches.len() / 2].as_secs_f64() * 1000.0
}

pub fn load(source: &Source) -> Picture {
    picture::load_here(source, Detail::Base).expect("a built-in picture loads")
}

pub fn jigsaw([across, down]: [usize; 2], size: Point) -> Player {
    Player::new(puzzle_launch(Style::Jigsaw, across, down, true), size, load)
}

pub fn thousand_of(cut: CutKind, size: Point) -> Player {
    let mut launch = puzzle_launch(Style::Jigsaw, 40, 25, true);
    launch.settings.puzzle_mut().cut = cut;
    Player::new(launch, size, load)
}

/// Returns a 1,000-piece puzzle whose left half is joined into one group but not yet placed, and a
/// point at which to grab that group.
pub fn with_large_group(size: Point) -> (Player, Point) {
    let mut player = jigsaw([40, 25], size);
    let (board, mut pieces) = (player.board(), player.pieces());
    let aside = xy(board.width() / 4.0, 0.0);
    pieces.retain(|piece| piece.column < 20);
    pieces.sort_by_key(|piece| (piece.row, piece.column));
    for piece in &pieces {
        player.drag(piece.rect.centre(), piece.home(board, [40, 25]) + aside);
        player.effects.clear();
    }
    player.wait(2000);
    let half: Vec<_> = player.pieces().into_iter().filter(|piece| piece.column < 20).collect();
    assert!(
        half.iter().all(|piece| piece.group == half[0].group && !piece.placed),
        "the group did not come together"
    );
    (player, board.centre())
}

pub fn spider(size: Point) -> Player {
    Player::new(card_launch(Game::deal(Deal { variant: Suits::Four, number: 1 })), size, load)
}

/// A point at which to grab the face-up card of Spider's first column.
pub fn first_card(player: &Player) -> Point {
    rect(&player.app.describe()["cards"][0][5]).centre()
}

/// A point at which to grab the piece that lies on top.
pub fn top_piece(player: &Player) -> Point {
    player.pieces().last().expect("a puzzle has pieces").rect.centre()
}
