//! The `Screen` enum, which has a variant for every screen.

use std::ops::{Deref, DerefMut};

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::Widget;

use crate::context::{Context, View};
use crate::screens::{
    Component, analysis, game, instructions, learn, lobby, open, players, result, review, stats,
    welcome,
};
use crate::widgets::Look;

/// Declares the `Screen` enum with one variant per screen type, and forwards `Component` calls and
/// drawing to the screen that it holds.
macro_rules! screens {
    ($($variant:ident($state:ty),)+) => {
        #[derive(Clone)]
        pub enum Screen {
            $($variant(Box<$state>),)+
        }

        $(impl From<$state> for Screen {
            fn from(screen: $state) -> Self {
                Self::$variant(Box::new(screen))
            }
        })+

        impl Deref for Screen {
            type Target = dyn Component;

            fn deref(&self) -> &Self::Target {
                match self {
                    $(Self::$variant(screen) => &**screen,)+
                }
            }
        }

        impl DerefMut for Screen {
            fn deref_mut(&mut self) -> &mut Self::Target {
                match self {
                    $(Self::$variant(screen) => &mut **screen,)+
                }
            }
        }

        impl Screen {
            #[cfg(test)]
            pub fn name(&self) -> &'static str {
                match self {
                    $(Self::$variant(_) => stringify!($variant),)+
                }
            }

            pub(super) fn draw(&self, context: Context, look: Look, area: Rect, buf: &mut Buffer) {
                match self {
                    $(Self::$variant(screen) => {
                        View { screen: &**screen, context, look }.render(area, buf);
                    })+
                }
            }
        }
    };
}

screens! {
    Welcome(welcome::WelcomeScreen),
    Instructions(instructions::InstructionsScreen),
    Game(game::GameScreen),
    Result(result::ResultScreen),
    Review(review::ReviewScreen),
    Analysis(analysis::AnalysisScreen),
    Learn(learn::LearnScreen),
    Lobby(lobby::LobbyScreen),
    Open(open::OpenScreen),
    Players(players::PlayersScreen),
    Stats(stats::StatsScreen),
}

impl Screen {
    /// Returns whether this is the Game or the Result screen, which show the session's game.
    pub(super) fn shows_game(&self) -> bool {
        matches!(self, Self::Game(_) | Self::Result(_))
    }
}
