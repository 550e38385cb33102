//! A game that has been gone through, and second tries at its moves.

use std::io;

use super::coaching;
use super::console::say_all;
use crate::config::Settings;
use crate::round::Round;
use crate::session::Command;

pub struct Reviewed {
    round: Round,
    /// The index of the player's worst move.
    worst: Option<usize>,
}

impl Reviewed {
    /// Reviews the game, and says what was found.
    pub fn announce(round: &Round, settings: &Settings) -> io::Result<Self> {
        let review = coaching::review(round, &settings.limits());
        say_all(coaching::review_in_words(round, &review, settings.words))?;
        Ok(Self { round: round.clone(), worst: review.worst_mistake() })
    }

    /// Practice from before the move of that `number`, or the worst. The error says what is wrong.
    pub fn second_try(&self, number: Option<usize>) -> Result<Command, String> {
        self.round.check_is_local().map_err(|_| "That is off against a friend.")?;
        let moves = self.round.game.moves().len();
        let number = number
            .or(self.worst.map(|index| index + 1))
            .filter(|number| (1..=moves).contains(number));
        let number = number.ok_or_else(|| format!("Say which move, from try 1 to try {moves}."))?;
        Ok(Command::Practise(self.round.clone().into(), number - 1))
    }
}
