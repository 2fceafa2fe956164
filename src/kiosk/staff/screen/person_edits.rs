//! The staff screen's actions that add, change and remove people.

use super::{Staff, StaffRequest};
use crate::geometry::Rect;
use crate::kiosk::app_context::AppContext;
use crate::kiosk::seat::Arranging;
use crate::kiosk::staff::action::StaffView;
use crate::library::PersonEdit;
use crate::picture::Source;
use crate::protocol::{Effect, Lookup, Switch, Then};
use crate::store::Person;

impl Staff {
    /// Where going back from the main menu leads.
    pub(super) fn leaving(context: &AppContext) -> StaffRequest {
        let switch = match context.seat.arranging {
            None => return StaffRequest::Close,
            Some(Arranging::Staff) => Switch::to_house(Then::People { removing: None }),
            Some(Arranging::Themselves) => {
                Switch { to: context.player().map(|it| it.id), then: Then::Play }
            }
        };
        StaffRequest::Switch(switch)
    }

    /// Renames the person who is being arranged or, on the list of people, adds one.
    pub(super) fn name_person(typed: &str, context: &mut AppContext) {
        let name = Person::tidy_name(typed);
        if name.is_empty() {
            return;
        }
        if context.player().is_some() {
            Staff::edit_person(PersonEdit::Name(name), context);
        } else if context.household.people.iter().any(|person| person.is_called(&name)) {
            context.warn(context.words.fill("name-taken", [("name", name.into())]));
        } else {
            let settings = Box::new(context.house_settings().clone());
            context.request(Effect::Lookup(Lookup::AddPerson(name, settings)));
        }
    }

    pub(super) fn edit_person(edit: PersonEdit, context: &mut AppContext) {
        context.household.player.iter_mut().for_each(|person| edit.clone().apply_to(person));
        context.request(Effect::Lookup(Lookup::EditPerson(edit)));
    }

    pub(super) fn set_emblem(&mut self, choice: Option<(Source, Rect)>, context: &mut AppContext) {
        while matches!(self.view(), StaffView::Face(_) | StaffView::Emblems) {
            self.go_back();
        }
        context.request(Effect::Lookup(Lookup::SetEmblem(choice)));
    }

    pub(super) fn remove_person(context: &mut AppContext) -> Option<StaffRequest> {
        let id = context.player()?.id;
        // A phone that is still sending would make the person's folder again.
        context.phone.end_sitting();
        context.request(Effect::Listen(None));
        Some(StaffRequest::Switch(Switch::to_house(Then::People { removing: Some(id) })))
    }
}
