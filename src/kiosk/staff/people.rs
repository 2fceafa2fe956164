//! The staff's list of people, and the pages about one of them.

use super::action::{Field, Question, StaffAction, StaffView};
use super::content::{Content, setting_buttons};
use super::menu;
use crate::kiosk::app_context::AppContext;
use crate::kiosk::faces;
use crate::library::{PersonEdit, Visibility};
use crate::parcel::Outgoing;
use crate::picture::one_line;
use crate::store::{LoggedVisit, Person};
use crate::ui::widgets::{Block, Control};

const MOST_VISITS_SHOWN: usize = 200;

pub fn list<'a>(context: &'a AppContext) -> Content<'a> {
    let (words, people) = (&context.words, &context.household.people);
    let add = context.button("add-person", "plus", StaffView::Typing(Field::Person));
    if people.is_empty() {
        let text = Block::Message(words.say("people-none"));
        let blocks = vec![Block::Emblem("people"), text, Block::footer(add, Vec::new())];
        return Content::message(words.say("people"), blocks);
    }
    let tile = move |index: usize| {
        let person = &people[index];
        let tile = faces::tile(index, person, StaffAction::Arrange(person.id).into());
        tile.badge(if person.needs_code && context.policy().has_staff() { "lock" } else { "" })
    };
    let mut logging = vec![setting_buttons(context).switch("log-visits", |it| &mut it.log_visits)];
    if context.house_settings().log_visits {
        let headings = ["visit-name", "visit-began", "visit-minutes"].map(|id| words.say(id));
        let table = StaffView::Writing(Outgoing::Visits(headings), words.say("visits-file"));
        logging.push(context.entry("copy-visits", "statistics", table));
    }
    let blocks = vec![
        Block::tiles(150.0, people.len(), tile),
        Block::footer(add, Vec::new()),
        Block::list(330.0, logging),
    ];
    Content::new(words.say("people"), blocks)
}

pub fn menu<'a>(person: &Person, context: &AppContext) -> Content<'a> {
    let (words, all) = (&context.words, context.gallery.collection());
    let has_photos = all.iter().any(|photo| photo.visibility != Visibility::Waiting);
    let mut about = vec![
        context.entry("personal-settings", "aids", StaffView::PersonalSettings),
        context.entry("face", "person", StaffView::Emblems),
        context.entry("rename-person", "write", StaffView::Typing(Field::Person)),
    ];
    if context.policy().has_staff() {
        let action = StaffAction::EditPerson(PersonEdit::NeedsCode(!person.needs_code));
        about.push(context.entry("needs-code", "", action).switch(person.needs_code));
    }
    if context.house_settings().log_visits {
        about.push(context.entry("visits", "time", StaffView::Visits));
    }
    about.push(
        context
            .entry("copies", "stick", StaffView::Copies)
            .explained(words.say("copies-of-person")),
    );
    let remove =
        context.button("remove-person", "bin", StaffView::Question(Question::RemovePerson));
    let blocks = vec![
        Block::Heading(words.say("private-photos")),
        Block::list(300.0, menu::photo_entries(has_photos, context)),
        Block::Heading(words.fill("about-person", [("name", person.name.as_str().into())])),
        Block::list(300.0, about),
        Block::minor(vec![remove.destructive()]),
    ];
    Content::new(person.name.clone(), blocks)
}

/// The button that copies the person out.
pub fn copy_out(person: &Person, context: &AppContext) -> Control {
    context.entry(
        "copy-person",
        "person",
        StaffView::Writing(Outgoing::Person, person.name.clone()),
    )
}

pub fn removal<'a>(person: &Person, context: &AppContext) -> Content<'a> {
    let words = &context.words;
    let values = [
        ("name", person.name.as_str().into()),
        ("count", context.gallery.collection().len().into()),
    ];
    let yes = context.button("remove-person", "bin", StaffAction::Confirm(Question::RemovePerson));
    let copy = Control {
        label: words.say("copy-first"),
        explanation: String::new(),
        ..copy_out(person, context)
    };
    let blocks = vec![
        Block::Prints { covers: vec![faces::cover(person)], total: 1 },
        Block::Message(words.fill("remove-person-text", values)),
        Block::footer(
            copy.icon("stick"),
            vec![Control { name: "yes".to_owned(), ..yes.destructive() }],
        ),
    ];
    Content::message(words.say("remove-person"), blocks)
}

pub fn visits<'a>(visits: &[LoggedVisit], context: &AppContext) -> Content<'a> {
    let words = &context.words;
    let row = |cells: [String; 2]| Block::Row { first_share: 0.6, cells: cells.into() };
    let mut blocks = vec![match visits {
        [] => Block::Message(words.say("visits-none")),
        _ => row(["visit-began", "visit-minutes"].map(|id| words.say(id))),
    }];
    let shown = visits.iter().take(MOST_VISITS_SHOWN);
    blocks.extend(shown.map(|it| row([one_line(&it.began), it.minutes().to_string()])));
    Content::message(words.say("visits"), blocks)
}
