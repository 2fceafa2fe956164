//! The settings that decide how cards and their table look.

use crate::games::cards::deck::Deck;
use crate::games::cards::settings::{CardBack, CardSize};
use crate::geometry::Point;
use crate::scene::Colour;
use crate::ui::Context;
use crate::ui::widgets::Theme;

#[derive(Clone, Copy, PartialEq)]
pub struct Style {
    pub back: CardBack,
    pub four_colours: bool,
    pub large_print: bool,
    pub felt: Colour,
    pub theme: Theme,
    /// Whether highlights are drawn more boldly, as in gentle play.
    pub is_bold: bool,
}

impl Style {
    pub fn of(context: &Context) -> Style {
        let own = context.settings().cards();
        Style {
            back: own.card_back,
            four_colours: own.four_colours,
            large_print: own.card_size == CardSize::Largest,
            felt: context.felt(),
            theme: context.theme,
            is_bold: context.settings().gentle,
        }
    }

    /// The style of a new player's cards, on felt of this colour.
    pub fn plain(felt: Colour, theme: Theme) -> Style {
        let back = CardBack::default();
        Style { back, four_colours: false, large_print: false, felt, theme, is_bold: false }
    }

    pub fn deck(self, card: Point) -> Deck {
        let Style { four_colours, large_print, .. } = self;
        Deck { card: [card.x as u32, card.y as u32], four_colours, large_print }
    }

    /// The colour of what is printed on the felt, at this strength from 0 to 1.
    pub fn print(self, strength: f32) -> Colour {
        Colour::hex(0xf3dfa6).faded(if self.theme.high_contrast {
            2.0 * strength
        } else {
            strength
        })
    }
}
