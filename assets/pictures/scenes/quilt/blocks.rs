//! Traditional blocks. Each is a square that reaches `HALF` from the origin.

use super::super::super::kit::*;
use super::applique;
use super::needle::{Fabric, Quilt};

pub const HALF: f32 = 75.;
pub const COUNT: usize = PIECED.len() + OTHERS.len();

/// A block's four fabrics: a dark shade, a contrasting one, a bright one and the background.
pub type Choice = [Fabric; 4];

/// Straight-seamed blocks, as a grid size and a list of patches. A patch is a fabric letter and then
/// its corners, as hexadecimal x and y digits. `a` to `d` are from the `Choice`, `g` is green and `s`
/// is any scrap. A small letter repeats the patch at every quarter turn, and a capital does not.
const PIECED: [(u32, &str); 15] = [
    (6, "a203122 a404231 c223142 B22424424 c00101101"), // Ohio star
    (8, "a204222 a606242 c22626626 B42644624 c00202202"), // sawtooth star
    (6, "a202202 b21414222 c20404121 C22424424"),       // churn dash
    (4, "a002220 b204031 c203122"),                     // double pinwheel
    (4, "a011021 b021122"),                             // Dutchman's puzzle
    (7, "a11313313 b102111 b203121 b011211 b021312 c00101101 C33434434"), // bear's paw
    (6, "s203122332402 s20312202"),                     // card trick
    (6, "A00202202 B204222 B406242 B022422 B042624 A22424424 B42626444 B24444626 G44546566"), // maple leaf
    (
        12,
        "B3191c555 A65b5bb6b A15656b1b A315515 D27474b2b D77878979 D97a7a999 A40505141 A80909181 G0bcbcc0c",
    ), // schoolhouse
    (12, "C606717 A71b777 B18b89a3a A0acacc0c C0c2a4c C4c6a8c C8caacc B708171"), // sailing boat
    (12, "A59797c5c G64b919 G62a626 G609333 B1bbbbc1c"),                         // pine tree
    (6, "a00101101 a11212212 b20404121 c21414222 a22323323"),                    // chain and bars
    (8, "a004004 b204222 b606242 C22626626 D42644624 A33535535"),                // crossed points
    (8, "s00404404 d11313313 s21322312"),                                        // framed squares
    (6, "a202231 b403142 c00202202 a102112 A22424424 D32433423"),                // weathervane
];

const OTHERS: [fn(&mut Quilt, Choice); 16] = [
    log_cabin,
    dresden_plate,
    flower_garden,
    fan,
    compass,
    lone_star,
    orange_peel,
    trip_around_the_world,
    square_in_square,
    drunkards_path,
    applique::tulips,
    applique::wreath,
    applique::butterfly,
    applique::hearts,
    applique::songbird,
    applique::oak_leaves,
];

/// Sews block `number`. `hue` rises from one block to the next, which spreads the colours and the
/// dark backgrounds evenly.
pub fn block(q: &mut Quilt, number: usize, hue: usize) {
    let other = hue + q.pick(&[1, 3, 5]);
    let mut choice = [q.deep(hue), q.deep(other), q.bright(hue + 2), q.pale()];
    if number < PIECED.len() {
        choice[q.below(2)] = q.bold(hue + 4);
    }
    if (hue + q.theme) % 4 == 2 {
        choice = [q.bright(hue), q.bright(other), q.bright(hue + 2), q.dark()];
    }
    q.patch(&square(HALF), choice[3]);
    q.crosshatch(HALF, HALF, 25.);
    match PIECED.get(number) {
        Some(&(grid, patches)) => pieced(q, grid, patches, choice),
        None => OTHERS[number - PIECED.len()](q, choice),
    }
}

fn square(half: f32) -> tiny_skia::Path {
    rect(-half, -half, 2. * half, 2. * half)
}

fn pieced(q: &mut Quilt, grid: u32, patches: &str, choice: Choice) {
    for patch in patches.split_whitespace() {
        let letter = patch.as_bytes()[0];
        let place = |digit: char| Some((2. * digit.to_digit(16)? as f32 / grid as f32 - 1.) * HALF);
        let numbers: Vec<f32> = patch.chars().skip(1).filter_map(place).collect();
        let shape = polygon(numbers.chunks_exact(2).map(|pair| (pair[0], pair[1])));
        q.around(if letter.is_ascii_uppercase() { 1 } else { 4 }, |q, _| {
            let fabric = match letter.to_ascii_lowercase() {
                b'g' => q.green(),
                b's' => q.scrap(),
                letter => choice[usize::from(letter - b'a')],
            };
            q.piece(&shape, fabric);
        });
    }
}

fn log_cabin(q: &mut Quilt, [hearth, ..]: Choice) {
    let hue = q.below(6);
    for round in 0..5 {
        let reach = HALF - round as f32 * 12.5;
        q.around(4, |q, side| {
            let fabric = if side < 2 {
                q.deep(hue + round % 2)
            } else if round % 2 == 0 {
                q.pale()
            } else {
                q.bright(2)
            };
            q.patch(&rect(-reach, -reach, 2. * reach - 12.5, 12.5), fabric);
        });
    }
    q.piece(&square(12.5), hearth);
}

fn dresden_plate(q: &mut Quilt, [deep, _, bright, _]: Choice) {
    q.around(16, |q, _| q.applique(&svg("M0 0 L-11.5 -58 Q0 -82 11.5 -58 Z"), q.scrap()));
    q.applique(&oval((0., 0.), 21., 21.), deep);
    q.applique(&oval((0., 0.), 11., 11.), bright);
}

fn flower_garden(q: &mut Quilt, [deep, other, bright, _]: Choice) {
    let hexagon = |centre| polygon((0..6).map(|i| polar(centre, 16.5, (i as f32 + 0.5) * PI / 3.)));
    q.around(6, |q, _| {
        q.piece(&hexagon((0., -28.6)), bright);
        q.piece(&hexagon((0., -57.2)), deep);
        q.piece(&hexagon((24.75, -42.9)), deep);
    });
    q.piece(&hexagon((0., 0.)), other);
}

/// A slice of a circle about `centre`, between two angles.
fn sector(centre: Spot, radius: f32, from: f32, to: f32) -> tiny_skia::Path {
    polygon((0..=12).map(|i| polar(centre, radius, lerp(from, to, i as f32 / 12.))).chain([centre]))
}

pub fn fan(q: &mut Quilt, [deep, other, ..]: Choice) {
    let pivot = (-HALF, HALF);
    q.applique(&sector(pivot, 144., 0., PI / 2.), other);
    for i in 0..7 {
        let (from, to) = (i as f32 * PI / 14., (i + 1) as f32 * PI / 14.);
        let blade = [
            pivot,
            polar(pivot, 120., from),
            polar(pivot, 140., (from + to) / 2.),
            polar(pivot, 120., to),
        ];
        q.piece(&polygon(blade), q.bright(i));
    }
    q.applique(&sector(pivot, 46., 0., PI / 2.), deep);
    q.stitch(&sector(pivot, 30., 0., PI / 2.));
}

fn compass(q: &mut Quilt, [deep, other, bright, ground]: Choice) {
    q.applique(&oval((0., 0.), 71., 71.), bright);
    q.patch(&oval((0., 0.), 60., 60.), ground);
    for (count, turn, width, fabric) in
        [(8, PI / 8., 8., deep), (4, PI / 4., 13., other), (4, 0., 16., deep)]
    {
        q.at((0., 0.), 1., turn, |q| {
            q.around(count, |q, _| {
                q.patch(&polygon([(0., 0.), (-width, -18.), (0., -54. - width)]), fabric);
                q.patch(
                    &polygon([(0., 0.), (width, -18.), (0., -54. - width)]),
                    if count == 8 { fabric } else { bright },
                );
            });
        });
    }
    q.applique(&oval((0., 0.), 11., 11.), other);
}

fn lone_star(q: &mut Quilt, [deep, other, bright, _]: Choice) {
    let rings = [bright, deep, q.bright(3), other, deep];
    let at = |left: usize, right: usize| {
        polar(polar((0., 0.), 13.4 * left as f32, -PI / 8.), 13.4 * right as f32, PI / 8.)
    };
    q.around(8, |q, _| {
        for (i, j) in (0..9).map(|cell| (cell % 3, cell / 3)) {
            q.patch(
                &polygon([at(i, j), at(i + 1, j), at(i + 1, j + 1), at(i, j + 1)]),
                rings[i + j],
            );
        }
    });
}

fn orange_peel(q: &mut Quilt, [deep, other, bright, _]: Choice) {
    q.around(4, |q, _| {
        q.at((37.5, 37.5), 1., 0., |q| {
            q.around(4, |q, i| {
                q.applique(&leaf((0., 0.), 52., 22., PI / 4.), [deep, other][i % 2])
            });
            q.applique(&oval((0., 0.), 6., 6.), bright);
        });
    });
}

fn trip_around_the_world(q: &mut Quilt, [deep, other, bright, ground]: Choice) {
    let (rings, side) = ([bright, deep, ground, other, q.scrap()], HALF / 4.5);
    for (x, y) in (0..81).map(|i: i32| (i % 9 - 4, i / 9 - 4)) {
        let cell = rect((x as f32 - 0.5) * side, (y as f32 - 0.5) * side, side, side);
        q.patch(&cell, rings[(x.abs() + y.abs()) as usize % 5]);
    }
}

fn square_in_square(q: &mut Quilt, [deep, other, bright, ground]: Choice) {
    for (i, fabric) in [deep, ground, other, bright, deep].into_iter().enumerate() {
        q.at((0., 0.), 0.5_f32.sqrt().powi(i as i32), i as f32 * PI / 4., |q| {
            q.around(4, |q, _| q.piece(&polygon([(0., -HALF), (HALF, -HALF), (HALF, 0.)]), fabric));
        });
    }
    q.patch(&polygon([(0., -18.7), (18.7, 0.), (0., 18.7), (-18.7, 0.)]), bright);
}

fn drunkards_path(q: &mut Quilt, [deep, other, bright, ground]: Choice) {
    let units = [
        (-1., -1., 3., deep, ground),
        (1., -1., 2., ground, other),
        (-1., 1., 0., ground, other),
        (1., 1., 1., deep, bright),
    ];
    q.around(4, |q, _| {
        for (x, y, turns, outer, inner) in units {
            q.at((18.75 * x - 37.5, 18.75 * y - 37.5), 1., (turns + 2.) * PI / 2., |q| {
                q.patch(&square(18.75), outer);
                q.patch(&sector((-18.75, 18.75), 27., 0., PI / 2.), inner);
            });
        }
    });
}
