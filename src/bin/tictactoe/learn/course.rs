//! The lessons, which are content in `assets/lessons.toml`.

use std::sync::LazyLock;

use serde::Deserialize;
use tictactoe::coach::{Judgement, ReviewedMove};
use tictactoe::{Game, Mark, Position, Rules};

use crate::play::{Session, Standing};

use super::rules;

#[derive(Debug, Deserialize, PartialEq, Eq)]
pub struct Lesson {
    pub id: String,
    pub title: String,
    pub rule: String,
    positions: Vec<String>,
}

#[derive(Default, Deserialize)]
struct Course {
    lesson: Vec<Lesson>,
}

pub static LESSONS: LazyLock<Vec<Lesson>> = LazyLock::new(|| {
    toml::from_str::<Course>(include_str!("../../../../assets/lessons.toml"))
        .unwrap_or_default()
        .lesson
});

impl Lesson {
    pub fn is_exam(&self) -> bool {
        self.id == "exam"
    }

    /// The lesson that follows this one.
    pub fn next(&self) -> Option<&'static Self> {
        LESSONS.iter().skip_while(|lesson| *lesson != self).nth(1)
    }

    /// Its positions, each in the one of its eight turns and mirrors that `turn` picks.
    pub(super) fn games(&self, mut turn: impl FnMut() -> usize) -> Vec<Game> {
        let read = |text: &String| {
            let position: Position = turned(text, turn()).parse().ok()?;
            Game::from_position(&position, position.rules()).ok()
        };
        self.positions.iter().filter_map(read).collect()
    }
}

/// The spot, from 0, that `spot` of three by three goes to.
fn image(spot: usize, turn: usize) -> usize {
    let flip = |place: usize, bit: usize| if turn & bit == 0 { place } else { 2 - place };
    let (row, col) = (flip(spot / 3, 1), flip(spot % 3, 2));
    if turn & 4 == 0 { 3 * row + col } else { 3 * col + row }
}

fn turned(position: &str, turn: usize) -> String {
    let signs: Vec<_> = position.chars().filter(|&sign| sign != '/').collect();
    (0..signs.len())
        .map(|place| signs[if place < 9 { image(place, turn) } else { place }])
        .collect()
}

/// The lesson whose rule would have saved a classic game that the player lost.
pub fn lesson_for_loss(session: &Session, reviewed: &[ReviewedMove]) -> Option<&'static Lesson> {
    let player: Mark = session.seats.player().filter(|_| {
        session.game.rules() == Rules::default() && Standing::of(session) == Some(Standing::Loss)
    })?;
    let index = reviewed
        .iter()
        .rposition(|played| played.mark == player && played.judgement() == Judgement::Lost)?;
    let before = session.game.rewound(session.game.moves().len() - reviewed.len() + index);
    rules::first_to_apply(&before).map(|(lesson, _)| lesson)
}
