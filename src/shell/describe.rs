//! Builds the JSON description of the screen that `--describe` prints.

use serde_json::{Map, Value, json};

use super::navigator::Screen;
use super::stack::Stack;
use crate::games::gentle;
use crate::geometry::Rect;
use crate::kiosk::AppContext;
use crate::kiosk::staff::Staff;
use crate::ui::Sheet;

pub fn describe(
    stack: &Stack,
    focus: Option<Rect>,
    spoken: Option<&str>,
    context: &AppContext,
) -> Value {
    let mut description =
        stack.game().map_or_else(|| json!({"finished": false}), |game| game.describe(context));
    let controls = [stack.front_page(context), stack.notice_page(context)]
        .into_iter()
        .flat_map(|page| page.controls);
    let in_view = controls.filter(|control| !control.visible().is_empty());
    let places: Map<_, _> = in_view
        .map(|control| (control.name.clone(), context.describe(control.visible())))
        .collect();
    // A game may have a message of its own, such as its result. A notice takes its place.
    let notice = context.notices.shown().map(|notice| notice.text.clone().into());
    let message = notice.unwrap_or_else(|| description["message"].take());
    description["screen"] = stack.navigator().name().into();
    description["menu"] = stack.sheets().current().map(Sheet::name).into();
    description["controls"] = places.into();
    description["message"] = match stack.sheets().current() {
        Some(Sheet::Story(picture)) => {
            Some(&*context.gallery.label(picture).message).filter(|it| !it.is_empty()).into()
        }
        Some(_) => Value::Null,
        None => message,
    };
    description["person"] = context.player().map(|person| &*person.name).into();
    description["focus"] = focus.map(|rect| context.describe(rect)).into();
    description["staff"] = stack.navigator().staff().map(Staff::view_name).into();
    description["update"] = stack.navigator().staff().and_then(Staff::update_name).into();
    let target = stack.navigator().staff().and_then(|staff| staff.target(context));
    description["target"] = target.map(|rect| context.describe(rect)).into();
    description["address"] = context.phone.address().into();
    description["hotspot"] = context.phone.hotspot().map(|it| &*it.name).into();
    description["receiving"] = context.phone.activity(context.now).is_some().into();
    if let Screen::Slides(slides) = stack.navigator().screen() {
        description["picture"] = slides.picture().path().into();
    }
    description["spoken"] = spoken.into();
    description["gentle"] = context.settings().gentle.into();
    description["prompt"] = match stack.likely_choice(context) {
        Some(choice) => gentle::describe_pointing(choice, context),
        None if stack.sheets().is_open() => Value::Null,
        None => stack
            .game()
            .and_then(|game| game.gentle())
            .map_or(Value::Null, |it| it.describe_prompt(context)),
    };
    description
}
