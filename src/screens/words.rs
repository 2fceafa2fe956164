//! Everything said to players, in their language.

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource, FluentValue};

pub struct Language {
    pub code: &'static str,
    /// Its own name for itself.
    pub name: &'static str,
    text: &'static str,
}

pub const ENGLISH: Language =
    Language { code: "en", name: "English", text: include_str!("../../assets/text/en.ftl") };
pub const LANGUAGES: [Language; 4] = [
    ENGLISH,
    Language { code: "de", name: "Deutsch", text: include_str!("../../assets/text/de.ftl") },
    Language { code: "fr", name: "Français", text: include_str!("../../assets/text/fr.ftl") },
    Language { code: "es", name: "Español", text: include_str!("../../assets/text/es.ftl") },
];

fn language_of(locale: &str) -> Option<Language> {
    let wanted = locale.split(['-', '_']).next()?;
    LANGUAGES.into_iter().find(|language| language.code.eq_ignore_ascii_case(wanted))
}

pub fn has_language(locale: &str) -> bool {
    language_of(locale).is_some()
}

/// Only a finished game shows 100, and only one with no progress 0.
pub fn percent(share: f64) -> usize {
    ((share * 100.0).round() as usize)
        .clamp(usize::from(share > 0.0), 99 + usize::from(share >= 1.0))
}

/// Joins phrases so that a voice pauses between them.
pub fn sentences(phrases: impl IntoIterator<Item = String>) -> String {
    let with_stop = |phrase: String| {
        if phrase.ends_with(['.', '!', '?', '…', ':']) { phrase } else { phrase + "." }
    };
    let phrases = phrases.into_iter().filter(|phrase| !phrase.is_empty());
    phrases.map(with_stop).collect::<Vec<_>>().join(" ")
}

/// The words of the page that a phone opens, by name.
pub fn phone_page_words(language: &str) -> Vec<(&'static str, String)> {
    let words = Words::new(language);
    let ids = [
        "page-how",
        "page-choose",
        "page-caption",
        "page-remove",
        "page-send",
        "page-sending",
        "page-gone",
    ];
    ids.map(|id| (id, words.say(id))).into()
}

/// What that page is told of a photo, of which the largest may have so many megabytes.
pub fn say_of_photo(language: &str, id: &str, name: &str, megabytes: u64) -> String {
    Words::new(language).fill(id, [("name", name.into()), ("megabytes", megabytes.into())])
}

pub struct Words {
    pub language: &'static str,
    bundle: FluentBundle<FluentResource>,
}

impl Words {
    /// For a locale such as `de` or `fr-CA`.
    pub fn new(locale: &str) -> Words {
        let Language { code: language, text, .. } = language_of(locale).unwrap_or(ENGLISH);
        let mut bundle = FluentBundle::new(language.parse().into_iter().collect());
        // The font has no glyphs for the marks that isolate right-to-left text.
        bundle.set_use_isolating(false);
        bundle.add_resource_overriding(
            FluentResource::try_new(text.to_owned()).unwrap_or_else(|(partial, _)| partial),
        );
        Words { language, bundle }
    }

    pub fn has(&self, id: &str) -> bool {
        self.bundle.has_message(id)
    }

    pub fn say(&self, id: &str) -> String {
        self.fill(id, [])
    }

    pub fn fill<const N: usize>(&self, id: &str, values: [(&str, FluentValue); N]) -> String {
        let pattern = self.bundle.get_message(id).and_then(|message| message.value());
        debug_assert!(pattern.is_some(), "no text is named {id}");
        let (values, mut errors) = (FluentArgs::from_iter(values), Vec::new());
        let text = pattern.map_or(id.into(), |pattern| {
            self.bundle.format_pattern(pattern, Some(&values), &mut errors)
        });
        debug_assert_eq!(errors, [], "in {id}");
        text.into_owned()
    }

    /// With this language's sign for a decimal point.
    pub fn decimal(&self, number: f64) -> String {
        number.to_string().replace('.', &self.say("decimal-sign"))
    }

    /// Such as "this, that and the other".
    pub fn list(&self, items: impl IntoIterator<Item = String>) -> String {
        let mut items: Vec<String> = items.into_iter().collect();
        let last = items.pop().unwrap_or_default();
        if items.is_empty() {
            return last;
        }
        self.fill("list-of", [("others", items.join(", ").into()), ("last", last.into())])
    }

    pub fn count(&self, id: &str, count: usize) -> String {
        self.fill(id, [("count", count.into())])
    }
}

#[cfg(test)]
mod tests {
    use std::collections::{BTreeMap, BTreeSet};

    use super::*;

    /// Each message's name, with the variables that it uses.
    fn messages(text: &str) -> BTreeMap<&str, BTreeSet<&str>> {
        let (mut found, mut id) = (BTreeMap::<_, BTreeSet<_>>::new(), "");
        for line in text.lines().filter(|line| !line.starts_with('#') && !line.is_empty()) {
            if line.starts_with(char::is_alphabetic) {
                id = line.split(' ').next().unwrap();
            }
            let variables =
                line.split('$').skip(1).filter_map(|rest| rest.split([' ', '}']).next());
            found.entry(id).or_default().extend(variables);
        }
        found
    }

    #[test]
    fn every_language_says_everything_with_the_same_variables() {
        for Language { code, text, .. } in LANGUAGES {
            assert!(FluentResource::try_new(text.to_owned()).is_ok(), "{code}");
            assert_eq!(messages(text), messages(ENGLISH.text), "{code}");
        }
    }

    #[test]
    fn the_locale_chooses_the_language() {
        let languages =
            ["de_AT.UTF-8", "FR-ca", "es", "ja-JP", ""].map(|locale| Words::new(locale).language);
        assert_eq!(languages, ["de", "fr", "es", "en", "en"]);
    }
}
