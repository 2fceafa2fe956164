//! The bookcase itself: its plan, its carved frame and the papered inside of each compartment.

use super::super::super::kit::*;
use super::books::fleuron;
use super::lettering::write;
use super::materials::*;
use tiny_skia::{Path, Rect};

/// The vanishing point.
pub const EYE: Spot = (768., 300.);
const BOARD: f32 = 17.;
const POST: f32 = 36.;
const TOP: f32 = 34.;

/// Moves `spot` back into the case, by a share `depth` of its distance from the vanishing point.
pub fn recede(spot: Spot, depth: f32) -> Spot {
    (lerp(spot.0, EYE.0, depth), lerp(spot.1, EYE.1, depth))
}

pub fn outline(area: Rect) -> Path {
    rect(area.x(), area.y(), area.width(), area.height())
}

pub struct Case {
    pub cells: Vec<Rect>,
    pub niche: Rect,
    pub timber: Colour,
    pub paper: Colour,
}

impl Case {
    pub fn plan(b: &Brush) -> Case {
        let left = 504. + b.jitter(70.);
        let right = left + 528.;
        let bay = |from: f32, to: f32, heights: &[f32]| -> Vec<Rect> {
            let mut top = TOP;
            let cell = |&height: &f32| {
                top += height + BOARD;
                Rect::from_xywh(from, top - height - BOARD, to - from, height)
            };
            heights.iter().filter_map(cell).collect()
        };
        let mut cells = Vec::new();
        let tall = b.below(5);
        for (from, to, turn) in [(20., left - POST, tall), (right + POST, WIDTH - 20., tall + 2)] {
            let mut heights = [262., 148., 172., 152., 168.];
            heights.rotate_right(turn % 5);
            cells.extend(bay(from, to, &heights));
        }
        let (heights, niche) = b.pick(&[
            ([140., 410., 150., 160.], 1),
            ([150., 410., 160., 140.], 1),
            ([410., 140., 150., 160.], 0),
            ([160., 410., 140., 150.], 1),
        ]);
        let mut middle = bay(left, right, &heights);
        let niche = middle.remove(niche);
        cells.extend(middle);
        let paper = match b.season() {
            Season::Spring => 0x6c9468,
            Season::Summer => 0x2a7c7c,
            Season::Autumn => 0xa8502c,
            Season::Winter => 0x3c5890,
        };
        Case { cells, niche, paper, timber: b.pick(&[0x7a3818, 0x84421c, 0x6c2c18]) }
    }

    pub fn frame(&self, b: &mut Brush) {
        b.fill(&rect(0., 0., WIDTH, HEIGHT), self.timber);
        for cell in self.cells.iter().chain([&self.niche]) {
            let (x, y, width) = (cell.x(), cell.bottom(), cell.width());
            self.moulding(b, &rect(x, y, width, BOARD + 4.));
            for i in 0..(width / 9.) as usize {
                let root = (x + 2. + i as f32 * 9., y + 12.);
                b.fill(&leaf((root.0 + 1., root.1 + 1.), 10., 4., 0.9), SOOT.alpha(0.6));
                b.fill(&leaf(root, 10., 3.4, 0.9), self.timber.mix(GILT, 0.55));
            }
        }
        for x in [20. - POST, self.niche.left() - POST, self.niche.right(), WIDTH - 20.] {
            self.pilaster(b, x);
        }
        self.moulding(b, &rect(0., 0., WIDTH, TOP));
        for i in 0..64 {
            let x = i as f32 * 24. + 12.;
            b.fill(&oval((x - 1., 15.), 9.5, 12.), SOOT.alpha(0.6));
            b.model(&oval((x, 14.), 6.5, 9.), self.timber.mix(GILT, 0.3));
            b.fill(&leaf((x + 12., 4.), 23., 3., PI), GILT.alpha(0.8));
        }
        for (i, name) in ["MAPS", "SEEDS", "COINS", "SEALS"].into_iter().enumerate() {
            let x = self.niche.left() + 66. + i as f32 * 132.;
            b.fill(&rect(x - 66., 961., 132., 63.), SOOT);
            self.moulding(b, &rect(x - 63., 964., 126., 56.));
            b.line(&rect(x - 56., 970., 112., 44.), 1.2, GILT.alpha(0.6));
            brass(b, &rect(x - 27., 974., 54., 18.));
            b.fill(&rect(x - 24., 977., 48., 12.), IVORY);
            write(b, name, (x, 983.), (42., 7.), SOOT);
            b.glow((x - 4., 1007.), 13., SOOT, 0.9);
            brass(b, &oval((x, 1003.), 7., 7.));
        }
    }

    fn moulding(&self, b: &mut Brush, board: &Path) {
        wood(b, board, self.timber);
        let clear = GILT.alpha(0.);
        b.fade(board, &[0xffdca0.alpha(0.55), clear, clear, SOOT.alpha(0.15), SOOT.alpha(0.6)]);
    }

    fn pilaster(&self, b: &mut Brush, left: f32) {
        let post = rect(left, 0., POST, HEIGHT);
        wood(b, &post, self.timber);
        b.line(&post, 1.4, SOOT.alpha(0.6));
        for i in 0..4 {
            let flute = rect(left + 4.5 + i as f32 * 7.3, 0., 5., HEIGHT);
            across(b, &flute, &[GILT.alpha(0.55), SOOT.alpha(0.3), SOOT.alpha(0.75)]);
        }
        for y in [TOP, 350., 670., 986.] {
            b.soft(&rect(left, y + 4., POST, POST), 3., SOOT.alpha(0.7));
            self.moulding(b, &rect(left, y, POST, POST));
            b.dot((left + 18., y + 18.), 15., SOOT.alpha(0.6));
            brass(b, &rosette((left + 18., y + 18.), 13., 13., 8, 0.3));
            fleuron(b, (left + 18., y + 18.), 10., 8, 0x6a4010);
        }
    }

    /// Papers the back of `cell`, then paints its sides, floor and ceiling in perspective. The
    /// pattern is translucent, so that shadows already cast on the back show through it.
    pub fn lining(&self, b: &mut Brush, cell: Rect) {
        let (left, top, right, bottom) = (cell.left(), cell.top(), cell.right(), cell.bottom());
        for row in 0..(cell.height() / 19.) as usize + 2 {
            for column in 0..(cell.width() / 34.) as usize + 2 {
                let x = left + column as f32 * 34. + (row % 2) as f32 * 17.;
                let (radius, petals) = [(11., 8), (7., 4)][row % 2];
                fleuron(b, (x, top + row as f32 * 19.), radius, petals, GILT.alpha(0.2));
            }
        }
        let corners = [(left, top), (right, top), (right, bottom), (left, bottom)];
        for (side, shade) in [0.6, 0.55, 0., 0.2].into_iter().enumerate() {
            let (p, q) = (corners[side], corners[(side + 1) % 4]);
            let face = polygon([p, q, recede(q, 0.05), recede(p, 0.05)]);
            let tone = self.timber.mix(SOOT, shade);
            let middle = ((p.0 + q.0) / 2., (p.1 + q.1) / 2.);
            let back = recede(middle, 0.05);
            let far = if side % 2 == 0 { (middle.0, back.1) } else { (back.0, middle.1) };
            b.blend(&face, middle, far, &[tone.mix(GILT, 0.12), tone.mix(SOOT, 0.55)]);
        }
    }
}
