//! The silhouettes that the Figures cut uses as piece shapes.

use super::polygon::{Position, at, sides};

/// How many straight lines approximate each curve.
const STEPS: u32 = 6;

/// Each drawing is a clockwise ring of `x,y` points, about 100 units across. A point marked `!` is
/// a sharp corner, and any other is the control point of a quadratic curve. Do not change the
/// numbers: saved puzzles depend on every one.
pub const DRAWINGS: [&str; 14] = [
    // Fish
    "0,52! 14,30 34,24! 44,10 62,12! 56,28! 68,36 76,42! 86,30 100,24! 93,51 100,78! 86,72 \
     76,61! 66,70 54,73! 56,88! 42,86 34,76! 14,72",
    // Duck
    "0,32! 14,24! 16,6 40,4 48,24 38,44! 58,44 80,48 100,30! 100,68 80,92 30,92 10,76 12,56 \
     22,44! 16,40! 6,40",
    // Cat
    "16,0! 30,11! 42,11! 56,0! 58,22 56,34 52,39! 70,52 74,76 72,86! 84,82 80,62 82,46 96,46 \
     96,66 100,86 82,100 66,100! 20,100! 18,92 25,88! 18,62 22,40! 12,30 13,16",
    // Rabbit
    "26,32! 20,12 26,0 38,6 39,26! 46,8 58,2 62,14 46,40! 52,48 76,48 86,72! 98,68 102,86 \
     86,90! 82,100 60,100! 20,100! 18,91 29,87! 22,76 24,63! 6,62 2,50 14,36",
    // Key
    "0,36 12,18 38,18 50,40! 100,40! 100,80! 87,80! 87,60! 77,60! 77,75! 64,75! 64,60! 50,60! \
     38,82 12,82 0,64",
    // Oak leaf
    "44,100! 45,84! 26,84 14,68 22,62 34,66! 14,54 10,36 22,36 34,44! 24,26 26,14 36,18 40,22! \
     42,0 58,0 60,22! 64,18 74,14 76,26 66,44! 78,36 90,36 86,54 66,66! 78,62 86,68 74,84 \
     55,84! 56,100!",
    // Butterfly
    "43,34! 43,18 57,18 57,34! 72,10 100,6 100,40 78,54! 94,66 88,92 66,92 57,70! 56,86 44,86 \
     43,70! 34,92 12,92 6,66 22,54! 0,40 0,6 28,10",
    // Heart
    "50,26! 60,6 90,6 102,34 84,66 50,94! 16,66 -2,34 10,6 40,6",
    // Star
    "50,2! 64,34! 99,38! 73,61! 80,96! 50,78! 20,96! 27,61! 1,38! 36,34!",
    // Boat
    "48,0! 78,24 90,62! 56,62! 56,72! 100,72! 92,92 80,98! 20,98! 8,92 0,72! 42,72! 42,62! \
     12,62! 30,36",
    // Toadstool
    "2,54! 4,20 32,2 68,2 96,20 98,54! 80,60 63,58! 64,76 74,98 50,100 26,98 36,76 37,58! 20,60",
    // Teapot
    "0,32! 13,30! 17,48 26,52! 28,38 38,32! 42,26 48,25! 44,12 62,12 58,25! 64,26 68,32! 73,34 \
     76,39! 90,26 106,38 106,60 96,70! 89,62! 95,54 95,42 88,42 80,49! 85,66 80,82 70,88! \
     36,88! 28,84 24,74! 6,68 6,44",
    // Elephant
    "0,74! 0,36 8,14 32,10 44,20! 66,12 94,22 100,50 95,66 96,90! 77,90! 75,68! 64,70 54,68! \
     53,90! 34,90! 33,58! 24,56 17,50! 13,60 14,76!",
    // Fir
    "50,0! 60,16 74,28! 63,30! 72,44 85,54! 71,56! 82,72 96,83! 59,84! 59,100! 41,100! 41,84! \
     4,83! 18,72 29,56! 15,54! 28,44 37,30! 26,28! 40,16",
];

pub fn outline(drawing: &str) -> Vec<Position> {
    let point = |word: &str| {
        let (x, y) = word.trim_end_matches('!').split_once(',')?;
        Some((at(x.parse().ok()?, y.parse().ok()?), word.ends_with('!')))
    };
    let points: Vec<(Position, bool)> = drawing.split_whitespace().filter_map(point).collect();
    let pairs: Vec<_> = sides(&points).collect();
    let mut outline = Vec::new();
    for ((before, (point, is_sharp)), (_, after)) in sides(&pairs) {
        if is_sharp {
            outline.push(point);
            continue;
        }
        let [start, end] = [before, after]
            .map(|(other, is_sharp)| if is_sharp { other } else { (other + point) * 0.5 });
        // If the curve starts at a sharp corner, that point is already in the outline.
        for step in u32::from(before.1)..STEPS {
            let t = f64::from(step) / f64::from(STEPS);
            let u = 1.0 - t;
            outline.push(start * (u * u) + point * (2.0 * u * t) + end * (t * t));
        }
    }
    outline
}
