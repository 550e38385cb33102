//! The lessons, which are content in `assets/lessons.toml`.

use std::sync::LazyLock;

use serde::Deserialize;
use tictactoe::Mark;
use tictactoe::coach::{Judgement, ReviewedMove};
use tictactoe::variant::{Game, Variant};

use crate::play::{Session, Standing};

use super::rules;

#[derive(Debug, Deserialize, PartialEq, Eq)]
pub struct Lesson {
    pub id: String,
    pub title: String,
    pub rule: String,
    #[serde(default)]
    ultimate: bool,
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

    /// Ultimate has a course of its own.
    pub fn first(variant: Variant) -> Option<&'static Self> {
        LESSONS.iter().find(|lesson| lesson.ultimate == (variant == Variant::Ultimate))
    }

    /// The lesson that follows this one in its course.
    pub fn next(&self) -> Option<&'static Self> {
        LESSONS
            .iter()
            .skip_while(|lesson| *lesson != self)
            .nth(1)
            .filter(|next| next.ultimate == self.ultimate)
    }

    /// Its positions, each in the one of its eight turns and mirrors that `turn` picks.
    pub(super) fn games(&self, mut turn: impl FnMut() -> usize) -> Vec<Game> {
        let read = |text: &String| {
            let (text, variant) = if self.ultimate {
                (turned_moves(text, turn()), Variant::Ultimate)
            } else {
                (turned(text, turn()), Variant::default())
            };
            Game::read(&text, variant).ok()
        };
        self.positions.iter().filter_map(read).collect()
    }
}

/// The spot, from 0, that `spot` of three by three goes to.
fn image(spot: usize, turn: usize) -> usize {
    let flip = |place: usize, bit: usize| if turn & bit == 0 { place } else { 2 - place };
    let row = flip(spot / 3, 1);
    let col = flip(spot % 3, 2);
    if turn & 4 == 0 { 3 * row + col } else { 3 * col + row }
}

fn turned(position: &str, turn: usize) -> String {
    let signs: Vec<_> = position.chars().filter(|&sign| sign != '/').collect();
    (0..signs.len())
        .map(|place| signs[if place < 9 { image(place, turn) } else { place }])
        .collect()
}

/// Boards turn with their spots.
fn turned_moves(moves: &str, turn: usize) -> String {
    moves
        .chars()
        .map(|sign| {
            sign.to_digit(10)
                .map_or(sign, |digit| char::from(b'1' + image(digit as usize - 1, turn) as u8))
        })
        .collect()
}

/// The lesson whose rule would have saved a classic game that the player lost.
pub fn lesson_for_loss(session: &Session, reviewed: &[ReviewedMove]) -> Option<&'static Lesson> {
    let player: Mark = session.seats.player().filter(|_| {
        session.game.variant() == Variant::default()
            && Standing::of(session) == Some(Standing::Loss)
    })?;
    let index = reviewed
        .iter()
        .rposition(|played| played.mark == player && played.judgement() == Judgement::Lost)?;
    let before = session.game.rewound(session.game.moves().len() - reviewed.len() + index);
    rules::first_to_apply(before.as_row()?).map(|(lesson, _)| lesson)
}
