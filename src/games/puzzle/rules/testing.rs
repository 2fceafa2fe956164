//! Puzzles for tests, and random moves to make on them.

pub use super::rng::SeededRng;
use super::{Cut, CutKind, Grid, Order, Part, Puzzle, Recipe, Spot, Style};
use crate::geometry::{Point, TableRect, xy};

/// A puzzle with square cells, not yet scattered.
pub fn whole(style: Style, across: usize, down: usize, seed: u64) -> Puzzle {
    let recipe = Recipe::plain(Grid { across, down }, style, seed);
    Puzzle::new(recipe, [across as u32, down as u32])
}

/// Jigsaw cuts of every kind, with cells from square to very oblong.
pub fn cuts() -> impl Iterator<Item = Cut> {
    let cut = |seed: u64, kind: CutKind| {
        let mut rng = SeededRng::new(seed, [0; 3]);
        let more = if kind == CutKind::Figures { 3 } else { 0 };
        let grid = Grid { across: 2 + rng.below(6 + more), down: 1 + rng.below(6 + more) };
        let cell = [[10, 10], [10, 10], [14, 10], [10, 15], [80, 10]][rng.below(5)];
        let picture = [cell[0] * grid.across as u32, cell[1] * grid.down as u32];
        Cut::new(grid, Style::Jigsaw, kind, seed, picture)
    };
    (0..40).flat_map(move |seed| CutKind::NAMES.map(|(_, kind)| cut(seed, kind)))
}

/// A disc, a flower, a star with thin arms and a crescent, clockwise, in fractions of a picture.
pub fn outlines() -> [Vec<Point>; 4] {
    // Avoid trigonometric functions, whose last bit differs between machines.
    let on_circle = |step: i32| {
        let t = (step % 24) as f32 / 24.0;
        (xy(1.0 - t * t, 2.0 * t) / (1.0 + t * t)).turned((step / 24 % 4) as u8)
    };
    let ring = |reach: fn(i32) -> f32| {
        (0..96).map(|step| xy(0.5, 0.5) + on_circle(step) * reach(step)).collect()
    };
    let outer = (24..=72).map(|step| xy(0.7, 0.5) + on_circle(step) * 0.45);
    let inner = (25..72).rev().map(on_circle).map(|at| xy(0.7 + 0.2 * at.x, 0.5 + 0.45 * at.y));
    [
        ring(|_| 0.45),
        ring(|step| 0.45 - 0.003 * (step % 16 - 8).pow(2) as f32),
        ring(|step| 0.47 - 0.04 * (step % 16 - 8).abs() as f32),
        outer.chain(inner).collect(),
    ]
}

/// Unscattered puzzles of about `count` pieces, for each outline in each cut.
pub fn outlined(count: usize) -> impl Iterator<Item = Puzzle> {
    let of_outline = move |(seed, outline): (u64, Vec<Point>)| {
        CutKind::NAMES.map(|(_, cut)| {
            let recipe = Recipe::plain(Grid::about(count, [1, 1]), Style::Jigsaw, seed);
            Puzzle::of_part(Recipe { cut, ..recipe }, [1000, 1000], Part::outlined(&outline))
        })
    };
    (0..).zip(outlines()).flat_map(of_outline)
}

pub fn jigsaw(across: usize, down: usize) -> Puzzle {
    broken(whole(Style::Jigsaw, across, down, 1))
}

pub fn broken(mut puzzle: Puzzle) -> Puzzle {
    scatter(&mut puzzle);
    puzzle
}

/// The area that a 16:9 window would show around the board.
pub fn view(puzzle: &Puzzle) -> TableRect {
    let board = puzzle.cut().board();
    TableRect::around(board.centre(), xy(16, 9) * (board.size().longer_side() / 7 + 1))
}

pub fn scatter(puzzle: &mut Puzzle) {
    if puzzle.is_jigsaw() {
        puzzle.scatter_jigsaw(view(puzzle), 7);
    } else {
        puzzle.scatter_tiles(view(puzzle), TableRect::default(), 7);
    }
}

/// A small scattered puzzle of random style and shape.
pub fn any_puzzle(rng: &mut SeededRng) -> Puzzle {
    let grid = Grid { across: 2 + rng.below(6), down: 1 + rng.below(5) };
    let style = if rng.below(4) == 0 { Style::Tiles } else { Style::Jigsaw };
    let (seed, rotation) = (rng.below(1000) as u64, rng.below(3) == 0);
    let cut = CutKind::NAMES[seed as usize % CutKind::NAMES.len()].1;
    let recipe = Recipe { grid, style, cut, seed, rotation, exact: None };
    broken(Puzzle::new(recipe, [(); 2].map(|()| 200 + rng.below(1000) as u32)))
}

/// Makes a random move, which adds at most one undo step.
pub fn make_any_move(puzzle: &mut Puzzle, rng: &mut SeededRng) {
    let group = puzzle.arrangement().group_of(rng.below(puzzle.cut().count()));
    let tolerance = puzzle.cut().cell().shorter_side() / 4;
    let mut aim = |reach: i32| xy(rng.whole(-reach, reach), rng.whole(-reach, reach));
    let (near, far, wild) = (aim(tolerance / 2), aim(60_000), aim(1_000_000_000));
    let neighbour = puzzle.cut().neighbours(group).last().unwrap_or(group);
    let own = puzzle.arrangement().spot(group);
    let spot = match rng.below(8) {
        0 => Spot::default().moved(near),
        1 => own.moved(wild),
        2 => own.moved(far),
        3 if puzzle.turns_pieces() => own.turned(1, puzzle.bounds(group).centre()),
        _ => Spot { tray: None, ..puzzle.arrangement().spot(neighbour).moved(near) },
    };
    match rng.below(30) {
        0 => scatter(puzzle),
        1 => puzzle.place_next(1 + rng.below(2)),
        29 if puzzle.is_jigsaw() => {
            let mut groups: Vec<_> =
                puzzle.arrangement().groups().filter(|_| rng.below(2) == 0).collect();
            groups.retain(|&group| !puzzle.is_placed(group));
            puzzle.lay_out_around(&groups, puzzle.table().centre(), Order::Shape);
        }
        28 if puzzle.is_jigsaw() => puzzle.sort_tray(0, Order::Shape),
        27 if rng.below(4) == 0 => puzzle.solve(1),
        _ if !puzzle.is_jigsaw() => {
            // The screen keeps a dragged tile in the window.
            let inside = puzzle.group_bounds(group, spot).shift_into(puzzle.table());
            puzzle.drop_tile(group, spot.moved(inside), rng.below(2) == 0);
        }
        2 => puzzle.tidy(Order::AsTheyLie),
        3 => {
            let colour = |_| [(); 3].map(|()| rng.between(0.0, 255.0));
            puzzle.tidy(Order::Colour(&puzzle.cut().pieces().map(colour).collect::<Vec<_>>()));
        }
        _ if puzzle.is_fixed(group) => {}
        4 | 5 => puzzle.put_in_tray(&[(group, own)], rng.below(3) as u8),
        6 | 7 => {
            let chosen = puzzle.stack().into_iter().filter(|&it| !puzzle.is_fixed(it)).step_by(2);
            let drops: Vec<_> =
                chosen.map(|it| (it, puzzle.arrangement().spot(it).moved(far))).collect();
            puzzle.drop_groups(&drops, tolerance, &[]);
        }
        _ => puzzle.drop_groups(&[(group, spot)], tolerance, &[]),
    }
}

/// Makes a random move, or does something that is not a move, such as undo or raising a piece.
pub fn do_anything(puzzle: &mut Puzzle, rng: &mut SeededRng) {
    match rng.below(14) {
        0 | 1 => puzzle.undo(),
        2 => puzzle.redo(),
        3 => puzzle.raise(rng.below(puzzle.cut().count())),
        4 => puzzle.show_edges_only(!puzzle.edges_only()),
        5 => puzzle.merge_last_steps(),
        _ => make_any_move(puzzle, rng),
    }
}
