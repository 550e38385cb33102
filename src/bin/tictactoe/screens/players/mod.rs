//! The Players screen, reached from Options, for choosing, adding, renaming and erasing players.
//! Start with `Step`, which lists its modes.

mod view;

use ratatui::layout::Position;

use super::{Component, Message};
use crate::context::{Context, Request, Transition};
use crate::storage::{Player, PlayerEdit, PlayerId, PlayerName};
use crate::text;
use crate::widgets::keymap::{self, Binding, Direction, Intent};
use crate::widgets::{DialogLayout, TextField};

/// The width of the Players dialog, in columns.
const WIDTH: u16 = 44;

/// The dialog for choosing, adding, renaming and erasing players.
#[derive(Clone, Default)]
pub struct PlayersScreen {
    step: Step,
    /// The selected row of the Players dialog. `None` means the default: the current player, or
    /// else the first row.
    chosen: Option<Row>,
}

/// The mode of the Players dialog: listing the players, entering a name or confirming an erasure.
#[derive(Clone, Default)]
enum Step {
    #[default]
    Listing,
    Naming(NameEntry),
    /// Asking whether to erase the current player. "No" is preselected, so that pressing Enter
    /// twice is harmless.
    Confirming,
}

/// A player name that is being typed.
#[derive(Clone)]
struct NameEntry {
    /// Whether the name is for a new player (`true`) or renames the current one (`false`).
    is_new: bool,
    field: TextField,
    /// The message explaining why the name was rejected.
    error: Option<String>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Row {
    Player(PlayerId),
    Add,
    Rename,
    Erase,
    No,
    Yes,
}

impl NameEntry {
    /// Returns the edit that adds or renames a player with the typed name, or an error message if
    /// the name is invalid or taken.
    fn submit(&self, context: Context) -> Result<PlayerEdit, String> {
        let roster = context.roster();
        let name = self.field.value().parse::<PlayerName>().map_err(|error| error.to_string())?;
        match roster.named(&name) {
            Some(id) if self.is_new || id != roster.current().id => {
                Err(format!("there is already a player called {name}"))
            }
            _ if self.is_new => Ok(PlayerEdit::Add(name)),
            _ => Ok(PlayerEdit::Rename(name)),
        }
    }
}

impl PlayersScreen {
    fn rows(&self, context: Context) -> Vec<Row> {
        match self.step {
            Step::Listing => {
                let players = context.roster().players().iter().map(|one| Row::Player(one.id));
                players.chain([Row::Add, Row::Rename, Row::Erase]).collect()
            }
            Step::Naming(_) => Vec::new(),
            Step::Confirming => vec![Row::No, Row::Yes],
        }
    }

    /// Returns the index of the selected row among those that the Players dialog currently lists.
    fn chosen(&self, context: Context) -> usize {
        let chosen = self.chosen.unwrap_or(Row::Player(context.roster().current().id));
        self.rows(context).iter().position(|&row| row == chosen).unwrap_or(0)
    }

    fn layout(&self, context: Context) -> DialogLayout {
        DialogLayout::new(context.size(), WIDTH, self.rows(context).len().max(1))
    }

    /// Selects and returns the row at mouse position `at`, or returns `None` if there is none.
    fn point_at(&mut self, at: Position, context: Context) -> Option<Row> {
        let line = self.layout(context).line_at(at, self.chosen(context))?;
        self.chosen = Some(*self.rows(context).get(line)?);
        self.chosen
    }

    fn go_to(&mut self, step: Step) -> Vec<Request> {
        *self = Self { step, chosen: None };
        Vec::new()
    }

    /// Returns to the list of players, with a request for the app to apply `edit`.
    fn finish(&mut self, edit: PlayerEdit) -> Vec<Request> {
        self.go_to(Step::Listing);
        Request::EditPlayers(edit).into()
    }

    fn ask_for_name(&mut self, renamed: Option<&Player>) -> Vec<Request> {
        let typed = renamed.and_then(Player::given_name).map_or("", PlayerName::as_typed);
        let field = TextField::new(typed);
        self.go_to(Step::Naming(NameEntry { is_new: renamed.is_none(), field, error: None }))
    }

    fn pick(&mut self, row: Row, context: Context) -> Vec<Request> {
        match row {
            Row::Player(id) if id == context.roster().current().id => Transition::Welcome.into(),
            Row::Player(id) => {
                vec![Request::Go(Transition::Welcome), Request::EditPlayers(PlayerEdit::Choose(id))]
            }
            Row::Add => self.ask_for_name(None),
            Row::Rename => self.ask_for_name(Some(context.roster().current())),
            Row::Erase => self.go_to(Step::Confirming),
            Row::No => self.go_to(Step::Listing),
            Row::Yes => self.finish(PlayerEdit::Erase),
        }
    }

    fn on_intent(&mut self, intent: Intent, context: Context) -> Vec<Request> {
        let rows = self.rows(context);
        let chosen = self.chosen(context);
        match (&mut self.step, intent) {
            (Step::Listing, Intent::Back) => return Transition::Back.into(),
            (_, Intent::Back | Intent::No) => return self.go_to(Step::Listing),
            (Step::Naming(entry), Intent::Edit(key)) => {
                entry.field.edit(key);
                entry.error = None;
            }
            (Step::Naming(entry), Intent::Confirm) => match entry.submit(context) {
                Ok(edit) => return self.finish(edit),
                Err(why) => entry.error = Some(format!("{}.", text::capitalised(&why))),
            },
            (Step::Naming(_), _) => {}
            (Step::Confirming, Intent::Yes) => return self.pick(Row::Yes, context),
            (_, Intent::Confirm) => return self.pick(rows[chosen], context),
            (_, Intent::Move(direction)) => {
                let steps = if direction == Direction::Up { rows.len() - 1 } else { 1 };
                self.chosen = Some(rows[(chosen + steps) % rows.len()]);
            }
            _ => {}
        }
        Vec::new()
    }
}

impl Component for PlayersScreen {
    fn bindings(&self, _: Context) -> Vec<Binding> {
        let back = keymap::BACK.with_footer("back", 0);
        let list = vec![keymap::UP_DOWN, keymap::PLACE.with_footer("pick", 1), back, keymap::QUIT];
        match self.step {
            Step::Listing => list,
            Step::Naming(_) => vec![keymap::TEXT, keymap::SUBMIT.with_footer("done", 1), back],
            // When confirming an erasure, bind Yes and No after the list's keys, so that Enter
            // picks the selected row and does not mean yes.
            Step::Confirming => {
                [list, [keymap::YES, keymap::NO].map(|key| key.shown_if(false)).into()].concat()
            }
        }
    }

    fn update(&mut self, message: Message, context: Context) -> Vec<Request> {
        match (message, &mut self.step) {
            (Message::Intent(intent), _) => return self.on_intent(intent, context),
            (Message::Wheel(direction), _) => {
                return self.on_intent(Intent::Move(direction), context);
            }
            (Message::Hover(at), _) => _ = self.point_at(at, context),
            (Message::Click(at), _) => {
                if let Some(row) = self.point_at(at, context) {
                    return self.pick(row, context);
                }
            }
            (Message::Paste(pasted), Step::Naming(entry)) => entry.field.insert(pasted),
            _ => {}
        }
        Vec::new()
    }
}
