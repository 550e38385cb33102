//! The lessons, which are content in `assets/lessons.toml`.

use std::sync::LazyLock;

use serde::de::Error;
use serde::{Deserialize, Deserializer};
use tictactoe::coach::{Judgement, ReviewedMove};
use tictactoe::variant::{Game, Variant};

use crate::games::{self, Symmetry};
use crate::play::{Session, Standing};

use super::drill::Drill;
use super::exercise::Goal;
use super::rules;

pub(super) const EXAM: &str = "exam";

#[derive(Debug, Deserialize, PartialEq, Eq)]
pub struct Lesson {
    pub id: String,
    pub title: String,
    pub rule: String,
    #[serde(default, deserialize_with = "board")]
    pub board: Variant,
    pub(super) drill: Option<Drill>,
    positions: Vec<String>,
}

fn board<'a, D: Deserializer<'a>>(source: D) -> Result<Variant, D::Error> {
    String::deserialize(source)?.parse().map_err(D::Error::custom)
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
        self.id == EXAM
    }

    /// What its positions ask for. `seed` is for an opponent, if it has one.
    pub(super) fn goal(&self, seed: u64) -> Goal {
        match self.drill {
            Some(drill) => Goal::Drill(drill),
            None if self.is_exam() => Goal::Survive(seed),
            None => Goal::BestMove,
        }
    }

    /// Of the course that suits a player of `variant`.
    pub fn first(variant: Variant) -> Option<&'static Self> {
        LESSONS.iter().find(|lesson| lesson.board == games::of(variant).course())
    }

    /// The lesson that follows this one in its course.
    pub fn next(&self) -> Option<&'static Self> {
        LESSONS
            .iter()
            .skip_while(|lesson| *lesson != self)
            .nth(1)
            .filter(|next| next.board == self.board)
    }

    /// Its positions, each in the one of its eight turns and mirrors that `turn` picks.
    pub(super) fn games(&self, mut turn: impl FnMut() -> usize) -> Vec<Game> {
        let game_type = games::of(self.board);
        let read = |position: &String| {
            Game::read(&game_type.turned(position, Symmetry(turn())), self.board).ok()
        };
        self.positions.iter().filter_map(read).collect()
    }
}

/// The lesson whose rule would have saved a classic game that the player lost.
pub fn lesson_for_loss(session: &Session, reviewed: &[ReviewedMove]) -> Option<&'static Lesson> {
    if session.game.variant() != Variant::default() || Standing::of(session) != Some(Standing::Loss)
    {
        return None;
    }
    let player = session.seats.player()?;
    let index = reviewed
        .iter()
        .rposition(|played| played.mark == player && played.judgement() == Judgement::Lost)?;
    let before = session.game.rewound(session.game.moves().len() - reviewed.len() + index);
    rules::first_to_apply(before.as_row()?).map(|(lesson, _)| lesson)
}
