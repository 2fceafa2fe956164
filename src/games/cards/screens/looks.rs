//! The menu for how the cards and the table look, and the picture of a game on the home screen.

use crate::games::cards::deck::SHAPE;
use crate::games::cards::rules::Position;
use crate::games::cards::settings::{CardBack, CardSize};
use crate::games::cards::table::view::Style;
use crate::games::cards::table::view::picture::Picture;
use crate::geometry::xy;
use crate::scene::Colour;
use crate::settings::TableColour;
use crate::ui::Context;
use crate::ui::widgets::{Block, Cover, Look, Menu, felt};

/// A picture of a game that is under way. Its felt is darker than that of the home screen.
pub fn cover(table: &impl Position, context: &Context) -> Cover {
    let style = Style { felt: context.felt().mixed(Colour::BLACK, 0.25), ..Style::of(context) };
    Picture { board: table.board(), arrow: None }.cover(style)
}

pub fn menu<'a>(context: &Context) -> Menu<'a> {
    let (words, settings, own) = (&context.words, context.settings(), context.settings().cards());
    let backs = CardBack::NAMES.map(|(name, back)| {
        let choose = context.setting(|settings| settings.cards_mut().card_back = back);
        let control = context.button(&format!("back-{name}"), "", choose).on(own.card_back == back);
        control.look(Look::Tile { cover: back_cover(back, Style::of(context)), progress: None })
    });
    let sizes = CardSize::NAMES.map(|(name, size)| {
        let choose = context.setting(|settings| settings.cards_mut().card_size = size);
        context.button(&format!("cards-{name}"), "", choose).on(own.card_size == size)
    });
    let felts = TableColour::NAMES.map(|(name, colour)| {
        let control = context.button(name, "", context.setting(|settings| settings.felt = colour));
        control.look(Look::Swatch(felt(colour))).on(settings.felt == colour)
    });
    let hide = context.setting(|settings| settings.cards_mut().hide_score ^= true);
    let blocks = vec![
        Block::Heading(words.say("card-size")),
        Block::buttons(130.0, sizes.into()),
        Block::Heading(words.say("card-back")),
        Block::tiles(140.0, backs.len(), move |index| backs[index].clone()),
        Block::Heading(words.say("table-colour")),
        Block::buttons(96.0, felts.into()),
        Block::list(300.0, vec![context.entry("hide-score", "", hide).switch(own.hide_score)]),
    ];
    Menu::titled(words.say("looks"), 640.0, blocks)
}

fn back_cover(back: CardBack, style: Style) -> Cover {
    Cover::painted(move |painter, rect, _| {
        let card = rect.fit(xy(1.0, SHAPE)).rounded();
        let art = style.deck(card.size()).back(painter.atlas, back);
        painter.art(card, art, Colour::WHITE);
    })
}
