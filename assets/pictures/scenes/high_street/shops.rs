//! Shop fronts: joinery, signs, awnings and window displays.

use super::super::super::kit::*;
use super::view::*;
use super::{furniture, goods, lettering::write};

struct Trade {
    sign: &'static str,
    slogan: &'static str,
    paint: Colour,
    ware: fn(&mut Brush),
}

const fn trade(
    sign: &'static str,
    slogan: &'static str,
    paint: Colour,
    ware: fn(&mut Brush),
) -> Trade {
    Trade { sign, slogan, paint, ware }
}

const TRADES: [Trade; 9] = [
    trade("GREENGROCER", "FRESH DAILY", 0x1f6044, goods::fruit),
    trade("BAKERY", "BREAD & CAKES", 0x8c2834, goods::baking),
    trade("TOY SHOP", "GAMES & MODELS", 0x24508c, goods::toy),
    trade("SWEETS", "TOFFEE & FUDGE", 0xb8486c, goods::jar),
    trade("TEA ROOMS", "LIGHT LUNCHES", 0x247880, goods::china),
    trade("IRONMONGER", "POTS & PANS", 0x9c4424, goods::hardware),
    trade("FLORIST", "CUT FLOWERS", 0x4c7838, goods::vase),
    trade("MILLINER", "LATEST STYLES", 0x5c3870, goods::hat),
    trade("BOOKSHOP", "NEW & OLD", 0x28345c, goods::books),
];

/// Paints a shop 430 wide and 400 high. Consecutive values of `number` give different trades.
pub fn shop(b: &mut Brush, face: Face, number: usize) {
    let trade = &TRADES[number % TRADES.len()];
    let paint = b.vary(trade.paint, 0.1);
    face.panel(b, [0., 0., 430., 400.], paint);
    let (window_x, door_x) = b.pick(&[(28., 322.), (122., 28.)]);
    display(b, face.moved(window_x, 58.), trade);
    door(b, face.moved(door_x, 0.), paint);
    for i in 0..4 {
        let area = [window_x + 5. + i as f32 * 70., 12., 60., 32.];
        face.panel(b, area, paint.dark(0.3));
        face.frame(b, area, 2., paint.light(0.35));
    }
    face.ledge(b, [window_x - 3., 52., 286., 7.], 7., paint.light(0.2));
    let (board, letters) = b.pick(&[(paint.dark(0.2), GILT), (paint, IVORY), (IVORY, paint)]);
    for x in [408., 2.] {
        face.ledge(b, [x, 0., 20., 320.], 8., paint);
        face.out(8.).frame(b, [x + 6., 60., 8., 235.], 1.5, GILT);
    }
    face.ledge(b, [2., 316., 426., 70.], 10., board);
    face.out(10.).frame(b, [26., 323., 378., 54.], 1.8, letters);
    write(b, face.out(10.), trade.sign, [38., 333., 354., 34.], letters);
    for x in [408., 2.] {
        face.ledge(b, [x, 304., 20., 84.], 18., paint.light(0.12));
        face.out(18.)
            .stamp(b, (x + 10., 352.), |b| b.fill(&rosette((0., 0.), 7., 14., 8, 0.3), GILT));
    }
    face.ledge(b, [0., 386., 430., 12.], 22., paint.light(0.1));
    if number % 3 != 2 {
        awning(b, face, trade);
    } else {
        write(b, face, trade.slogan, [window_x + 14., 278., 252., 17.], IVORY);
        stand(b, face.out(45.).point((door_x + 40., 245.)), 1., furniture::hanging_basket);
    }
    if matches!(trade.sign, "GREENGROCER" | "FLORIST" | "IRONMONGER" | "BOOKSHOP") {
        for (out, height) in [(34., 62.), (72., 32.)] {
            let stall = face.out(out - 34.).moved(window_x + 10., 0.);
            stall.ledge(b, [0., 0., 250., height], 34., 0x8c6840);
            stall.out(34.).courses(
                b,
                [0., 2., 250., height - 2.],
                (62., 10.),
                &[0xc8a068, 0xb08450],
            );
            for i in (0..6).rev() {
                stand(b, stall.out(18.).point((20. + i as f32 * 42., height)), 0.95, trade.ware);
            }
        }
    }
    let sign = face.moved(14., 470.).flank();
    sign.line(b, &svg("M0 84 L92 84 M0 112 Q20 86 60 86 M26 84 L26 70 M76 84 L76 70"), 3., SOOT);
    sign.panel(b, [16., 2., 70., 70.], IVORY);
    sign.frame(b, [16., 2., 70., 70.], 7., paint);
    sign.stamp(b, (51., 14.), |b| b.squashed(1.2, 1.1, trade.ware));
}

/// Paints a lit window, 280 by 245, with shelves of goods.
fn display(b: &mut Brush, face: Face, trade: &Trade) {
    let glass = face.quad([0., 0., 280., 245.]);
    let glow = if b.light() == Light::Dusk { 0xffd070 } else { 0xb88048 };
    b.hazy(0, 0., |b| {
        b.inside(&glass, |b| {
            b.fade(&glass, &[0x3c2824, glow.dark(0.45), glow, trade.paint.dark(0.2)]);
            for shelf in 0..4 {
                let (face, y) = (face.out(-14.), 4. + shelf as f32 * 49.);
                face.ledge(b, [-30., y - 4., 320., 4.], 12., IVORY);
                for i in (0..8).rev() {
                    let x = i as f32 * 41. + b.jitter(3.) - (shelf % 2) as f32 * 18.;
                    stand(b, face.out(4.).point((x, y)), b.range(0.9, 1.15), trade.ware);
                    if b.chance(0.3) {
                        face.out(13.).panel(b, [x, y, 11., 8.], 0xfffcf0);
                    }
                }
            }
            let gleam = svg("M20 0 L60 0 L170 245 L130 245 Z M75 0 L85 0 L195 245 L185 245 Z");
            b.fill(&face.warp(&gleam), 0xe0f0ff.alpha(0.13));
        });
    });
    face.panel(b, [0., 208., 280., 37.], trade.paint.dark(0.45));
    for x in [0., 140.] {
        face.frame(b, [x, 0., 140., 208.], 4., trade.paint.light(0.3));
    }
    if b.light() == Light::Dusk {
        let corners = [(0., 0.), (280., 0.), (330., 330.), (-50., 330.)];
        let pool = polygon(corners.map(|(x, out)| face.out(out).spot((x, -58.))));
        b.hazy(0, 0., |b| b.soft(&pool, 10., 0xffc860.alpha(0.4)));
    }
}

fn door(b: &mut Brush, face: Face, paint: Colour) {
    face.panel(b, [0., 0., 80., 300.], paint.dark(0.55));
    face.panel(b, [8., 6., 66., 212.], paint.light(0.08));
    for pane in [[16., 92., 50., 114.], [8., 230., 66., 60.]] {
        b.fade(&face.quad(pane), &[0x384058, 0x8c7458, 0xe8bc70]);
        face.frame(b, pane, 2.5, paint.light(0.45));
    }
    face.frame(b, [17., 24., 48., 46.], 3., paint.dark(0.4));
    face.panel(b, [28., 77., 26., 7.], GILT);
    face.panel(b, [20., 146., 42., 18.], IVORY);
    write(b, face, "OPEN", [22., 150., 38., 10.], 0xb02828);
    face.ledge(b, [0., 0., 80., 7.], 12., 0xd8d0c0);
}

fn awning(b: &mut Brush, face: Face, trade: &Trade) {
    b.fade(&face.quad([10., 215., 410., 95.]), &[INK.alpha(0.55), INK.alpha(0.3), INK.alpha(0.)]);
    let edge = face.out(95.).moved(24., 266.);
    let (slope, colour) =
        (edge.leaning(1.9), trade.paint.mix(b.pick(&[0xe04838, trade.paint]), 0.15).light(0.1));
    face.moved(24., 0.).flank().line(b, &svg("M0 225 L95 266"), 2.5, SOOT);
    b.fill(&face.moved(24., 0.).flank().warp(&svg("M0 312 L95 266 L0 266 Z")), colour.dark(0.35));
    for i in 0..21 {
        let (x, tone) = (i as f32 * 18.2, [colour, IVORY][i % 2]);
        b.fade(&slope.quad([x, 0., 18.6, 46.]), &[tone.dark(0.22), tone, tone.light(0.25)]);
        b.fill(&edge.warp(&oval((x + 9., -21.), 9., 8.)), tone.dark(0.1));
    }
    edge.panel(b, [0., -22., 382., 22.], colour.dark(0.15));
    write(b, edge, trade.slogan, [20., -17., 342., 13.], IVORY);
    if b.season() == Season::Winter {
        b.soft(&slope.quad([4., 14., 374., 30.]), 2., SNOW);
    }
}
