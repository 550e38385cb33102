//! What lies under the mouse, by the same layouts that draw it.

use ratatui::layout::Position;

use crate::keymap::{Command, Direction};
use crate::layout::{GameLayout, OpenLayout, ReviewLayout, SheetLayout};

use super::{App, OpenStep, Screen, Stage};

impl App {
    /// The command that moves the cursor or the pointer to `at`.
    pub(super) fn pointed_at(&self, at: Position) -> Option<Command> {
        let shared = &self.shared;
        match &self.screen {
            Screen::Open(opening) if matches!(opening.step, OpenStep::Picking) => {
                let count = opening.games().len();
                OpenLayout::new(shared.size, count)
                    .line_at(at, opening.chosen)
                    .filter(|&line| line < count)
                    .map(Command::Choose)
            }
            Screen::Welcome(welcome) if !welcome.is_asking => {
                welcome.layout(shared).row_at(at).map(|(row, _)| Command::Choose(row))
            }
            Screen::Game(playing) if playing.question.is_none() => {
                let layout = GameLayout::new(shared.size, playing.round.game.variant()).ok()?;
                layout.board.cell_at(at).map(Command::Point)
            }
            Screen::Learning(learning) => {
                let Stage::Set(exercise, _) = &learning.stage else { return None };
                GameLayout::new(shared.size, exercise.game.variant())
                    .ok()?
                    .board
                    .cell_at(at)
                    .map(Command::Point)
            }
            Screen::Stats(stats) => {
                let sheet = SheetLayout::new(shared.size);
                let page = stats.page(shared);
                let line = sheet.body.contains(at).then(|| usize::from(at.y - sheet.body.y))?;
                let line = sheet.first_line(stats.scroll, page.lines.len()) + line;
                page.items.iter().position(|lines| lines.contains(&line)).map(Command::Choose)
            }
            Screen::Game(_)
            | Screen::Welcome(_)
            | Screen::Open(_)
            | Screen::Lobby(_)
            | Screen::Instructions(_)
            | Screen::Result(_)
            | Screen::Review(_) => None,
        }
    }

    pub(super) fn clicked(&self, at: Position) -> Vec<Command> {
        if let Some((place, binding)) =
            self.footer().into_iter().find(|(place, _)| place.contains(at))
        {
            return binding.command_at(usize::from(at.x - place.x)).into_iter().collect();
        }
        let action = match &self.screen {
            Screen::Review(reviewing) => {
                let game = &reviewing.round.game;
                let Ok(layout) = ReviewLayout::new(self.shared.size, game.variant()) else {
                    return Vec::new();
                };
                let listed = layout.move_at(at, reviewing.index(), game.moves().len());
                let placed = layout.game.board.cell_at(at).map(Command::Place);
                return Vec::from_iter(listed.map(Command::Choose).or(placed));
            }
            Screen::Instructions(instructions)
                if instructions.mark().is_some()
                    && SheetLayout::new(self.shared.size).prompt.contains(at) =>
            {
                return vec![Command::Move(Direction::Right)];
            }
            Screen::Welcome(welcome) => match welcome.layout(&self.shared).row_at(at) {
                Some((row, true)) if welcome.rows(&self.shared)[row].has_arrows(&self.shared) => {
                    Command::Move(Direction::Left)
                }
                _ => Command::Confirm,
            },
            _ => Command::Confirm,
        };
        match self.pointed_at(at) {
            Some(Command::Point(cell)) => vec![Command::Place(cell)],
            point => point.map_or_else(Vec::new, |point| vec![point, action]),
        }
    }
}
