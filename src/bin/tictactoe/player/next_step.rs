//! The activities that can be suggested to a player, and their wording.

use tictactoe::ai::Difficulty;
use tictactoe::variant::Variant;

use crate::config::{Choice, Level, Opponent, Settings, Value};
use crate::learn::Lesson;
use crate::words;

/// What the program suggests that the player do next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NextStep {
    /// A suggestion to take this lesson, which may be the exam that ends a course of lessons.
    Lesson(&'static Lesson),
    Harder(Variant, Difficulty),
    Easier(Variant, Difficulty),
    Puzzle(Variant),
    /// A suggestion to play a first game on this board against Auto, the difficulty that adapts to
    /// the player.
    Auto(Variant),
    /// A suggestion to try this board, on which the player has never finished a game.
    Board(Variant),
}

impl NextStep {
    /// Returns whether this suggestion to change difficulty is obsolete, because the player's
    /// chosen `level` is already further in the suggested direction. Auto also overrides a
    /// suggestion to play an easier level.
    pub(super) fn is_overtaken_by(self, level: Level) -> bool {
        match self {
            Self::Harder(_, harder) => level > Level::Fixed(harder),
            Self::Easier(_, easier) => level < Level::Fixed(easier) || level == Level::Auto,
            Self::Lesson(_) | Self::Puzzle(_) | Self::Auto(_) | Self::Board(_) => false,
        }
    }

    /// Returns the menu choices that change `settings` to start the suggested game. The list is
    /// empty for a lesson or a puzzle.
    pub fn choices(self, settings: &Settings) -> Vec<Choice> {
        let (variant, level) = match self {
            Self::Lesson(_) | Self::Puzzle(_) => return Vec::new(),
            Self::Harder(variant, level) | Self::Easier(variant, level) => {
                (variant, Level::Fixed(level))
            }
            Self::Board(variant) if settings.difficulty != Level::Auto => {
                (variant, Level::Fixed(Difficulty::EASY))
            }
            Self::Auto(variant) | Self::Board(variant) => (variant, Level::Auto),
        };
        [Choice::Opponent(Opponent::Computer), Choice::Board(variant), Choice::Difficulty(level)]
            .into_iter()
            .filter(|choice| choice.changes(settings))
            .collect()
    }

    /// Returns the suggestion's long and short wordings, in that order.
    pub fn wordings(self) -> [String; 2] {
        let on = |variant| {
            if variant == Variant::default() {
                String::new()
            } else {
                format!(" on {}", words::game_name(variant))
            }
        };
        let game = |kind, variant, level| {
            let name = words::named_level(level, variant);
            [format!("{kind} game, against {name}{}", on(variant)), format!("play {name}")]
        };
        let wordings = match self {
            Self::Lesson(lesson) if lesson.is_exam() => {
                ["the exam, to show that you cannot be beaten".into(), "the exam".into()]
            }
            Self::Lesson(lesson) => [
                format!("a short lesson, \"{}\"{}", lesson.title, on(lesson.board)),
                "a short lesson".into(),
            ],
            Self::Harder(variant, level) => game("a harder", variant, level),
            Self::Easier(variant, level) => game("an easier", variant, level),
            Self::Puzzle(variant) => [format!("a puzzle{}", on(variant)), "a puzzle".into()],
            Self::Auto(_) => {
                ["play Auto, which always gives you an even game".into(), "play Auto".into()]
            }
            Self::Board(Variant::Ultimate) => {
                ["try Ultimate, which is nine boards in one".into(), "try Ultimate".into()]
            }
            Self::Board(variant) => {
                [format!("try five in a row{}", on(variant)), "try five in a row".into()]
            }
        };
        wordings.map(|wording| format!("Next: {wording}"))
    }

    /// Returns the suggestion's wording for plain mode, with the shell command that starts the
    /// suggested activity.
    pub fn with_command(self) -> String {
        let board = |variant: Variant| {
            let mut flags = format!("--board {}", variant.spelling());
            let options = variant.options();
            flags.extend(options.win_length.map(|length| format!(" --win-length {length}")));
            flags + if options.misere { " --misere" } else { "" }
        };
        let arguments = match self {
            Self::Lesson(lesson) => format!("learn {}", board(lesson.board)),
            Self::Puzzle(variant) => format!("puzzle {}", board(variant)),
            Self::Board(variant) => board(variant),
            Self::Auto(variant) => format!("{} --difficulty auto", board(variant)),
            Self::Harder(variant, level) | Self::Easier(variant, level) => {
                format!("{} --difficulty {}", board(variant), Level::Fixed(level).show())
            }
        };
        format!("{}. Run: tictactoe {arguments} --plain", self.wordings()[0])
    }
}
