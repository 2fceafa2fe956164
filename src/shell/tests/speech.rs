//! What is spoken.

use super::*;
use crate::games::spider::rules::testing::game;
use crate::games::spider::rules::{Deal, Suits};
use crate::protocol::Speech;
use crate::words::LANGUAGES;

pub(super) fn listening(launch: Launch) -> Player {
    start(with_aids(Launch { can_speak: true, ..launch }, |aids| aids.speak = true))
}

impl Player {
    /// The text that has been spoken since the last call.
    pub(super) fn hear(&mut self) -> String {
        let text = |effect| {
            if let Effect::Platform(Platform::Speak(Some(Speech { text, .. }))) = effect {
                Some(text)
            } else {
                None
            }
        };
        self.effects.drain(..).filter_map(text).collect::<Vec<_>>().join(" ")
    }

    pub(super) fn answer_to(&mut self, key: Key) -> String {
        self.hear();
        self.keys(&[key]);
        self.hear()
    }

    /// Presses Tab until the spoken name of the focus starts with `name`.
    pub(super) fn listen_for(&mut self, name: &str) {
        let is_found = (0..150).any(|_| self.answer_to(Key::Next).starts_with(name));
        assert!(is_found, "nothing was called {name}");
    }
}

fn between<'a>(text: &'a str, before: &str, after: &str) -> &'a str {
    text.split_once(before).unwrap().1.split_once(after).unwrap().0
}

#[test]
fn a_player_who_only_listens_wins_spider_by_keyboard() {
    let launch = card_launch(Game::deal(Deal { variant: Suits::One, number: 2 }));
    let mut player = listening(with_aids(launch, |aids| aids.choose_column = true));
    player.solves = true;
    player.keys(&[Key::Char('d'), Key::Undo, Key::Next]);
    for _ in 0..400 {
        let hint = player.answer_to(Key::Char('h'));
        let result = if hint.contains("a new row") {
            player.wait(600);
            player.answer_to(Key::Char('d'))
        } else {
            let (cards, _) = hint.split_once(", from").unwrap();
            player.listen_for(&format!("Column {}: {cards}.", between(&hint, "from column ", " ")));
            assert!(player.answer_to(Key::Enter).starts_with("Now choose"));
            player.listen_for(&format!("Column {}:", between(&hint, "to column ", ",")));
            player.answer_to(Key::Enter)
        };
        if result.contains("That is how to win it") {
            return assert!(player.is_finished());
        }
    }
    panic!("it was never won");
}

#[test]
fn cards_columns_results_and_refusals_are_all_told() {
    let mut player = listening(card_launch(game(&["2H 9C | QD 5S 4S", "KC | 6H", "", "AS"], "")));
    let table = player.hear();
    assert!(
        table.starts_with(
            "Column 1: 5 of spades down to 4. Column 2: 6 of hearts. Column 3: empty."
        ),
        "{table}"
    );
    assert_eq!(
        player.answer_to(Key::Next),
        "Column 1: 5 of spades down to 4. On the queen of diamonds."
    );
    assert_eq!(
        player.answer_to(Key::Char('l')),
        "Column 1: 2 face down. queen of diamonds. 5 of spades down to 4."
    );
    let result = player.answer_to(Key::Enter);
    assert!(result.starts_with("5 of spades down to 4, from column 1 to column 2, 6 of hearts. Column 1: queen of diamonds."), "{result}");
    player.listen_for("Column 1: queen of diamonds. On 2 face down.");
    assert!(player.answer_to(Key::Enter).contains("Column 1: 9 of clubs turned up."));
    assert!(player.answer_to(Key::Undo).starts_with("Taken back."));
    assert_eq!(player.answer_to(Key::Char('d')), "There are no more cards to deal.");
    player.listen_for("Column 3: empty.");
    player.listen_for("Undo.");
}

#[test]
fn any_press_cuts_it_short_and_a_says_it_again() {
    let mut player = listening(short_launch(1));
    let table = player.hear();
    assert_eq!(player.state()["spoken"], table);
    player.keys(&[Key::Char('s')]);
    assert!(matches!(player.effects[..], [Effect::Platform(Platform::Speak(None))]));
    assert_eq!(
        [player.answer_to(Key::Char('a')), player.answer_to(Key::Char('w'))],
        [table.clone(), table]
    );
    player.pointer(MOUSE, Phase::Press, xy(500.0, 590.0));
    assert!(matches!(player.effects[..], [Effect::Platform(Platform::Speak(None))]));
}

#[test]
fn a_puzzle_tells_its_pieces_its_help_and_at_the_end_its_caption() {
    let mut player = listening(gentle_launch(2, 2));
    player.wait(16_000);
    let help = player.hear();
    assert!(
        help.starts_with("Harbour. 0 of 4 in place.")
            && help.contains("corner piece. It goes here: Row"),
        "{help}"
    );
    assert_eq!(player.answer_to(Key::Char('h')), "That’s it! 1 of 4 in place.");
    player.keys(&[Key::Char('h'); 5]);
    assert_eq!(player.answer_to(Key::Char('h')), "Well done! The picture is finished. Harbour.");
}

#[test]
fn every_control_that_keys_reach_is_named_in_the_voice_of_the_games_language() {
    for language in LANGUAGES.iter().map(|language| language.code) {
        let spider = card_launch(Game::deal(Deal { variant: Suits::One, number: 1 }));
        for (mut launch, way) in [
            (Launch::default(), &[][..]),
            (Launch::default(), &["aids"]),
            (gentle_launch(3, 2), &["leave"]),
            (puzzle_launch(Style::Jigsaw, 4, 3, false), &["pieces", "any-number"]),
            (spider, &[]),
        ] {
            launch.settings.language = Some(language.to_owned());
            let mut player = listening(launch);
            way.iter().for_each(|control| player.tap(control));
            for _ in 0..30 {
                player.effects.clear();
                player.keys(&[Key::Next]);
                let is_said = |effect: &Effect| matches!(effect, Effect::Platform(Platform::Speak(Some(it))) if it.language == language);
                assert!(
                    player.effects.iter().any(is_said),
                    "{language} {way:?}: {}",
                    player.state()
                );
            }
        }
    }
}

#[test]
fn a_scan_waits_for_a_long_name_to_be_said() {
    let mut player = listening(with_aids(short_launch(1), |aids| aids.scan = 500));
    let first = player.state()["focus"].clone();
    player.wait(5000);
    assert_eq!(player.state()["focus"], first);
    assert_eq!(
        player
            .effects
            .iter()
            .filter(|effect| matches!(effect, Effect::Platform(Platform::Speak(_))))
            .count(),
        1
    );
}

#[test]
fn help_that_comes_by_itself_waits_for_a_moves_result_to_be_said() {
    let mut player = listening(short_launch(1));
    player.keys(&[Key::Char('h')]);
    let result = player.answer_to(Key::Char('h'));
    player.wait(5000);
    assert!(result.len() > 75 && player.state()["prompt"]["stage"] == "hand", "{result}");
    assert_eq!(player.hear(), "");
    player.wait(4000);
    assert!(player.hear().starts_with("Try"));
}

#[test]
fn with_no_synthesiser_nothing_is_spoken_and_it_says_what_to_install() {
    let mut player = start(with_aids(Launch::default(), |aids| aids.speak = true));
    player.keys(&[Key::Next]);
    assert!(player.message().contains("espeak-ng") && player.state()["spoken"].is_null());
    assert_eq!(player.hear(), "");
}
