//! Decides what stands on each shelf, and paints it there with its shadow.

use super::super::super::kit::*;
use super::books::{Book, TITLES};
use super::case::{Case, EYE, outline};
use super::materials::*;
use super::{china, instruments, keepsakes, nature};
use tiny_skia::Rect;

/// Paints an object about 100 units high, standing at the origin.
type Painter = fn(&mut Brush);

/// Each curio's painter and width.
const CURIOS: [(Painter, f32); 18] = [
    (instruments::clock, 76.),
    (china::jar, 62.),
    (nature::butterflies, 82.),
    (china::plate, 94.),
    (nature::bouquet, 78.),
    (instruments::hourglass, 50.),
    (nature::nautilus, 100.),
    (china::teapot, 122.),
    (nature::landscape, 112.),
    (china::bottles, 72.),
    (instruments::armillary, 72.),
    (china::fruit, 98.),
    (keepsakes::fan, 140.),
    (keepsakes::microscope, 60.),
    (keepsakes::chessmen, 78.),
    (keepsakes::amethyst, 74.),
    (keepsakes::inkwell, 58.),
    (keepsakes::violin, 46.),
];

struct Placed {
    paint: Painter,
    foot: Spot,
    scale: f32,
    seed: u64,
}

pub struct Shelf {
    cell: Rect,
    books: Vec<Book>,
    curios: Vec<Placed>,
    has_lamp: bool,
    has_plant: bool,
}

pub fn arrange(b: &Brush, case: &Case) -> Vec<Shelf> {
    let mut deck: Vec<(Painter, f32)> = Vec::new();
    // The first five curios are shuffled in near the top of the deck, so that they always appear.
    for (i, curio) in CURIOS.into_iter().enumerate().rev() {
        deck.insert(b.below(if i < 5 { 8 } else { deck.len() + 1 }), curio);
    }
    let mut deck = deck.into_iter().cycle();
    let mut lamp_next = b.chance(0.5);
    let low = |from: usize| {
        (from..from + 5).filter(|&i| case.cells[i].height() < 200.).collect::<Vec<_>>()
    };
    let plants = [low(0)[b.below(2)], low(5)[b.below(3)]];
    let titles: Vec<&str> = TITLES.split(',').collect();
    let mut title = b.below(titles.len());
    let mut shelves = Vec::new();
    for (i, &cell) in case.cells.iter().enumerate() {
        let tall = cell.height() > 200.;
        let (has_lamp, has_plant) = (tall && lamp_next, plants.contains(&i));
        let mut shelf = Shelf { cell, books: Vec::new(), curios: Vec::new(), has_lamp, has_plant };
        let mut chosen: Vec<(Painter, f32)> = Vec::new();
        if tall {
            chosen.push((if has_lamp { instruments::lamp } else { instruments::globe }, 78.));
            lamp_next = !lamp_next;
        } else {
            chosen.extend(deck.by_ref().take(if cell.width() > 460. && !has_plant {
                2
            } else {
                1
            }));
        }
        shelf.stock(b, &chosen, i % 2 == 0);
        for book in &mut shelf.books {
            title += usize::from(book.volume == 0);
            book.title = titles[title % titles.len()];
        }
        // Books nearer the vanishing point hide the covers of those further out, so they are sorted
        // to be painted last.
        shelf.books.sort_by(|p, q| (q.foot.0 - EYE.0).abs().total_cmp(&(p.foot.0 - EYE.0).abs()));
        shelves.push(shelf);
    }
    shelves
}

impl Shelf {
    /// Fills the shelf with the `chosen` curios and runs of books between them. `early` puts the
    /// first curio near the left end.
    fn stock(&mut self, b: &Brush, chosen: &[(Painter, f32)], early: bool) {
        let (floor, room) = (self.cell.bottom() - 1., self.cell.height());
        let (mut x, mut end) = (self.cell.left() + 1., self.cell.right() - 1.);
        if self.has_plant {
            let foot = (self.plant_x(), floor);
            self.curios.push(Placed { paint: china::planter, foot, scale: 1.2, seed: 7 });
            (x, end) = if x < EYE.0 { (x + 84., end) } else { (x, end - 84.) };
        }
        let sized: Vec<(Painter, f32, f32)> = chosen
            .iter()
            .map(|&(paint, width)| {
                let limit = if room > 200. { 2.4 } else { (138. / width).min(b.range(1.1, 1.6)) };
                (paint, width, limit.min(room / 108.))
            })
            .collect();
        let mut spare = end - x - sized.iter().map(|(_, width, scale)| width * scale).sum::<f32>();
        for (i, (paint, width, scale)) in sized.into_iter().enumerate() {
            let share = if early && i == 0 { b.range(0.15, 0.35) } else { b.range(0.5, 0.75) };
            let reached = self.run(b, x, x + spare * share);
            spare -= reached - x;
            let (width, plinth) = (width * scale, room - 106. * scale - 4.);
            let top = self.pile(b, reached, width, plinth);
            let seed = b.below(1 << 20) as u64;
            self.curios.push(Placed { paint, foot: (reached + width / 2., top), scale, seed });
            x = reached + width;
        }
        if end - x > 145. && !self.has_plant && room < 200. {
            let top = self.pile(b, x + 2., 112., room - 62.);
            let paint = if early { china::teacup } else { nature::scallop };
            self.curios.push(Placed { paint, foot: (x + 58., top), scale: 0.52, seed: x as u64 });
            x += 116.;
        }
        self.run(b, x, end);
    }

    /// Stands books between `x` and `end`, and returns where the last one ends.
    fn run(&mut self, b: &Brush, mut x: f32, end: f32) -> f32 {
        let (floor, room) = (self.cell.bottom() - 1., self.cell.height());
        let mut support = 0.;
        while end - x > 8. {
            let width = (b.range(11., 24.) * (room / 155.).sqrt()).min(end - x);
            let mut book = Book::any(b, (x, floor), width, room * b.range(0.68, 0.94));
            let mut count = 1;
            if width > 17. && b.chance(0.36) {
                (book, count) = (book.in_set(), 2 + b.below(3));
            } else if support > 0. && end - x > width + book.height * 0.18 && b.chance(0.3) {
                book.angle = -b.range(0.1, 0.18);
                x -= book.height.min(support) * book.angle.sin();
            }
            for volume in 0..count {
                if volume == 0 || x + width <= end {
                    (book.foot, book.volume) = ((x, floor), volume);
                    self.books.push(book);
                    x += width;
                }
            }
            support = if book.angle == 0. { book.height } else { 0. };
        }
        x
    }

    /// Lays books flat, up to `height` above the shelf, and returns the y of the top of the pile.
    fn pile(&mut self, b: &Brush, left: f32, width: f32, height: f32) -> f32 {
        let floor = self.cell.bottom() - 1.;
        let mut y = floor;
        while height - (floor - y) > 11. {
            let thickness = b.range(12., 21.).min(height - (floor - y));
            let length = width * b.range(0.86, 1.);
            let foot = (left + b.range(length, width), y);
            let mut book = Book::any(b, foot, thickness, length);
            book.angle = -PI / 2.;
            self.books.push(book);
            y -= thickness;
        }
        y - (y - EYE.1).max(0.) * 0.008
    }

    fn plant_x(&self) -> f32 {
        if self.cell.left() < EYE.0 { self.cell.left() + 42. } else { self.cell.right() - 42. }
    }

    fn paint_curios(&self, b: &mut Brush) {
        for curio in &self.curios {
            b.layer(curio.seed, |b| b.at(curio.foot, curio.scale, 0., curio.paint));
        }
    }

    pub fn paint(&self, b: &mut Brush, case: &Case) {
        let (cell, opening) = (self.cell, outline(self.cell));
        b.inside(&opening, |b| {
            b.fill(&opening, case.paper);
            b.hazy(case.paper.mix(SOOT, 0.62), 1., |b| {
                b.at((-13., 6.), 1., 0., |b| {
                    self.paint_curios(b);
                    self.books.iter().for_each(|book| book.silhouette(b));
                });
            });
            case.lining(b, cell);
            b.fade(&opening, &[0.8, 0.4, 0.15, 0.2].map(|share| SOOT.alpha(share)));
            if self.has_lamp {
                b.glow((self.curios[0].foot.0, cell.top() + 135.), 170., 0xffb030, 0.85);
            }
            self.books.iter().for_each(|book| book.body(b));
            self.books.iter().for_each(|book| book.spine(b));
            for curio in &self.curios {
                let contact = oval((curio.foot.0 - 4., curio.foot.1), 27. * curio.scale, 3.);
                b.soft(&contact, 3., SOOT.alpha(0.65));
            }
            self.paint_curios(b);
            let eave = rect(cell.x(), cell.y(), cell.width(), 34.);
            b.fade(&eave, &[0.55, 0.18, 0.].map(|share| SOOT.alpha(share)));
        });
    }

    /// Paints the ivy and the lamp, which stay bright in front of the shaded case.
    pub fn overhang(&self, b: &mut Brush) {
        let cell = self.cell;
        if self.has_lamp {
            let strength = if b.light() == Light::Dusk { 0.3 } else { 0.13 };
            b.glow((self.curios[0].foot.0, cell.top() + 130.), 300., 0xffa020, strength);
            self.paint_curios(b);
        }
        if self.has_plant {
            b.at((self.plant_x(), cell.bottom() - 70.), 1., 0., nature::ivy);
        }
    }
}
