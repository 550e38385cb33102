//! Selecting the player that a command applies to.

use clap::ArgMatches;

use crate::failure::{Failure, warn};
use crate::files::folders;
use crate::storage::{PlayerName, Roster};

/// The `--player` flag, if it was given.
#[derive(Clone)]
pub struct PlayerFlag(Option<PlayerName>);

impl PlayerFlag {
    pub fn read(flags: &ArgMatches) -> Result<Self, Failure> {
        let name = flags.get_one::<String>("player").map(|typed| typed.parse()).transpose();
        name.map(Self).map_err(|error| Failure::BadInput(format!("--player: {error}")))
    }

    /// Returns the list of players with the one named by `--player` selected, or an error if the
    /// name is unknown. Without the flag, selects the first player, or the one last chosen if the
    /// full-screen interface is to run (`is_full_screen`).
    pub fn existing(&self, is_full_screen: bool) -> Result<Roster, Failure> {
        let mut roster = load(is_full_screen);
        if let Some(name) = &self.0 {
            let unknown = || {
                let names: Vec<_> =
                    roster.players().iter().map(|player| player.name().to_string()).collect();
                let names = names.join(", ");
                Failure::BadInput(format!("nobody is called \"{name}\". The players are: {names}"))
            };
            roster.select(roster.named(name).ok_or_else(unknown)?);
        }
        Ok(roster)
    }

    /// Returns the list of players with the one named by `--player` selected, adding that player if
    /// new. Without the flag, selects the first player, or the one last chosen if the full-screen
    /// interface is to run (`is_full_screen`).
    pub fn existing_or_new(&self, is_full_screen: bool) -> Result<Roster, Failure> {
        let mut roster = load(is_full_screen);
        if let Some(name) = &self.0 {
            let cannot_add = |error| Failure::Other(format!("cannot add \"{name}\": {error}"));
            let id = roster.find_or_add(name).map_err(cannot_add)?;
            roster.select(id);
        }
        Ok(roster)
    }
}

fn load(is_full_screen: bool) -> Roster {
    let mut roster = Roster::new(folders::data());
    for error in roster.reload() {
        warn(&error.sentence());
    }
    if is_full_screen {
        roster.select(roster.last_chosen());
    }
    roster
}
