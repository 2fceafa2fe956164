//! The text shown after a win: how the game was won, and which records it broke.

use super::action::SpiderAction;
use super::layout::Layout;
use super::records;
use super::session::{BrokenRecords, Session};
use crate::games::spider::saves::Feat;
use crate::geometry::{Point, Rect, xy};
use crate::ui::widgets::{Align, Label, Page, Theme};
use crate::ui::{Context, clock};
use crate::words::Words;

pub struct Line {
    pub text: String,
    /// Whether the line is highlighted, because it reports a new record or a streak of daily wins.
    is_highlighted: bool,
}

/// The anchor of the win display. The kings are drawn above this point, and the text below it.
pub fn centre(layout: &Layout, theme: Theme) -> Point {
    let room = layout.room();
    xy(room.centre().x, room.centre().y.min(room.max.y - theme.px(235.0)))
}

/// The lines of text that describe the win, starting with the title.
pub fn lines(session: &Session, context: &Context) -> Vec<Line> {
    let (game, words, help) = (session.game(), &context.words, session.help());
    let title = match session.was_shown() {
        true => "shown-win",
        false if help.is_none() => "clean-win",
        false => "you-won",
    };
    let time = clock::exact(session.clock().read(context.now));
    let figures = [
        ("score", game.score().into()),
        ("count", game.moves().len().into()),
        ("time", time.into()),
    ];
    let help = (!help.is_partly_unknown).then(|| records::help_in_words(help, words));
    let facts = [words.say(title), words.fill("win-summary", figures)].into_iter().chain(help);

    let today = context.today();
    let in_a_row = game.name().and_then(|deal| {
        let statistics = session.statistics().read();
        let tally = statistics.of(deal.suits);
        let is_ticked = tally.days.contains(&deal.day_of(today)?) && !session.was_shown();
        is_ticked.then(|| words.count("daily-won", tally.days_in_a_row(today)))
    });
    let news = records_in_words(session.broken(), words).into_iter().chain(in_a_row);
    facts
        .map(|text| Line { text, is_highlighted: false })
        .chain(news.map(|text| Line { text, is_highlighted: true }))
        .collect()
}

fn records_in_words(
    BrokenRecords { of_all, of_clean }: &BrokenRecords,
    words: &Words,
) -> Option<String> {
    let name = |feat: &Feat| {
        words.say(match feat {
            Feat::FirstWin => "feat-first",
            Feat::Score => "feat-score",
            Feat::Time => "feat-time",
            Feat::Moves => "feat-moves",
            Feat::Streak => "feat-streak",
        })
    };
    let only_clean: Vec<&Feat> = of_clean.iter().filter(|feat| !of_all.contains(feat)).collect();
    let groups = [("new-record", of_all.iter().collect()), ("new-clean-record", only_clean)];
    let sentence = |(id, feats): (&str, Vec<&Feat>)| {
        let any = !feats.is_empty();
        any.then(|| words.fill(id, [("feats", words.list(feats.into_iter().map(name)).into())]))
    };
    groups.into_iter().filter_map(sentence).reduce(|all, clean| format!("{all} {clean}"))
}

/// Adds the win's text and the button for playing again to the page.
pub fn add_to(page: &mut Page, session: &Session, layout: &Layout, context: &Context) {
    let (theme, room) = (context.theme, layout.room());
    let mut top = centre(layout, theme).y + theme.px(4.0);
    for (index, Line { text, is_highlighted }) in lines(session, context).into_iter().enumerate() {
        let (font, colour) = match (index, is_highlighted) {
            (0, _) => (theme.title(&text, room.width()), theme.accent),
            (_, true) => (theme.strong(), theme.accent),
            (_, false) => (theme.body(), theme.text),
        };
        for text in font.wrap(&text, room.width()) {
            let line = Rect::new(room.min.x, top, room.width(), font.line_height());
            page.labels.push(Label::new(text, font, colour, line).aligned(Align::Centre));
            top = line.max.y + theme.px(2.0);
        }
    }
    let place =
        Rect::around(xy(room.centre().x, top + theme.px(38.0)), xy(theme.px(220.0), theme.row()));
    let again = context.button("play-again", "new", SpiderAction::NewGame).primary(true);
    page.controls.push(again.at(place.kept_in(room)));
}
