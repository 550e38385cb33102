//! The players, the level and the running score, beside the board or above it.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::{Line, Text};
use ratatui::widgets::{Block, BorderType, Widget};

use super::Look;
use super::game_layout::{PANEL_HEIGHT, Surround};
use crate::net::{PeerState, Remote};
use crate::round::{Ending, Round, RoundKind, Seat, Side};
use crate::theme::Tone;
use crate::{text, words};

const CARD_HEIGHT: u16 = 5;
/// The trophy drawn above the box that shows a match winner's name and score, one string per row.
const CUP: [&str; 4] = ["█▀██████▀█", " ▀██████▀ ", "   ▀██▀   ", "  ▄▄██▄▄  "];

/// A widget that draws the players, the level and the running score, beside the board or above it.
pub struct Players<'a> {
    pub round: &'a Round,
    /// The name of the player profile that the game is recorded under, or `None` if there is only
    /// one profile.
    pub name: Option<String>,
    pub remote: Option<&'a Remote>,
    pub surround: Surround,
    pub look: Look,
}

impl Widget for Players<'_> {
    fn render(self, _: Rect, buf: &mut Buffer) {
        match self.surround {
            Surround::Header(area) => self.header(area.width).render(area, buf),
            Surround::Panels(panels) => {
                for (side, area) in Side::BOTH.into_iter().zip(panels) {
                    self.panel(side, area, buf);
                }
            }
        }
    }
}

impl Players<'_> {
    fn panel(&self, side: Side, area: Rect, buf: &mut Buffer) {
        let round = self.round;
        let variant = self.round.game.variant();
        let notes = match side {
            Side::Near => {
                vec![Some(words::game_name(variant)), words::goal_reminder(variant), self.status()]
            }
            Side::Far => vec![
                (round.score.draws > 0).then(|| format!("Draws {}", round.score.draws)),
                words::match_progress(round),
                self.name_as_note(area.width.into()),
            ],
        };
        let above = (area.height.saturating_sub(CARD_HEIGHT) / 2)
            .min(area.height.saturating_sub(PANEL_HEIGHT));
        let rows = [above, CARD_HEIGHT, 1, PANEL_HEIGHT - CARD_HEIGHT - 1].map(Constraint::Length);
        let [top, card, _, below] = area.layout(&Layout::vertical(rows));
        let has_won = words::match_result(round).is_some() && round.score.leader() == Some(side);
        if has_won && top.height >= CUP.len() as u16 {
            let place =
                Rect { y: top.bottom() - CUP.len() as u16, height: CUP.len() as u16, ..top };
            Text::from_iter(CUP.map(|row| self.look.centred(row, Tone::Accent))).render(place, buf);
        }
        self.card(side, card, buf);
        let notes = notes.into_iter().flatten().map(|note| self.look.centred(note, Tone::Quiet));
        notes.collect::<Text>().render(below, buf);
    }

    /// Draws the card with one side's name, level and wins. The side to move, or the winner, gets a
    /// thick border.
    fn card(&self, side: Side, area: Rect, buf: &mut Buffer) {
        let Round { seats, game, score, .. } = self.round;
        let look = self.look;
        let mark = seats.mark(side);
        let active = self.round.ending().map_or(Some(game.to_move()), Ending::winner) == Some(mark);
        let (border, tone) = if active {
            (BorderType::Thick, mark.into())
        } else {
            (BorderType::Rounded, Tone::Grid)
        };
        let block = Block::bordered()
            .border_type(border)
            .border_style(look.palette.style(tone))
            .title(look.centred(format!(" {mark} "), mark.into()));
        let (name, level) = match (seats.of(mark), seats.player()) {
            (Seat::Computer(bot), _) => {
                ("Computer".into(), words::short_level(bot, game.variant()))
            }
            (Seat::Engine, _) => ("Computer".into(), "Engine".into()),
            (Seat::Remote, _) => {
                let is_connected =
                    self.remote.is_some_and(|remote| remote.peer_state == PeerState::Connected);
                (
                    words::name(*seats, mark),
                    if is_connected { "connected" } else { "not here" }.into(),
                )
            }
            (_, Some(_)) => (self.own_name(area.width.saturating_sub(2).into()), String::new()),
            (_, None) => (format!("Player {mark}"), String::new()),
        };
        let lines = [
            (name, Tone::Strong),
            (level, Tone::Text),
            (format!("Wins {}", score.wins_of(side)), Tone::Text),
        ];
        Text::from_iter(lines.map(|(line, tone)| look.centred(line, tone)))
            .render(block.inner(area), buf);
        block.render(area, buf);
    }

    /// Returns the one-line header, with as much as fits in `width` columns of, for example,
    /// `X You 2-1 Medium O  Game 4 of 5  Draws 1`.
    fn header(&self, width: u16) -> Line<'static> {
        let round = self.round;
        let look = self.look;
        let seats = round.seats;
        let score = round.score;
        let variant = round.game.variant();
        let goal = words::goal_reminder(variant);
        let name = |mark| match seats.of(mark) {
            // Below 44 columns, drop the players' names to leave room for the reminder of how to
            // win.
            _ if goal.is_some() && width < 44 => String::new(),
            Seat::Computer(bot) => words::level(bot, round.game.variant()),
            Seat::Engine => "Engine".into(),
            Seat::Local if seats.player().is_some() => self.own_name(usize::from(width / 4)),
            Seat::Local | Seat::Remote => {
                seats.player().map(|_| words::name(seats, mark)).unwrap_or_default()
            }
        };
        let [near, far] = Side::BOTH.map(|side| seats.mark(side));
        let mut line = Line::from(vec![
            look.span(near.to_string(), near.into()),
            look.span(format!(" {}", name(near)).trim_end(), Tone::Text),
            look.span(
                format!(" {}-{} ", score.wins_of(Side::Near), score.wins_of(Side::Far)),
                Tone::Strong,
            ),
            look.span(format!("{} ", name(far)).trim_start(), Tone::Text),
            look.span(far.to_string(), far.into()),
        ]);
        let stage = if width < 50 {
            round.match_game().map(|number| format!("{number}/{}", score.best_of.games()))
        } else {
            words::match_progress(round)
        };
        let draws = (score.draws > 0).then(|| format!("Draws {}", score.draws));
        for note in [goal, stage, self.status(), draws, self.name_as_note(10)].into_iter().flatten()
        {
            let note = look.span(format!("  {note}"), Tone::Quiet);
            if line.width() + note.width() <= width.into() {
                line.push_span(note);
            }
        }
        line.centered()
    }

    /// Returns the local player's profile name, truncated to `columns`, or `You` if there is none.
    fn own_name(&self, columns: usize) -> String {
        self.name.as_ref().map_or("You".into(), |name| text::head(name, columns))
    }

    /// Returns the player profile's name, truncated to `columns`, for games in which neither side
    /// is labelled with it: two local players, or a watched game. Returns `None` otherwise.
    fn name_as_note(&self, columns: usize) -> Option<String> {
        let name = self.name.as_ref().filter(|_| self.round.seats.player().is_none())?;
        Some(text::head(name, columns))
    }

    fn status(&self) -> Option<String> {
        match self.round.kind {
            RoundKind::Practice => Some("Practice".into()),
            RoundKind::Regular | RoundKind::FromPosition => {
                self.round.assisted.then(|| "Assisted".into())
            }
        }
    }
}
