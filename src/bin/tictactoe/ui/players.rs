//! The players, the level and the running score, beside the board or above it.

use ratatui::layout::Rect;
use tictactoe::Mark;

use crate::layout::{PANEL_HEIGHT, Surround};
use crate::page::Span;
use crate::play::{Kind, Session, words};
use crate::theme::Tone;

use super::canvas::{Canvas, width};

const CARD_HEIGHT: u16 = 5;

pub fn draw(canvas: &mut Canvas, surround: Surround, session: &Session) {
    let panels = match surround {
        Surround::Panels(panels) if panels.iter().any(|&panel| canvas.shows(panel)) => panels,
        Surround::Panels(_) => return,
        Surround::Header(area) => return header(canvas, area, session),
    };
    let rules = session.game.rules();
    let notes = [
        vec![Some(words::board(rules)), Some(words::goal(rules))],
        vec![
            Some(format!("Draws {}", session.score.draws)),
            words::match_progress(session),
            status(session).map(Into::into),
        ],
    ];
    for (side, (panel, notes)) in panels.into_iter().zip(notes).enumerate() {
        let y = panel.y
            + (panel.height.saturating_sub(CARD_HEIGHT) / 2)
                .min(panel.height.saturating_sub(PANEL_HEIGHT));
        card(canvas, Rect { y, height: CARD_HEIGHT, ..panel }, session, side);
        for (y, note) in (y + CARD_HEIGHT + 1..).zip(notes.into_iter().flatten()) {
            canvas.centre(Rect { y, ..panel }, &[(note, Tone::Quiet)]);
        }
    }
}

/// The side to move has the heavy frame.
fn card(canvas: &mut Canvas, area: Rect, session: &Session, side: usize) {
    let (seats, mark) = (session.seats, session.seats.sides()[side]);
    let active = session.game.outcome().is_none() && session.game.to_move() == mark;
    let ([across, down, corners @ ..], tone) = if active {
        (['━', '┃', '┏', '┓', '┗', '┛'], mark.into())
    } else {
        (['─', '│', '╭', '╮', '╰', '╯'], Tone::Grid)
    };
    let (left, right, top, bottom) = (area.x, area.right() - 1, area.y, area.bottom() - 1);
    for (x, y) in (left..right).flat_map(|x| [(x, top), (x, bottom)]) {
        canvas.put(x, y, across, tone);
    }
    for (x, y) in (top..bottom).flat_map(|y| [(left, y), (right, y)]) {
        canvas.put(x, y, down, tone);
    }
    for ((x, y), corner) in
        [(left, top), (right, top), (left, bottom), (right, bottom)].into_iter().zip(corners)
    {
        canvas.put(x, y, corner, tone);
    }
    canvas.centre(area, &[(format!(" {mark} "), mark.into())]);
    let (name, level) = match (seats.bot(mark), seats.player()) {
        (Some(bot), _) => ("Computer".into(), words::level(bot, session.game.rules())),
        (None, Some(_)) => (words::name(seats, mark), String::new()),
        (None, None) => (format!("Player {mark}"), String::new()),
    };
    let level = if level.len() < usize::from(area.width) - 1 {
        level
    } else {
        level.replace("Strongest", "Top")
    };
    let wins = format!("Wins {}", session.score.wins[side]);
    for (y, line) in
        (top + 1..).zip([(name, Tone::Strong), (level, Tone::Text), (wins, Tone::Text)])
    {
        canvas.centre(Rect { y, ..area }, &[line]);
    }
}

/// As much as fits of `X You 2-1 Medium O · Draws 0 · Game 4 of 5`.
fn header(canvas: &mut Canvas, area: Rect, session: &Session) {
    let (seats, score) = (session.seats, session.score);
    let name = |mark: Mark| match (seats.bot(mark), seats.player()) {
        (Some(bot), _) => words::level(bot, session.game.rules()),
        (None, player) => player.map_or(String::new(), |_| words::name(seats, mark)),
    };
    let [one, other] = seats.sides();
    let mut spans: Vec<Span> = vec![
        (one.to_string(), one.into()),
        (format!(" {}", name(one)).trim_end().into(), Tone::Text),
        (format!(" {}-{} ", score.wins[0], score.wins[1]), Tone::Strong),
        (format!("{} ", name(other)).trim_start().into(), Tone::Text),
        (other.to_string(), other.into()),
    ];
    let stage = if area.width < 50 {
        session.match_game().map(|number| format!("{number}/{}", score.best_of))
    } else {
        words::match_progress(session)
    };
    let draws = (score.draws > 0).then(|| format!("Draws {}", score.draws));
    for note in [stage, status(session).map(Into::into), draws].into_iter().flatten() {
        spans.push((format!("  {note}"), Tone::Quiet));
        if width(&spans) > area.width {
            spans.pop();
        }
    }
    canvas.centre(area, &spans);
}

fn status(session: &Session) -> Option<&'static str> {
    match session.kind {
        Kind::Practice => Some("Practice"),
        Kind::Regular | Kind::FromPosition => session.assisted.then_some("Assisted"),
    }
}
