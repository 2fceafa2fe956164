//! Cut flowers in zinc buckets.

use super::super::super::kit::*;
use super::{space::*, studio::*};

const FOLIAGE: (Colour, Colour) = (0x34783c, 0x84b45c);

#[derive(Clone, Copy)]
pub enum Bloom {
    Tulip,
    Daisy,
    Sunflower,
    Rose,
    Dahlia,
    Spire,
    Holly,
}
use Bloom::*;

/// A kind of flower, and the two colours that its heads range between.
pub type Bunch = (Bloom, Colour, Colour);

/// The season's flowers. The first two are tall and stand at the back.
pub fn in_season(season: Season) -> [Bunch; 4] {
    let (sunflowers, daisies) = ((Sunflower, 0xfcc818, 0xf8a010), (Daisy, 0xffffff, 0xf8ecec));
    let (blue, pink) = ((Spire, 0x4058d8, 0x98a0f8), (Rose, 0xe84078, 0xfcc0c0));
    match season {
        Season::Spring => [blue, (Daisy, 0xfce040, 0xfff8d0), (Tulip, 0xe82040, 0xf8a0c0), pink],
        Season::Summer => [sunflowers, blue, pink, daisies],
        Season::Autumn => {
            [sunflowers, (Spire, 0x7848c0, 0xb890e8), (Dahlia, 0xc81850, 0xf87848), daisies]
        }
        Season::Winter => [
            (Holly, 0xd81018, 0xb00818),
            (Dahlia, 0xfff8e8, 0xf8e0a0),
            (Rose, 0xb01028, 0xe83040),
            daisies,
        ],
    }
}

/// A bucket that stands on the origin, with stems up to `height` units long.
pub fn bucket(s: &mut Studio, (bloom, deep, pale): Bunch, height: f32) {
    let zinc = s.pick(&[0xa8b4bc, 0x98a8b0, 0x6898b0]);
    s.lathe("M42 0 L50 55 L58 112", METAL, &|a, y| {
        (1., zinc.dark(0.14 + 0.12 * noise(a * 8., y / 6.)))
    });
    for (radius, y) in [(43., 3.), (53., 78.), (54., 86.), (59., 112.)] {
        s.tube(40, METAL, &|t| (ring(radius, y, TAU * t), 2.4, zinc));
    }
    let count = if matches!(bloom, Sunflower) { 13 } else { 27 };
    for i in 0..count {
        let (out, angle) = (((i as f32 + 0.5) / count as f32).sqrt(), i as f32 * 2.4);
        let around = ring(out, 0., angle);
        let top = lerp(height, 135., 0.45 + 0.42 * around.2 + 0.14 * out) + s.jitter(10.);
        let (foot, head) = (around * 30. + V(0., 90., 0.), V(around.0 * 98., top, around.2 * 62.));
        s.rod(foot, head, 1.8, MATT, FOLIAGE.0);
        for along in [0.35, 0.65] {
            s.put(foot + (head - foot) * along, 1., ORIGIN, |s| {
                s.whorl(2, 46., 0.7, V(0.2, 0.8, 0.06), FOLIAGE);
            });
        }
        let lean = if matches!(bloom, Tulip | Spire) { 0.25 } else { 0.95 };
        let turn = V(lean + s.jitter(0.25), around.0 * 0.5, s.jitter(0.25) - around.0 * 0.25);
        let colour = deep.mix(pale, s.range(0., 1.));
        s.put(head, s.range(0.88, 1.12), turn, |s| flower(s, bloom, colour));
    }
}

fn flower(s: &mut Studio, bloom: Bloom, colour: Colour) {
    let hue = (colour, colour.mix(0xc04020, 0.2));
    match bloom {
        Tulip => s.whorl(6, 46., 1.1, V(0.27, -1.9, 0.), (colour, colour.light(0.5))),
        Daisy => {
            s.whorl(16, 24., 1.2, V(0.13, 0.5, 0.), (colour, colour));
            s.ball(V(0., 2., 0.), 7., MATT, 0xf8a818);
        }
        Sunflower => {
            s.whorl(19, 46., 1.35, V(0.12, 0.3, 0.03), hue);
            s.whorl(16, 40., 1.15, V(0.12, 0.4, 0.03), hue);
            for i in 0..110 {
                let out = (i as f32 / 110.).sqrt();
                let tone = ramp(&[0x606020, 0x301808, 0x502408, 0x985818], out);
                s.ball(ring(17. * out, 12. - 3. * out, i as f32 * 2.4), 2.3, MATT, tone);
            }
        }
        Rose | Dahlia => {
            let (count, form) = if matches!(bloom, Rose) {
                (5, V(0.46, -0.9, 0.04))
            } else {
                (13, V(0.15, -0.4, 0.))
            };
            for tier in [0., 1., 2., 3., 4.] {
                let tone = colour.light(0.12).mix(0x800828, 0.07 * tier);
                s.whorl(count, 28. - 2.2 * tier, 1.7 - 0.3 * tier, form, (tone, colour));
            }
        }
        Spire => {
            for i in 0..26 {
                let (t, angle) = (i as f32 / 26., i as f32 * 2.4);
                s.put(ring(8. - 6. * t, 85. * t - 25., angle), 1., V(1.2, angle, 0.), |s| {
                    s.whorl(5, 10. - 5. * t, 1.1, V(0.4, 0.4, 0.), (colour, CREAM));
                });
            }
        }
        Holly => {
            s.whorl(6, 32., 1.2, V(0.25, 0.5, 0.2), (0x1c5c38, 0x98c070));
            for i in 0..8 {
                s.ball(ring(i as f32 * 1.5, 12., i as f32 * 2.4), 4.5, GLOSSY, colour);
            }
        }
    }
}
