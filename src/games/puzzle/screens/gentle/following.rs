//! Lets the size of gentle puzzles follow the player: a little smaller after one that needed much help,
//! and a little larger after several that needed none.

use crate::games::gentle::Prompt;
use crate::games::puzzle::settings::PuzzleSettings;
use crate::ui::Context;

/// The numbers of pieces that the size moves between.
const SIZES: [usize; 11] = [4, 6, 9, 12, 16, 20, 24, 35, 48, 70, 96];
/// This many puzzles in a row with no help make the next one larger.
const UNAIDED_RUN: usize = 3;

/// Counts the pieces that have been placed since the puzzle was opened, by how much help each needed.
#[derive(Clone, Copy, Default)]
pub struct HelpTally {
    placed: usize,
    /// The pieces whose place was shown, by a glow or by the hand.
    shown: usize,
    /// The pieces for which the hand was needed.
    led: usize,
}

impl HelpTally {
    /// Records a piece that was placed while `prompt` was showing.
    pub fn note(&mut self, prompt: Prompt) {
        self.placed += 1;
        self.shown += usize::from(prompt >= Prompt::Glow);
        self.led += usize::from(prompt == Prompt::Hand);
    }

    /// Changes the settings once a puzzle of `pieces` is finished, if staff have allowed that.
    ///
    /// A resumed puzzle is ignored if under half of its pieces were counted. So is a puzzle that people
    /// played together, since the counts are not one player's.
    pub fn follow(self, pieces: usize, context: &mut Context) {
        let own = context.settings().puzzle();
        if own.gentle_follows
            && !own.together
            && context.policy().remembers_settings()
            && 2 * self.placed >= pieces
        {
            context.change_settings(|settings| self.apply(pieces, settings.puzzle_mut()));
        }
    }

    fn apply(self, pieces: usize, settings: &mut PuzzleSettings) {
        let size = Some(settings.gentle_pieces).filter(|&size| size > 0).unwrap_or(pieces);
        settings.gentle_unaided = if self.shown == 0 { settings.gentle_unaided + 1 } else { 0 };
        let next = if 3 * self.led >= self.placed {
            SIZES.into_iter().rfind(|&other| other < size)
        } else if settings.gentle_unaided >= UNAIDED_RUN {
            settings.gentle_unaided = 0;
            SIZES.into_iter().find(|&other| other > size)
        } else {
            None
        };
        settings.gentle_pieces = next.unwrap_or(settings.gentle_pieces);
    }
}
