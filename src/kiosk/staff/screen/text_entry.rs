//! The staff screen's text fields: what each starts with, and what is done with the finished text.

use super::{Staff, StaffRequest};
use crate::kiosk::app_context::AppContext;
use crate::kiosk::staff::action::{Field, MachineView, StaffAction, StaffView};
use crate::kiosk::staff::{albums, labels};
use crate::library::Edit;
use crate::machine::{Password, Request};
use crate::store::MOST_NAME_LETTERS as MOST_PERSON_LETTERS;
use crate::ui::typing::Typing;

const MOST_NAME_LETTERS: usize = 60;
const MOST_NETWORK_LETTERS: usize = 32;
const MOST_PASSWORD_LETTERS: usize = 64;

impl Staff {
    pub(super) fn typing_for(&self, field: &Field, context: &AppContext) -> Typing {
        let label =
            self.picker.selection(context).next().map(|it| context.gallery.label(&it.picture));
        let action = |key| StaffAction::Type(key).into();
        let line = |text: Option<&str>, most| Typing::line(text.unwrap_or_default(), most, action);
        match field {
            Field::Title => line(context.visitor_defaults.title.as_deref(), MOST_NAME_LETTERS),
            &Field::Label(part) => labels::typing(part, &label.cloned().unwrap_or_default()),
            Field::Rename(name) => line(Some(name), MOST_NAME_LETTERS),
            Field::Person => Typing::name(
                context.player().map_or("", |it| &it.name),
                MOST_PERSON_LETTERS,
                action,
            ),
            Field::Album => line(None, MOST_NAME_LETTERS),
            Field::Code | Field::CodeAgain(_) | Field::CodeToErase => Typing::code(action),
            Field::Network => Typing::exact(MOST_NETWORK_LETTERS, action),
            Field::Password(_) => Typing::exact(MOST_PASSWORD_LETTERS, action),
        }
    }

    /// Acts on the finished text, according to which field it was typed for.
    pub(super) fn enter(&mut self, text: String, context: &mut AppContext) -> Option<StaffRequest> {
        let StaffView::Typing(field) = self.view().clone() else { return None };
        let mut settings = Box::new(context.visitor_defaults.clone());
        self.go_back();
        match field {
            Field::Label(part) => return self.edit(Edit::Text(part, text), context),
            Field::Rename(from) => return self.rename(from, text, context),
            Field::Album => return self.put_in(albums::known_album(text, context), context),
            Field::Person => {
                Staff::name_person(&text, context);
                return None;
            }
            Field::Network => {
                if !text.is_empty() {
                    self.open(StaffView::Typing(Field::Password(text)), context);
                }
                return None;
            }
            Field::Password(name) => {
                let password = Some(Password(text)).filter(|it| !it.0.is_empty());
                self.ask_machine(Request::Join { name, password }, context);
                return None;
            }
            Field::CodeToErase => {
                self.erase_if_right(&text, context);
                return None;
            }
            Field::Title => settings.title = Some(text).filter(|text| !text.is_empty()),
            Field::Code => {
                self.open(StaffView::Typing(Field::CodeAgain(text)), context);
                return None;
            }
            Field::CodeAgain(first) if first != text => {
                self.open(StaffView::Typing(Field::Code), context);
                context.tell("codes-differ");
                return None;
            }
            Field::CodeAgain(_) => {
                if *self.view() == StaffView::Welcome {
                    *self = Staff::new(context);
                    // A new image has no time zone and no Wi-Fi yet.
                    if context.setup.image.is_some() {
                        self.open(StaffView::Machine(MachineView::Menu), context);
                    }
                }
                context.tell("code-set");
                settings.kiosk.exit_code = Some(text);
            }
        }
        Some(StaffRequest::Change(settings))
    }
}
