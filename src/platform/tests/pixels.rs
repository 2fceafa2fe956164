//! Checks the pixels that the renderer really draws, under GLES 2.0 and GL 2.1, with and without
//! AVX, and on Mesa's softpipe driver.

use image::imageops::{rotate90, rotate180, rotate270};
use image::{Rgba, RgbaImage};

use super::*;
use crate::games::puzzle::rules::Style;
use crate::games::spider::rules::{Deal, Game, Suits};
use crate::geometry::{Point, Rect, xy};
use crate::picture::{Picture, Source};
use crate::render::{BackBuffer, RendererKind};
use crate::scene::{Atlas, Colour, DrawList, Input, Item, Key, Phase, Region, Screen, Sprite};
use crate::settings::TableColour;
use crate::shell::Launch;
use crate::shell::testing::*;

/// The environment variables for every Mesa configuration tested. The empty list gives Mesa's
/// defaults, under which the game draws in software instead of with shaders.
const ALL: &[&[(&str, &str)]] = &[GLES_2, GL_2_1, &[], SSE2, SOFTPIPE];
const SIZE: Point = xy(640.0, 480.0);
const POISON: Rgba<u8> = Rgba([255, 0, 255, 255]);

fn red(_: &Source) -> Picture {
    Picture {
        outline: Vec::new(),
        original: [301, 199],
        levels: vec![RgbaImage::from_pixel(301, 199, Rgba([220, 0, 0, 255]))],
    }
}

/// A chequered picture, fine enough to show a texel out of place.
fn checks(_: &Source) -> Picture {
    let colour =
        |x: u32, y: u32| Rgba([(x / 9 % 2 * 200) as u8, (y / 7 % 2 * 200) as u8, x as u8, 255]);
    Picture::new([400, 300], RgbaImage::from_fn(400, 300, colour)).unwrap()
}

fn picture(window: &mut Window, player: &mut Player) -> RgbaImage {
    window.paint(&mut player.app);
    window.renderer.read_back(window.screen().window_size())
}

/// Whether two images match, allowing for rounding and for a few pixels whose centres lie exactly
/// on a quad's edge.
fn alike(a: &RgbaImage, b: &RgbaImage) -> bool {
    unlike(a, b, 6) <= 12
}

fn unlike(a: &RgbaImage, b: &RgbaImage, rounding: u8) -> usize {
    assert_eq!(a.dimensions(), b.dimensions());
    a.pixels()
        .zip(b.pixels())
        .filter(|(a, b)| (0..3).any(|channel| a[channel].abs_diff(b[channel]) > rounding))
        .count()
}

/// Whether each pixel of `a` is found within two pixels of its place in `b`. A stretched layer shows
/// the nearest texel, and rounding decides which of two that is.
fn alike_when_stretched(a: &RgbaImage, b: &RgbaImage) -> bool {
    a.enumerate_pixels().all(|(x, y, pixel)| {
        let near = |at: u32| at.saturating_sub(2)..=at + 2;
        let mut others =
            near(x).flat_map(|x| near(y).filter_map(move |y| b.get_pixel_checked(x, y)));
        others.any(|other| (0..3).all(|channel| pixel[channel].abs_diff(other[channel]) <= 24))
    })
}

/// Plays a scripted session of drags, drops, pans, zooms, menus and a Spider deal, and calls
/// `frame` after each step.
fn play(frame: impl FnMut(&mut Player)) {
    let mut player = Player::new(puzzle_launch(Style::Jigsaw, 9, 7, true), SIZE, gradient);
    let frame = std::cell::RefCell::new(frame);
    let frame = |player: &mut Player| frame.borrow_mut()(player);
    frame(&mut player);
    let drag = |player: &mut Player, id, from: Point, to: Point| {
        player.pointer(id, Phase::Press, from);
        for (phase, share) in [(Phase::Move, 0.3), (Phase::Move, 0.6), (Phase::Release, 1.0)] {
            player.pointer(id, phase, from.towards(to, share).rounded());
            player.wait(120);
            frame(player);
        }
    };
    let (piece, board) = (player.pieces()[62].rect, player.board());
    drag(&mut player, MOUSE, piece.centre(), board.min + xy(20.0, 20.0));
    drag(&mut player, MOUSE, board.centre(), board.centre() + xy(70.0, -45.0));
    let (select, held) = (
        crate::scene::PointerId::Mouse(crate::scene::Button::Right),
        player.pieces()[5].rect.centre(),
    );
    drag(&mut player, select, board.centre(), held + (held - board.centre()) * 0.5);
    drag(&mut player, MOUSE, held, board.centre());
    let zoom = Input::Wheel { at: board.min, steps: 3.0 };
    for input in
        [zoom, Input::Key(Key::Char('h')), Input::Key(Key::Char('m')), Input::Key(Key::Escape)]
    {
        player.send(input);
        for _ in 0..2 {
            frame(&mut player);
            player.wait(150);
        }
    }
    let mut player = Player::new(
        card_launch(Game::deal(Deal { variant: Suits::Four, number: 1 })),
        SIZE,
        gradient,
    );
    let card = rect(&player.app.describe()["cards"][0][5]).centre();
    drag(&mut player, MOUSE, card, xy(630.0, 470.0));
    player.send(Input::Key(Key::Char('d')));
    for _ in 0..5 {
        frame(&mut player);
        player.wait(130);
    }
}

#[test]
fn the_context_is_the_old_one_that_these_tests_ask_for() {
    in_own_process(&[GLES_2, GL_2_1], || {
        let wanted = if std::env::var_os("MESA_GL_VERSION_OVERRIDE").is_some() {
            ", 2.1 Mesa"
        } else {
            ", OpenGL ES 2.0 Mesa"
        };
        let name = offscreen(WindowOptions::default()).renderer.driver();
        assert!(name.contains(wanted), "{name}");
    });
}

#[test]
fn a_damaged_repaint_equals_a_full_one_whatever_the_back_buffer_holds() {
    in_own_process(ALL, || {
        let (mut window, mut whole) = (offscreen(WindowOptions::default()), Vec::new());
        play(|player| {
            // Clear the atlas, so that the app also builds this frame from scratch.
            if !is_stretched(&player.app.frame(&mut window.atlas)) {
                window.atlas.clear();
            }
            window.renderer.invalidate();
            whole.push(picture(&mut window, player));
        });
        let poison = RgbaImage::from_pixel(640, 480, POISON);
        for back_buffer in
            [BackBuffer::Aged(0), BackBuffer::Aged(1), BackBuffer::Aged(3), BackBuffer::Unknown]
        {
            let (mut presented, mut expected): (Vec<RgbaImage>, _) =
                (Vec::new(), whole.iter().enumerate());
            window.renderer.invalidate();
            play(|player| {
                let (held, state) = match back_buffer {
                    BackBuffer::Aged(age @ 1..) if age <= presented.len() => {
                        (&presented[presented.len() - age], back_buffer)
                    }
                    BackBuffer::Aged(_) => (&poison, BackBuffer::Aged(0)),
                    BackBuffer::Unknown | BackBuffer::Unused => (&poison, back_buffer),
                };
                window.renderer.overwrite(held);
                let list = player.app.frame(&mut window.atlas);
                let changed = window.renderer.draw(&list, &mut window.atlas, || state);
                let (number, expected) = expected.next().unwrap();
                let alike = if is_stretched(&list) { alike_when_stretched } else { alike };
                if !changed.is_empty() {
                    // Only the areas reported as changed are copied to the simulated screen.
                    let (drawn, mut screen) = (
                        window.renderer.read_back(SIZE),
                        presented.last().unwrap_or(&poison).clone(),
                    );
                    assert!(alike(&drawn, expected), "{back_buffer:?}, frame {number}");
                    let sent = |x: u32, y: u32| {
                        changed.iter().any(|rect| rect.contains(xy(x as f32 + 0.5, y as f32 + 0.5)))
                    };
                    screen
                        .enumerate_pixels_mut()
                        .filter(|(x, y, _)| sent(*x, *y))
                        .for_each(|(x, y, pixel)| *pixel = drawn[(x, y)]);
                    presented.push(screen);
                }
                assert!(
                    alike(presented.last().unwrap(), expected),
                    "{back_buffer:?}, frame {number} on screen"
                );
            });
        }
    });
}

#[test]
fn a_copy_that_gets_only_the_damage_of_each_kept_frame_equals_the_window_however_it_is_turned() {
    in_own_process(&[&[]], || {
        let (mut window, mut upright) = (offscreen(WindowOptions::default()), Vec::new());
        play(|player| upright.push(picture(&mut window, player)));
        for turns in 0..4 {
            window.turn(turns);
            let screen = Screen { size: SIZE, turns };
            let [width, height] = [screen.window_size().x as u32, screen.window_size().y as u32];
            // A display's row stride may be greater than its width, so pad each row.
            let mut copy = RgbaImage::from_pixel(width + 3, height, POISON);
            let mut expected = upright.iter().enumerate();
            play(|player| {
                let list = player.app.frame(&mut window.atlas);
                let changed = window.renderer.draw(&list, &mut window.atlas, || BackBuffer::Unused);
                let changed: Vec<_> =
                    changed.into_iter().map(|it| screen.rect_in_window(it)).collect();
                let row_bytes = 4 * copy.width() as usize;
                window.renderer.frame().unwrap().update(&changed, &mut copy, row_bytes);
                let shown = RgbaImage::from_fn(640, 480, |x, y| {
                    let at = screen.in_window(xy(x as f32 + 0.5, y as f32 + 0.5));
                    let [blue, green, red, alpha] = copy[(at.x as u32, at.y as u32)].0;
                    Rgba([red, green, blue, alpha])
                });
                let (number, expected) = expected.next().unwrap();
                let alike = if is_stretched(&list) { alike_when_stretched } else { alike };
                assert!(alike(&shown, expected), "{turns} turns, frame {number}");
            });
            assert!(copy.rows().all(|row| row.skip(width as usize).all(|&pixel| pixel == POISON)));
        }
    });
}

#[test]
fn a_drag_repaints_little_and_a_still_screen_nothing() {
    in_own_process(&[GLES_2], || {
        let mut window = offscreen(WindowOptions::default());
        let mut player = Player::new(puzzle_launch(Style::Jigsaw, 12, 8, true), SIZE, gradient);
        let at = player.pieces()[95].rect.centre();
        player.pointer(MOUSE, Phase::Press, at);
        assert_eq!(window.paint(&mut player.app), [Rect::of_size(SIZE)]);
        assert_eq!(window.paint(&mut player.app), []);
        player.pointer(MOUSE, Phase::Move, at + xy(4.0, 0.0));
        let area: f32 = window.paint(&mut player.app).into_iter().map(Rect::area).sum();
        assert!(0.0 < area && area < Rect::of_size(SIZE).area() / 50.0, "{area}");
    });
}

#[test]
fn no_table_shows_between_joined_pieces_or_placed_tiles_at_any_zoom() {
    in_own_process(ALL, || {
        let mut window = offscreen(WindowOptions::default());
        for (style, across, down) in
            [(Style::Tiles, 7, 3), (Style::Jigsaw, 4, 3), (Style::Jigsaw, 36, 24)]
        {
            let mut launch = puzzle_launch(style, across, down, true);
            launch.settings.table_colour = TableColour::Blue;
            let mut player = Player::new(launch, SIZE, red);
            (1..across * down).for_each(|_| player.send(Input::Key(Key::Char('h'))));
            player.send(Input::Key(Key::Char('0')));
            for _ in 0..9 {
                player.wait(2000);
                window.paint(&mut player.app);
                while window.atlas.delays() > 0 {
                    window.paint(&mut player.app);
                }
                let (board, pixels) = (player.board(), picture(&mut window, &mut player));
                let joined = Rect::at(board.min, xy(board.width(), board.height() * 0.55))
                    .grown(-2.0)
                    // Check only the area that the toolbar and the minimap do not cover.
                    .clipped(Rect::new(160.0, 0.0, 480.0, 300.0));
                let inside: Vec<_> = pixels
                    .enumerate_pixels()
                    .filter(|&(x, y, _)| joined.contains(xy(x as f32, y as f32)))
                    .collect();
                // The picture is red and the table is blue. Bevels and seams only lighten or darken
                // the red, so a pixel that is bluish or has little red is a gap.
                let gaps = inside
                    .iter()
                    .filter(|(.., pixel)| pixel[2] > pixel[1].saturating_add(3) || pixel[0] < 50)
                    .count();
                assert!(
                    inside.len() > 2000 && gaps == 0,
                    "{style:?} {across}x{down} at {board:?}: {gaps} of {}",
                    inside.len()
                );
                player.send(Input::Wheel { at: joined.centre(), steps: 1.7 });
            }
        }
    });
}

#[test]
fn a_whole_puzzle_shows_its_pictures_own_colours_the_right_way_up() {
    in_own_process(ALL, || {
        let mut player = Player::new(puzzle_launch(Style::Tiles, 3, 2, false), SIZE, gradient);
        let (pixels, board) = (
            picture(&mut offscreen(WindowOptions::default()), &mut player),
            player.board().grown(-1.0),
        );
        for (corner, expected) in board.corners().into_iter().zip([
            [0, 0, 90],
            [254, 0, 90],
            [254, 252, 90],
            [0, 252, 90],
        ]) {
            let pixel = pixels[(corner.x as u32, corner.y as u32)];
            assert!(
                (0..3).all(|channel| pixel[channel].abs_diff(expected[channel]) <= 3)
                    && pixel[3] == 255,
                "{pixel:?}"
            );
        }
    });
}

#[test]
fn a_turned_screen_and_a_small_texture_limit_draw_the_same_picture() {
    in_own_process(ALL, || {
        let draw = |options: WindowOptions| {
            let launch =
                Launch { turns: options.turns, ..puzzle_launch(Style::Jigsaw, 6, 4, true) };
            picture(&mut offscreen(options), &mut Player::new(launch, SIZE, gradient))
        };
        let upright = draw(WindowOptions::default());
        for (turns, expected) in
            (1..).zip([rotate90(&upright), rotate180(&upright), rotate270(&upright)])
        {
            let turned = draw(WindowOptions {
                turns,
                size: Some(expected.dimensions().into()),
                ..WindowOptions::default()
            });
            assert!(alike(&turned, &expected), "{turns} turns");
        }
        assert!(alike(
            &draw(WindowOptions { max_texture_size: Some(512), ..WindowOptions::default() }),
            &upright
        ));
    });
}

#[test]
fn plain_code_draws_what_the_shaders_do() {
    in_own_process(&[&[]], || {
        let mut stretched = Vec::new();
        let [by_code, by_shaders] = [RendererKind::Auto, RendererKind::Gl].map(|renderer| {
            let mut window = offscreen(WindowOptions { renderer, ..Default::default() });
            assert_eq!(window.renderer.draws_in_memory(), renderer == RendererKind::Auto);
            let mut frames = Vec::new();
            stretched.clear();
            play(|player| {
                stretched.push(is_stretched(&player.app.frame(&mut window.atlas)));
                frames.push(picture(&mut window, player));
            });
            // Also draw rotated pieces, and then a dragged piece at a very high zoom.
            let mut launch = puzzle_launch(Style::Jigsaw, 4, 3, true);
            launch.settings.puzzle_mut().rotation = true;
            let mut player = Player::new(launch, SIZE, checks);
            frames.push(picture(&mut window, &mut player));
            player.send(Input::Wheel { at: player.pieces()[11].rect.centre(), steps: 9.0 });
            player.pointer(MOUSE, Phase::Press, player.pieces()[11].rect.centre());
            player.pointer(MOUSE, Phase::Move, SIZE / 2.0);
            player.wait(200);
            frames.push(picture(&mut window, &mut player));
            frames
        });
        for (number, (by_code, by_shaders)) in by_code.iter().zip(&by_shaders).enumerate() {
            if stretched.get(number) == Some(&true) {
                assert!(alike_when_stretched(by_code, by_shaders), "frame {number}");
                continue;
            }
            // Allow small differences, because llvmpipe rounds each sample of the distance field to
            // 8 bits, which shows at the edges of pieces.
            let (rough, wrong) = (unlike(by_code, by_shaders, 6), unlike(by_code, by_shaders, 18));
            assert!(rough < 640 * 480 / 100 && wrong <= 1, "frame {number}: {rough}, {wrong}");
            assert_eq!(unlike(by_code, by_shaders, 24), 0, "frame {number}");
        }
    });
}

/// Checks the shortcuts for opaque sprites against the same scene with those sprites unmarked.
#[test]
fn skipping_what_an_opaque_sprite_hides_changes_no_pixel() {
    in_own_process(&[&[], GLES_2], || {
        let mut window = offscreen(WindowOptions::default());
        let art = || checks(&Source::BuiltIn("any")).levels.remove(0);
        let opaque = window.atlas.picture(1, [400, 300], art).unwrap();
        let whole = Rect::of_size(SIZE);
        for (rect, tint, clip) in [
            (Rect::new(20.0, 30.0, 500.0, 400.0), Colour::WHITE, whole),
            (Rect::new(20.6, 30.7, 499.7, 399.7), Colour::WHITE, whole),
            (whole, Colour::hex(0x804020), Rect::new(50.6, 0.0, 500.0, 400.4)),
            (whole, Colour::WHITE.faded(0.5), whole),
        ] {
            let [quick, plain] = [true, false].map(|is_opaque| {
                let source = Region { is_opaque, ..opaque };
                let below = Sprite { turns: 2, ..Sprite::new(whole, source, Colour::WHITE) };
                let above = Sprite::new(rect, source, tint);
                let items = vec![(Item::Sprite(below), whole), (Item::Sprite(above), clip)];
                window.renderer.overwrite(&RgbaImage::from_pixel(640, 480, POISON));
                window.renderer.invalidate();
                let list = DrawList { items, ..DrawList::new(SIZE) };
                window.renderer.draw(&list, &mut window.atlas, || BackBuffer::Aged(0));
                window.renderer.read_back(SIZE)
            });
            assert_eq!(unlike(&quick, &plain, 6), 0, "{rect:?}");
        }
    });
}

/// Simulates a GPU that is short of memory by setting an rlimit. That works because a software
/// renderer keeps its textures in the process's own memory.
#[test]
fn when_the_gpu_has_no_room_for_a_page_the_picture_shows_with_less_detail() {
    use rustix::process::{Resource, Rlimit, setrlimit};

    fn large(_: &Source) -> Picture {
        Picture::new([2040, 1530], RgbaImage::from_pixel(2040, 1530, Rgba([220, 0, 0, 255])))
            .unwrap()
    }
    let unpooled = ("MALLOC_MMAP_THRESHOLD_", "131072");
    in_own_process(&[&[unpooled], &[unpooled, GLES_2[0]]], || {
        let size = xy(1920.0, 1440.0);
        let mut window =
            offscreen(WindowOptions { size: Some([1920, 1440]), ..Default::default() });
        let launch = || puzzle_launch(Style::Jigsaw, 3, 2, false);
        let expected = picture(&mut window, &mut Player::new(launch(), size, red));
        let mut player = Player::new(launch(), size, large);

        // Leave room to upload the picture, but not for the 12 MiB atlas page that it needs.
        let status = std::fs::read_to_string("/proc/self/status").unwrap();
        let used = status.split("VmData:").nth(1).unwrap().split_whitespace().next().unwrap();
        let limit = |current| setrlimit(Resource::Data, Rlimit { current, maximum: None }).unwrap();
        limit(Some(used.parse::<u64>().unwrap() * 1024 + (20 << 20)));
        window.paint(&mut player.app);
        limit(None);

        let (found, middle) = (window.renderer.read_back(size), player.board().centre());
        let middle = (middle.x as u32, middle.y as u32);
        assert_eq!(found[middle], expected[middle]);
        assert!(window.atlas.room() < Atlas::new(4096).room());
    });
}
