//! What is on screen, as `--describe` gives it.

use serde_json::{Map, Value, json};

use super::{App, Screen};

impl App {
    /// Changes whenever another screen or sheet is in front.
    pub fn screen_name(&self) -> (&'static str, Option<&'static str>) {
        let screen = match self.screen {
            _ if self.attract.is_some() => "attract",
            Screen::Home => "home",
            Screen::Loading => "loading",
            Screen::Puzzle => "puzzle",
            Screen::Spider => "spider",
        };
        (screen, self.sheet.as_ref().map(|open| open.sheet.name()))
    }

    pub fn describe(&self) -> Value {
        let (screen, menu) = self.screen_name();
        let mut description = self
            .shown_game()
            .map_or_else(|| json!({"finished": false}), |game| game.describe(&self.context));
        let controls = self.front_page().controls.into_iter().chain(self.notice_page().controls);
        let in_view = controls.filter(|control| !control.visible().is_empty());
        description["screen"] = screen.into();
        description["menu"] = menu.into();
        description["controls"] = in_view
            .map(|control| (control.name.clone(), self.context.describe(control.visible())))
            .collect::<Map<_, _>>()
            .into();
        description["message"] = self
            .context
            .shown_notice()
            .filter(|_| self.sheet.is_none())
            .map(|notice| notice.text.clone())
            .into();
        description["focus"] =
            self.current_focus().map(|focus| self.context.describe(focus.rect)).into();
        description
    }
}
