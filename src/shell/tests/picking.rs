//! Adding to a selection, gathering by taps, turning both ways, and spreading tiles out.

use super::*;
use crate::scene::Button;

const RIGHT: PointerId = PointerId::Mouse(Button::Right);

#[test]
fn shift_adds_clicks_and_bands_to_a_selection_and_a_second_click_takes_one_out() {
    let mut player = broken(Style::Jigsaw, 6, 4);
    let [a, b, c] = [0, 1, 2].map(|id| player.by_id(id).rect);
    player.send(Input::Modifier(true));
    player.click(a.centre());
    player.click(b.centre());
    assert!(player.message().contains(": 2."));
    player.drag(c.min, c.max);
    assert!(player.message().contains(": 3."));
    player.click(a.centre());
    player.send(Input::Modifier(false));
    player.drag(b.centre(), b.centre().towards(player.board().centre(), 0.1));
    let moved = [(0, a), (1, b), (2, c)].map(|(id, rect)| player.by_id(id).rect != rect);
    assert_eq!(moved, [false, true, true]);
}

#[test]
fn taps_gather_pieces_and_one_more_lays_them_out_while_a_drag_still_moves_one() {
    let mut player = broken(Style::Jigsaw, 6, 4);
    player.tap_in("sort", "gather");
    let (before, middle) = (player.pieces(), player.board().centre());
    for id in [3, 9, 20, 5, 9] {
        player.touch(player.by_id(id).rect.centre());
    }
    assert_eq!(player.pieces(), before);
    let piece = player.by_id(0);
    player.drag(piece.rect.centre(), piece.own_place.centre());
    assert!(player.by_id(0).placed);

    let before = player.pieces();
    player.touch(middle);
    let mut moved: Vec<u64> =
        before.iter().filter(|it| player.by_id(it.id).rect != it.rect).map(|it| it.id).collect();
    moved.sort();
    assert_eq!(moved, [3, 5, 20]);
    assert!(moved.iter().all(|&id| player.board().contains(player.by_id(id).rect.centre())));
}

#[test]
fn a_pinch_while_gathering_only_zooms() {
    let mut player = broken(Style::Jigsaw, 6, 4);
    player.tap_in("sort", "gather");
    player.touch(player.by_id(3).rect.centre());
    let (board, moves) = (player.board(), player.last_puzzle_save().puzzle);
    let (still, piece) = (board.centre(), player.by_id(5).rect.centre());
    player.pointer(FINGERS[0], Phase::Press, still);
    player.pointer(FINGERS[1], Phase::Press, piece);
    for phase in [Phase::Move, Phase::Release] {
        player.pointer(FINGERS[1], phase, still.towards(piece, 1.3));
    }
    player.pointer(FINGERS[0], Phase::Release, still);
    player.wait(600);
    assert!(player.board().width() > 1.2 * board.width());
    assert_eq!(player.last_puzzle_save().puzzle, moves);
}

#[test]
fn a_piece_turns_both_ways_on_the_table_and_in_the_hand() {
    fn tap(player: &mut Player, id: PointerId, at: Point) {
        player.pointer(id, Phase::Press, at);
        player.pointer(id, Phase::Release, at);
    }
    let turns_of = |holder: Option<PointerId>, turn: fn(&mut Player, Point)| {
        let mut launch = puzzle_launch(Style::Jigsaw, 6, 4, true);
        launch.settings.puzzle_mut().rotation = true;
        let mut player = start(launch);
        let (piece, mut at) = (player.top(), player.top().rect.centre());
        let turns = |player: &Player| {
            player.last_puzzle_save().puzzle.arrangement().spot(piece.id as usize).turns
        };
        let before = turns(&player);
        if let Some(id) = holder {
            player.pointer(id, Phase::Press, at);
            at = player.board().centre();
            player.pointer(id, Phase::Move, at);
            player.wait(300);
        }
        turn(&mut player, at);
        holder.into_iter().for_each(|id| player.pointer(id, Phase::Release, at));
        (turns(&player) + 4 - before) % 4
    };
    assert_eq!(turns_of(None, |player, at| tap(player, MOUSE, at)), 1);
    assert_eq!(turns_of(None, |player, at| tap(player, RIGHT, at)), 3);
    assert_eq!(turns_of(Some(MOUSE), |player, at| tap(player, RIGHT, at)), 3);
    assert_eq!(turns_of(Some(MOUSE), |player, _| player.keys(&[Key::Char('r')])), 1);
    assert_eq!(turns_of(Some(MOUSE), |player, _| player.keys(&[Key::Char('q')])), 3);
    let finger = Some(FINGERS[0]);
    assert_eq!(turns_of(finger, |player, at| tap(player, FINGERS[1], at + xy(90.0, 0.0))), 1);
    assert_eq!(turns_of(finger, |player, at| tap(player, FINGERS[1], at - xy(90.0, 0.0))), 3);
    assert_eq!(turns_of(finger, |player, at| tap(player, FINGERS[1], at - xy(170.0, 0.0))), 0);
}

#[test]
fn tidy_leaves_most_of_every_tile_in_sight() {
    let mut player = broken(Style::Tiles, 8, 6);
    let least_shown = |player: &Player| {
        let tiles: Vec<Rect> = player.pieces().iter().map(|tile| tile.rect).collect();
        let shown = |index: usize| {
            let cover = |parts: Vec<Rect>, above: &Rect| {
                let rest = |part: Rect| {
                    if part.overlaps(*above) { part.without(*above).collect() } else { vec![part] }
                };
                parts.into_iter().flat_map(rest).collect()
            };
            let parts = tiles[index + 1..].iter().fold(vec![tiles[index]], cover);
            parts.iter().map(|part| part.area()).sum::<f32>() / tiles[index].area()
        };
        (0..tiles.len()).map(shown).fold(1.0, f32::min)
    };
    player.drag(player.top().rect.centre(), player.pieces()[0].rect.centre());
    let (before, heaped) = (player.pieces(), least_shown(&player));
    player.tap("tidy");
    let spread = least_shown(&player);
    assert!(heaped < 0.6 && spread > 0.75, "{heaped}, then {spread}");
    assert!(player.pieces().iter().all(|it| Rect::of_size(SIZE).encloses(it.rect)));
    player.tap("undo");
    assert_eq!(player.pieces(), before);
}
