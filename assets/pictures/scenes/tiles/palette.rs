//! The potter's pigments, and the sets of them that go together.

use super::super::super::kit::*;

pub const WHITE: Colour = 0xf8f3e4;
pub const NAVY: Colour = 0x14245c;
pub const COBALT: Colour = 0x1c44a4;
pub const SKY: Colour = 0x7ca4dc;
pub const TURQUOISE: Colour = 0x24a8b0;
pub const GREEN: Colour = 0x28885c;
pub const RED: Colour = 0xc83424;
pub const YELLOW: Colour = 0xf4bc30;
pub const OCHRE: Colour = 0xd87c20;
pub const PLUM: Colour = 0x74346c;

#[derive(Clone, Copy)]
pub struct Palette {
    pub ground: Colour,
    pub main: Colour,
    pub second: Colour,
    pub accent: Colour,
    pub leaf: Colour,
}

impl Palette {
    pub fn new([ground, main, second, accent, leaf]: [Colour; 5]) -> Self {
        Self { ground, main, second, accent, leaf }
    }

    /// Picks a palette that suits the season. Successive values of `turn` alternate between pale
    /// and dark backgrounds.
    pub fn any(b: &Brush, turn: usize) -> Self {
        let (pale, deep) = match b.season() {
            Season::Spring => {
                ([WHITE, RED, COBALT, TURQUOISE, GREEN], [TURQUOISE, WHITE, NAVY, RED, WHITE])
            }
            Season::Summer => {
                ([WHITE, COBALT, YELLOW, OCHRE, GREEN], [YELLOW, COBALT, WHITE, RED, GREEN])
            }
            Season::Autumn => {
                ([0xf4e0b0, RED, GREEN, OCHRE, PLUM], [0x9c3424, YELLOW, WHITE, GREEN, 0xf4e0b0])
            }
            Season::Winter => {
                ([WHITE, NAVY, SKY, TURQUOISE, COBALT], [NAVY, WHITE, SKY, COBALT, SKY])
            }
        };
        let pales = [
            pale,
            pale,
            [WHITE, COBALT, SKY, NAVY, COBALT],
            [WHITE, COBALT, YELLOW, OCHRE, COBALT],
            [WHITE, TURQUOISE, COBALT, RED, GREEN],
        ];
        let deeps = [
            deep,
            deep,
            deep,
            [COBALT, WHITE, TURQUOISE, RED, WHITE],
            [NAVY, YELLOW, WHITE, RED, TURQUOISE],
            [0x186c54, WHITE, YELLOW, RED, 0xb8dcb0],
            [YELLOW, COBALT, WHITE, OCHRE, COBALT],
            [RED, WHITE, COBALT, TURQUOISE, WHITE],
        ];
        Self::new(if turn.is_multiple_of(2) { b.pick(&pales) } else { b.pick(&deeps) })
    }

    pub fn frame(b: &Brush) -> Self {
        Self::new(match b.season() {
            Season::Spring => [NAVY, WHITE, YELLOW, RED, TURQUOISE],
            Season::Summer => [YELLOW, COBALT, WHITE, RED, GREEN],
            Season::Autumn => [0x185444, YELLOW, OCHRE, RED, WHITE],
            Season::Winter => [COBALT, WHITE, SKY, NAVY, WHITE],
        })
    }
}
