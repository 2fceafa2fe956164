//! Translations of all the text that is shown or spoken to players.

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource, FluentValue};

/// Each language is one file in `assets/text`, from which the build script makes `LANGUAGES`.
#[derive(Clone, Copy)]
pub struct Language {
    pub code: &'static str,
    /// The language's name in that language, such as "Deutsch".
    pub name: &'static str,
    text: &'static str,
}

/// English comes first, and the others follow in the order of their codes.
pub const LANGUAGES: &[Language] = include!(concat!(env!("OUT_DIR"), "/languages.rs"));
pub const ENGLISH: Language = LANGUAGES[0];

fn language_of(locale: &str) -> Option<Language> {
    let wanted = locale.split(['-', '_']).next()?;
    LANGUAGES.iter().copied().find(|language| language.code.eq_ignore_ascii_case(wanted))
}

/// The code of the language whose texts a locale gets.
pub fn code_for(locale: &str) -> &'static str {
    language_of(locale).unwrap_or(ENGLISH).code
}

pub fn has_language(locale: &str) -> bool {
    language_of(locale).is_some()
}

/// Rounds a fraction to a percentage, giving 100 only when it is complete and 0 only when there is
/// no progress at all.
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

pub struct Words {
    pub language: &'static str,
    bundle: FluentBundle<FluentResource>,
}

impl Words {
    /// Loads the texts for a locale such as `de` or `fr-CA`, falling back on English.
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

    /// The translated text with this id.
    pub fn say(&self, id: &str) -> String {
        self.fill(id, [])
    }

    /// The translated text with this id, with its variables filled in from `values`.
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

    /// The texts of the phone's page, each with its id. The page fills in `{name}`, `{count}` and
    /// `{total}` itself. `megabytes` is the size limit for a photo.
    pub fn for_phone_page(&self, megabytes: u64) -> Vec<(&'static str, String)> {
        let lines = ENGLISH.text.lines().filter(|line| line.starts_with("page-"));
        let text = |id| {
            let [name, count, total] =
                ["name", "count", "total"].map(|it| (it, format!("{{{it}}}").into()));
            (id, self.fill(id, [name, count, total, ("megabytes", megabytes.into())]))
        };
        lines.filter_map(|line| line.split(' ').next()).map(text).collect()
    }

    /// Formats a number with this language's decimal separator.
    pub fn decimal(&self, number: f64) -> String {
        number.to_string().replace('.', &self.say("decimal-sign"))
    }

    /// Joins items into a list such as "this, that and the other".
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
        for &Language { code, text, .. } in LANGUAGES {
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
