//! Retrying a move of a reviewed game.

use std::time::Duration;

use tictactoe::Limits;
use tictactoe::coach::{Coach, Grade, ReviewedMove, Verdict};
use tictactoe::variant::Game;

use super::Attempt;
use crate::config::Settings;
use crate::round::{Review, Round, is_poor};
use crate::words::{Narrator, advice, playback};

/// Multiplier of the `think_time` setting for judging the player's second try at a reviewed move.
/// Judging gives each of its searches only a fraction of its time, so it needs this factor to
/// search about as deeply as the Analysis screen.
const THINK_TIME_FACTOR: u32 = 4;

/// A move of a reviewed game that the player is asked to play again, and improve on.
#[derive(Clone, Debug)]
pub(super) struct Retry {
    /// The position before the move that is being retried.
    pub game: Game,
    pub played: ReviewedMove,
    pub task: String,
    think_time: Duration,
}

impl Retry {
    /// Returns a retry for the move at `index` in the moves of `round`, followed by one for each of
    /// the player's later mistakes and then each earlier one. Other mistakes made in positions that
    /// were already lost are left out.
    pub fn all(round: &Round, review: &Review, index: usize, settings: &Settings) -> Vec<Self> {
        // Skip mistakes made in positions that were already lost.
        let could_be_saved = |&other: &usize| {
            review.get(other).is_some_and(|played| played.best.verdict.value() != Some(-1))
        };
        let later = review.mistakes().filter(|&other| other > index).filter(could_be_saved);
        let earlier = review.mistakes().filter(|&other| other < index).filter(could_be_saved);
        let mut retries = Vec::new();
        for index in [index].into_iter().chain(later).chain(earlier) {
            let Some(played) = review.get(index).cloned() else { continue };
            let game = round.game.rewound(index);
            let spot = Narrator::new(&game, settings.keypad).name(played.cell);
            let task = if is_poor(&played) {
                format!("{}: find a better move than {spot}", played.mark)
            } else {
                format!("{}: find a good move", played.mark)
            };
            retries.push(Self { game, played, task, think_time: settings.think_time.duration() });
        }
        retries
    }

    /// Judges the last move of `after` as the player's answer. The feedback on a wrong answer does
    /// not reveal the best move.
    pub fn judge(&self, after: Game, narrator: Narrator, stop: &Limits) -> Attempt {
        let best = &self.played.best;
        let mark = self.played.mark;
        let right = |why: Option<String>| Attempt::Right {
            words: why.map_or("Right: that holds.".into(), |why| format!("Right: {why}.")),
            reply: None,
        };
        let judged = match after.moves().last() {
            Some(&cell) if cell == best.cell => {
                return right(narrator.why(best, mark).or(Some("that is the best move".into())));
            }
            Some(&cell) if cell == self.played.cell => Some(self.played.clone()),
            _ => Coach::default().judge_last_move(
                &after,
                &stop.clone().with_time(self.think_time * THINK_TIME_FACTOR),
            ),
        };
        let Some(judged) = judged else {
            return Attempt::Refused("That move could not be judged".into());
        };
        let falls_short = Grade::of(self.played.chances_before, judged.chances_after) > Grade::Good;
        let misses_win = best.verdict.value() == Some(1) && judged.verdict.value() != Some(1);
        let loses = judged.verdict.value() == Some(-1) && best.verdict.value() != Some(-1);
        if !is_poor(&judged) && !falls_short && !loses {
            let worth = judged.chances_after.is_known().then(|| {
                let [own, played] =
                    [&judged, &self.played].map(|played| advice::worth(played.chances_after));
                if own == played {
                    format!("it gives you {own}")
                } else {
                    format!("it gives you {own}, and the game's move gave {played}")
                }
            });
            return right(narrator.why(&judged.played, mark).or(worth));
        }
        let Some(reply) = &judged.reply else {
            return Attempt::Wrong {
                words: "Not quite: that ends the game.".into(),
                after,
                punishment: Vec::new(),
            };
        };
        let them = !mark;
        let spot = narrator.in_full().name(reply.cell);
        let outlook = match judged.verdict {
            Verdict::Loss(_) if best.verdict.value() == Some(-1) => {
                "and wins sooner than need be".into()
            }
            Verdict::Loss(1) if !after.variant().is_misere() => "and wins".into(),
            Verdict::Loss(_) => "and can force a win".into(),
            Verdict::Draw => "and it is only a draw".into(),
            _ if misses_win => "and the sure win is gone".into(),
            _ => format!("and your chances are only {}", advice::worth(judged.chances_after)),
        };
        let punishment = if reply.verdict.value() == Some(1) {
            playback::line_of(reply)
        } else {
            vec![reply.cell]
        };
        Attempt::Wrong {
            words: format!("Not quite: {them} answers at {spot}, {outlook}."),
            after,
            punishment,
        }
    }
}
