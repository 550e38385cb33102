//! The lessons, which are content in `assets/lessons.toml`.

use std::sync::LazyLock;
use std::time::Duration;

use serde::de::Error;
use serde::{Deserialize, Deserializer};
use tictactoe::Limits;
use tictactoe::coach::Coach;
use tictactoe::tactics::Symmetry;
use tictactoe::variant::{Game, Variant};

use super::drill::{FiveRule, OwnRule, UltimateRule};
use super::exercise::Goal;
use super::rules;
use super::rules::ClassicRule;
use crate::boards;
use crate::round::{PlayerResult, Round};
use crate::storage::Progress;

/// What a lesson asks for.
#[derive(Clone, Copy, Debug, Deserialize, PartialEq, Eq)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Drill {
    Classic(ClassicRule),
    Exam,
    Five(FiveRule),
    Ultimate(UltimateRule),
}

#[derive(Debug, Deserialize, PartialEq, Eq)]
pub struct Lesson {
    /// As progress stores it.
    pub id: String,
    pub title: String,
    pub rule: String,
    /// The mistake that it mends, for a lesson of the classic game.
    pub slip: Option<String>,
    #[serde(default, deserialize_with = "board")]
    pub board: Variant,
    pub(super) drill: Drill,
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
        self.drill == Drill::Exam
    }

    /// What its positions ask for. `seed` is for an opponent, if it has one.
    pub(super) fn goal(&self, seed: u64) -> Goal {
        match self.drill {
            Drill::Classic(_) => Goal::BestMove,
            Drill::Exam => Goal::Survive(seed),
            Drill::Five(rule) => Goal::Rule(OwnRule::Five(rule)),
            Drill::Ultimate(rule) => Goal::Rule(OwnRule::Ultimate(rule)),
        }
    }

    /// Of the course that suits a player of `variant`.
    pub fn first(variant: Variant) -> Option<&'static Self> {
        LESSONS.iter().find(|lesson| lesson.board == boards::course(variant))
    }

    pub fn is_done(&self, progress: &Progress) -> bool {
        progress.lessons.contains(&self.id)
    }

    /// The first that is not done, in the course for a player of `variant`.
    pub fn next_for(variant: Variant, progress: &Progress) -> Option<&'static Self> {
        std::iter::successors(Self::first(variant), |lesson| lesson.next())
            .find(|lesson| !lesson.is_done(progress))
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
        let read = |position: &String| self.game(position, Symmetry::ALL[turn()]);
        self.positions.iter().filter_map(read).collect()
    }

    /// Returns its first position, as a picture of what it teaches.
    pub fn sample(&self) -> Option<Game> {
        self.game(self.positions.first()?, Symmetry::ALL[0])
    }

    /// Returns `position` on this lesson's board, turned or mirrored by `symmetry`.
    pub(super) fn game(&self, position: &str, symmetry: Symmetry) -> Option<Game> {
        Game::read(&turned(position, self.board, symmetry)?, self.board).ok()
    }
}

/// A lesson's `position`, turned or mirrored.
fn turned(position: &str, variant: Variant, symmetry: Symmetry) -> Option<String> {
    let game = Game::replay(position, variant).ok()?;
    let image = |cell| symmetry.apply(variant, cell);
    Some(match variant {
        Variant::Row(_) => {
            let signs = variant
                .cells()
                .map(|cell| game.get(image(cell)).map_or(".".into(), |mark| mark.to_string()));
            format!("{}:{}", signs.collect::<String>(), game.to_move())
        }
        Variant::Ultimate => {
            let names: Vec<_> =
                game.moves().iter().map(|&cell| variant.cell_name(image(cell))).collect();
            names.join(" ")
        }
    })
}

/// The lesson whose rule would have saved a classic game that the player lost.
pub fn lesson_for_loss(round: &Round) -> Option<&'static Lesson> {
    if round.game.variant() != Variant::default()
        || PlayerResult::of(round) != Some(PlayerResult::Loss)
    {
        return None;
    }
    let player = round.seats.player()?;
    let mut coach = Coach::default();
    let mut game = round.game.clone();
    // A game may have been given up before it was lost.
    let lost = if game.to_move() == player { -1 } else { 1 };
    if coach.analyze(&game, &Limits::new(Duration::ZERO)).verdict.value() != Some(lost) {
        return None;
    }
    // The last position in which the player could still have held. 3x3 is solved with no time.
    while game.undo().is_some() {
        if game.to_move() == player
            && coach.analyze(&game, &Limits::new(Duration::ZERO)).verdict.value() != Some(-1)
        {
            return rules::first_to_apply(game.as_row()?).map(|(lesson, _)| lesson);
        }
    }
    None
}
