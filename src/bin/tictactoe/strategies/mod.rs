//! The table of computer strategies, from which the config, flags, help, game record and computer
//! player are all derived.
//!
//! Start with [`Entry`]. Each other file in this folder defines one.

use std::cmp::Ordering;

use tictactoe::ai::{Context, Difficulty, Strategy};
use tictactoe::variant::{Game, Variant};
use tictactoe::{Cell, ultimate};

use crate::text;

/// Declares the strategy modules and lists them in `ALL`. Each name is a file in this folder that
/// defines an `ENTRY`.
macro_rules! table {
    ($($file:ident,)*) => {
        $(mod $file;)*
        pub const ALL: &[&Entry] = &[$(&$file::ENTRY),*];
    };
}

table! {
    search,
    rules,
    random,
}

pub const DEFAULT: &Entry = ALL[0];

/// A computer player that can be given a game of any variant. It is built once per game, so it may
/// keep state between moves.
pub type Player = Box<dyn Strategy<Game> + Send>;

/// The constructor of a strategy's computer player for one variant, or the reason that the strategy
/// cannot play that variant, worded to follow "since" in an error message.
type Builder = Result<fn(Difficulty) -> Player, &'static str>;

/// A computer strategy that the player can select: its name, help text and constructor.
#[derive(Debug)]
pub struct Entry {
    /// The strategy's name in settings and stored games. It must never change.
    pub name: &'static str,
    /// The strategy's description in the help, worded to follow its name, such as "looks ahead".
    pub help: &'static str,
    pub levels: Levels,
    builder: fn(Variant) -> Builder,
}

/// How the difficulty setting affects a strategy.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Levels {
    Ignored,
    Graded,
    /// The strategy gets stronger with difficulty, and at the top difficulty plays perfectly as far
    /// ahead as it has time to search.
    UpToPerfect,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the {strategy} strategy cannot play {board}, since {reason}: use {others}")]
pub struct CannotPlay {
    strategy: &'static str,
    board: String,
    reason: &'static str,
    others: String,
}

pub fn named(name: &str) -> Option<&'static Entry> {
    ALL.iter().copied().find(|entry| entry.name == name)
}

impl Entry {
    pub fn check(&self, variant: Variant) -> Result<(), CannotPlay> {
        self.builder_for(variant).map(drop)
    }

    pub fn build(&self, variant: Variant, difficulty: Difficulty) -> Result<Player, CannotPlay> {
        self.builder_for(variant).map(|build| build(difficulty))
    }

    fn builder_for(&self, variant: Variant) -> Result<fn(Difficulty) -> Player, CannotPlay> {
        (self.builder)(variant).map_err(|reason| {
            let able = ALL.iter().filter(|other| (other.builder)(variant).is_ok());
            let others: Vec<_> = able.map(|other| other.name).collect();
            CannotPlay {
                strategy: self.name,
                board: if variant == Variant::Ultimate {
                    "Ultimate".into()
                } else {
                    variant.spelling()
                },
                reason,
                others: text::either(&others),
            }
        })
    }
}

impl PartialEq for Entry {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}

impl Eq for Entry {}

/// Orders strategies as they are listed in [`ALL`].
impl Ord for Entry {
    fn cmp(&self, other: &Self) -> Ordering {
        let place = |entry: &Self| ALL.iter().position(|&own| own == entry);
        place(self).cmp(&place(other))
    }
}

impl PartialOrd for Entry {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

/// An adapter from a k-in-a-row strategy to the variant-independent `Game`.
struct ForRows<S>(S);

impl<S: Strategy> Strategy<Game> for ForRows<S> {
    fn choose(&mut self, game: &Game, context: &mut Context) -> Option<Cell> {
        self.0.choose(game.as_row()?, context)
    }
}

/// An adapter from an Ultimate strategy to the variant-independent `Game`.
struct ForUltimate<S>(S);

impl<S: Strategy<ultimate::Game>> Strategy<Game> for ForUltimate<S> {
    fn choose(&mut self, game: &Game, context: &mut Context) -> Option<Cell> {
        self.0.choose(game.as_ultimate()?, context)
    }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use tictactoe::{Limits, Mark};

    use super::*;
    use crate::boards;

    #[test]
    fn every_strategy_plays_each_board_to_its_end_or_says_why_not() {
        for entry in ALL {
            for variant in boards::menu() {
                let mut player = match entry.build(variant, Difficulty::EASY) {
                    Ok(player) => player,
                    Err(refusal) => {
                        assert!(refusal.to_string().contains(DEFAULT.name), "{refusal}");
                        continue;
                    }
                };
                let mut context = Context::new(1, Limits::new(Duration::MAX));
                let mut game = Game::new(variant, Mark::X);
                while let Some(cell) = player.choose(&game, &mut context) {
                    game.play(cell).unwrap();
                }
                assert!(game.outcome().is_some(), "{} on {variant:?}", entry.name);
            }
        }
    }
}
