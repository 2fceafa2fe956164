//! Digits typed on screen or by key: a number within a range, or the kiosk's exit code.

use crate::kiosk::AppContext;
use crate::settings::MOST_DIGITS;
use crate::ui::widgets::{Block, Control, Look, Menu};
use crate::ui::{Action, NumberRequest};

#[derive(Default)]
pub struct Keypad {
    digits: String,
}

impl Keypad {
    pub fn push(&mut self, digit: char) {
        if self.digits.len() < MOST_DIGITS {
            self.digits.push(digit);
        }
    }

    pub fn backspace(&mut self) {
        self.digits.pop();
    }

    /// The typed number, or `None` if there is none or it is outside `request.range`.
    pub fn number(&self, request: &NumberRequest) -> Option<u64> {
        self.digits.parse().ok().filter(|number| request.range.contains(number))
    }

    pub fn digits(&self) -> &str {
        &self.digits
    }

    pub fn number_menu<'a>(&self, request: &NumberRequest, context: &AppContext) -> Menu<'a> {
        let (&least, &most) = (request.range.start(), request.range.end());
        let limits =
            context.words.fill("number-range", [("least", least.into()), ("most", most.into())]);
        let blocks = vec![
            Block::Message(limits),
            display(self.digits.clone()),
            self.keys(self.number(request).is_some()),
        ];
        Menu::titled(context.words.say(request.title), 300.0, blocks)
    }

    /// The keypad for the staff code. `wait` is the number of seconds for which it stays locked
    /// after a wrong code, or 0.
    pub fn exit_code_menu<'a>(&self, wait: u64, context: &AppContext) -> Menu<'a> {
        let shown = match wait {
            0 => "•".repeat(self.digits.len()),
            _ => context.words.count("code-wait", wait as usize),
        };
        let blocks = vec![display(shown), self.keys(wait == 0)];
        Menu::titled(context.words.say("exit-code"), 300.0, blocks)
    }

    fn keys<'a>(&self, can_confirm: bool) -> Block<'a> {
        let digit = |digit: char| {
            Control::new(format!("digit-{digit}"), digit.to_string(), Action::Digit(digit))
                .look(Look::Key)
        };
        let backspace =
            Control::new("backspace", String::new(), Action::Backspace).icon("backspace");
        let ok = Control::new("ok", String::new(), Action::Confirm).icon("check").primary(true);
        let last_row =
            [backspace.enabled(!self.digits.is_empty()), digit('0'), ok.enabled(can_confirm)];
        Block::buttons(90.0, ('1'..='9').map(digit).chain(last_row).collect())
    }
}

fn display<'a>(text: String) -> Block<'a> {
    Block::Display(if text.is_empty() { "_".to_owned() } else { text })
}
