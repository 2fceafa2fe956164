//! Builds the phone's page. Its style, script and words are all inside it, so that a phone which has
//! the page has the whole of it.

use std::sync::LazyLock;

use rand::distr::{Alphanumeric, SampleString};
use serde_json::json;

use crate::words::Words;

pub const MOST_MEGABYTES: u64 = 64;
pub const MOST_CAPTION_LETTERS: usize = 1000;

const PAGE: &str = include_str!("../../../assets/phone/page.html");
const NOTICE: &str = include_str!("../../../assets/phone/notice.html");
const STYLE: &str = include_str!("../../../assets/phone/page.css");
const LOGO: &str = include_str!("../../../assets/icons/logo.svg");
const SCRIPTS: [&str; 4] = [
    include_str!("../../../assets/phone/keeping.js"),
    include_str!("../../../assets/phone/requests.js"),
    include_str!("../../../assets/phone/view.js"),
    include_str!("../../../assets/phone/page.js"),
];

/// Tells this run of the program from any other. After a new code, a phone carries on sending by
/// itself only to the screen that it was sending to.
static SCREEN_ID: LazyLock<String> = LazyLock::new(random_text);

/// An HTML document, and the content security policy that lets only its own style and script run.
#[derive(Clone)]
pub struct Document {
    pub html: String,
    pub policy: String,
}

/// Twenty random letters and digits, which is about 119 bits.
pub fn random_text() -> String {
    Alphanumeric.sample_string(&mut rand::rng(), 20)
}

/// The page from which photos are sent. `title` is the user's own text.
pub fn for_sending(title: &str, words: &Words) -> Document {
    let facts = json!({
        "title": title,
        "screen": *SCREEN_ID,
        "mostBytes": MOST_MEGABYTES * 1_000_000,
        "mostLetters": MOST_CAPTION_LETTERS,
        "words": serde_json::Value::from_iter(words.for_phone_page(MOST_MEGABYTES)),
    });
    // A `<` in the title could otherwise end the script element.
    let facts = facts.to_string().replace('<', "\\u003c");
    let page = fill(PAGE, "page-loading", words);
    let html = page.html.replace("@SCRIPT@", &SCRIPTS.concat()).replace("@FACTS@", &facts);
    Document { html, ..page }
}

/// The page for a link that has no current secret. It says nothing about the machine.
pub fn for_old_link(words: &Words) -> Document {
    fill(NOTICE, "page-old-link", words)
}

fn fill(template: &str, message_id: &str, words: &Words) -> Document {
    let nonce = random_text();
    let html = template
        .replace("@NONCE@", &nonce)
        .replace("@LANGUAGE@", words.language)
        .replace("@STYLE@", STYLE)
        .replace("@LOGO@", LOGO)
        .replace("@MESSAGE@", &words.say(message_id));
    let policy = format!(
        "default-src 'none'; script-src 'nonce-{nonce}'; style-src 'nonce-{nonce}'; \
         connect-src 'self'; img-src blob: data:; frame-ancestors 'none'"
    );
    Document { html, policy }
}
