//! The actions of the staff screen that change the machine, or try its sound and its display.

use super::{Staff, StaffRequest};
use crate::kiosk::app_context::AppContext;
use crate::kiosk::staff::action::{MachineView, StaffView};
use crate::kiosk::staff::wake_test;
use crate::machine::Request;
use crate::protocol::{Effect, Platform, Sound, Speech};
use crate::settings::Settings;

impl Staff {
    /// Sends a request to the helper, and goes back to the page that will show its result.
    pub(super) fn ask_machine(&mut self, request: Request, context: &mut AppContext) {
        let page = StaffView::Machine(match request {
            Request::SetZone(_) | Request::SetTime(_) => MachineView::Clock,
            Request::Join { .. } | Request::Forget(_) => MachineView::Wifi,
            Request::InstallUpdate(_) => MachineView::Update,
            _ => MachineView::Menu,
        });
        while *self.view() != page && self.views.len() > 1 {
            self.go_back();
        }
        context.notices.dismiss();
        self.machine.ask(request, context);
    }

    pub(super) fn erase_if_right(&mut self, code: &str, context: &mut AppContext) {
        if context.visitor_defaults.kiosk.exit_code.as_deref() == Some(code) {
            self.ask_machine(Request::Erase, context);
            context.tell("one-moment");
        } else {
            context.warn(context.words.say("erase-wrong-code"));
        }
    }

    /// Plays a tune and says a sentence, even if visitors get neither.
    pub(super) fn test_sound(context: &mut AppContext) {
        context.request(Effect::Platform(Platform::Play(Sound::Test)));
        if context.can_speak {
            let (text, language) = (context.words.say("test-speech"), context.words.language);
            let speech = Speech { text, language, volume: context.settings().volume };
            context.request(Effect::Platform(Platform::Speak(Some(speech))));
        }
    }

    /// Applies a change of settings, and lets staff hear or try what it does.
    pub(super) fn change(
        &mut self,
        mut after: Box<Settings>,
        context: &mut AppContext,
    ) -> StaffRequest {
        let before = &context.visitor_defaults;
        let is_louder = after.sound && (after.volume != before.volume || !before.sound);
        let has_new_output = after.sound_output != before.sound_output;
        if context.policy().has_staff() && wake_test::is_called_for(before, &after) {
            after.kiosk.display_off = Some(false);
            // Staff who have switched the opening hours on want to fill them in first.
            self.owes_wake_test = *self.view() == StaffView::Hours;
            if !self.owes_wake_test {
                self.open(StaffView::WakeTest, context);
            }
        }
        if has_new_output {
            Staff::test_sound(context);
        } else if is_louder {
            context.request(Effect::Platform(Platform::Play(Sound::Chime(2))));
        }
        StaffRequest::Change(after)
    }

    /// The settings once it is known whether a touch wakes the display.
    pub(super) fn with_display_off(is_safe: bool, context: &AppContext) -> Box<Settings> {
        let mut settings = Box::new(context.visitor_defaults.clone());
        settings.kiosk.display_off = Some(is_safe);
        settings
    }
}
