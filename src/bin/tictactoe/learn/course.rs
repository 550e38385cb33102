//! The lessons, loaded from `assets/lessons.toml`.

use std::sync::LazyLock;
use std::time::Duration;

use serde::de::Error;
use serde::{Deserialize, Deserializer};
use tictactoe::Limits;
use tictactoe::coach::Coach;
use tictactoe::tactics::Symmetry;
use tictactoe::variant::{Game, Variant};

use super::drill::{DrillRule, FiveRule, UltimateRule};
use super::exercise::Goal;
use super::rules;
use super::rules::ClassicRule;
use crate::boards;
use crate::round::{PlayerResult, Round};
use crate::storage::Progress;

/// The kind of exercise in a lesson, with the rule that it teaches.
#[derive(Clone, Copy, Debug, Deserialize, PartialEq, Eq)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Drill {
    Classic(ClassicRule),
    Exam,
    Five(FiveRule),
    Ultimate(UltimateRule),
}

/// One lesson of a course: a rule of good play, and the positions in which to practise it.
#[derive(Debug, Deserialize, PartialEq, Eq)]
pub struct Lesson {
    /// The identifier under which the player's progress stores this lesson.
    pub id: String,
    pub title: String,
    pub rule: String,
    /// A phrase for the mistake that this lesson corrects, such as "missing a block", which the
    /// statistics show as the player's weak spot. Only 3x3 lessons have one.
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

    /// Returns what the player must do to complete each of this lesson's exercises. `seed` is the
    /// computer opponent's random seed, used only if the lesson is the exam of whole games.
    pub(super) fn goal(&self, seed: u64) -> Goal {
        match self.drill {
            Drill::Classic(_) => Goal::BestMove,
            Drill::Exam => Goal::Survive(seed),
            Drill::Five(rule) => Goal::Rule(DrillRule::Five(rule)),
            Drill::Ultimate(rule) => Goal::Rule(DrillRule::Ultimate(rule)),
        }
    }

    /// Returns the first lesson of the course for a player of `variant`.
    pub fn first(variant: Variant) -> Option<&'static Self> {
        LESSONS.iter().find(|lesson| lesson.board == boards::course(variant))
    }

    pub fn is_done(&self, progress: &Progress) -> bool {
        progress.lessons.contains(&self.id)
    }

    /// Returns the first unfinished lesson of the course for `variant`, or `None` if all are done.
    pub fn next_for(variant: Variant, progress: &Progress) -> Option<&'static Self> {
        std::iter::successors(Self::first(variant), |lesson| lesson.next())
            .find(|lesson| !lesson.is_done(progress))
    }

    /// Returns the next lesson in the same course, or `None` after the last.
    pub fn next(&self) -> Option<&'static Self> {
        LESSONS
            .iter()
            .skip_while(|lesson| *lesson != self)
            .nth(1)
            .filter(|next| next.board == self.board)
    }

    /// Returns this lesson's positions, each rotated or reflected. `pick_symmetry` is called once
    /// per position, and returns an index into `Symmetry::ALL`.
    pub(super) fn games(&self, mut pick_symmetry: impl FnMut() -> usize) -> Vec<Game> {
        let read = |position: &String| self.game(position, Symmetry::ALL[pick_symmetry()]);
        self.positions.iter().filter_map(read).collect()
    }

    /// Returns this lesson's first position, as an illustration of what it teaches.
    pub fn sample(&self) -> Option<Game> {
        self.game(self.positions.first()?, Symmetry::ALL[0])
    }

    /// Parses `position` on this lesson's board, transformed by `symmetry`. Returns `None` if the
    /// position is invalid.
    pub(super) fn game(&self, position: &str, symmetry: Symmetry) -> Option<Game> {
        Game::read(&transformed(position, self.board, symmetry)?, self.board).ok()
    }
}

/// Returns the text of `position` transformed by `symmetry`, or `None` if it is invalid.
fn transformed(position: &str, variant: Variant, symmetry: Symmetry) -> Option<String> {
    let game = Game::replay(position, variant).ok()?;
    let image = |cell| symmetry.apply(variant, cell);
    Some(match variant {
        Variant::Row(_) => {
            let characters = variant
                .cells()
                .map(|cell| game.get(image(cell)).map_or(".".into(), |mark| mark.to_string()));
            format!("{}:{}", characters.collect::<String>(), game.to_move())
        }
        Variant::Ultimate => {
            let names: Vec<_> =
                game.moves().iter().map(|&cell| variant.cell_name(image(cell))).collect();
            names.join(" ")
        }
    })
}

/// Returns the lesson whose rule would have saved the player from losing `round`. Returns `None`
/// unless the player lost a classic 3x3 game, and also if they resigned a position that was not
/// lost.
pub fn lesson_for_loss(round: &Round) -> Option<&'static Lesson> {
    if round.game.variant() != Variant::default()
        || PlayerResult::of(round) != Some(PlayerResult::Loss)
    {
        return None;
    }
    let player = round.seats.player()?;
    let mut coach = Coach::default();
    let mut game = round.game.clone();
    // The final position's value for the side to move (1 a win, -1 a loss) if the player is lost.
    // Check it, because the player may have resigned a position that was not lost.
    let lost = if game.to_move() == player { -1 } else { 1 };
    if coach.analyze(&game, &Limits::new(Duration::ZERO)).verdict.value() != Some(lost) {
        return None;
    }
    // Find the last position in which the player was not yet lost. 3x3 needs no search time.
    while game.undo().is_some() {
        if game.to_move() == player
            && coach.analyze(&game, &Limits::new(Duration::ZERO)).verdict.value() != Some(-1)
        {
            return rules::first_to_apply(game.as_row()?).map(|(lesson, _)| lesson);
        }
    }
    None
}
