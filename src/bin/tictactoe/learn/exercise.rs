//! One position to be answered, and the judging of an answer.

use std::time::Duration;

use tictactoe::ai::{Context, Difficulty, Search, Strategy};
use tictactoe::coach::{Coach, Idea, Puzzle, Reason, Tip, Verdict};
use tictactoe::variant::Game;
use tictactoe::{Cell, Limits, Mark, Outcome};

use super::Lesson;
use super::course::Drill;
use super::drill::{OwnRule, Ruling};
use super::retry::Retry;
use super::rules::{self, ClassicRule};
use crate::words::{Narrator, critique, playback};

/// Only 3x3 is searched here, and that is solved at once.
const THINK_TIME: Duration = Duration::ZERO;
const NODES_FOR_A_SLOWER_WIN: u64 = 100_000;
const SECOND_TRY: &str = "Not quite: there is a better move. Have another look.";

#[derive(Clone, Debug)]
pub(super) enum Goal {
    /// One move, as good as any that there is.
    BestMove,
    /// One move that keeps this rule.
    Rule(OwnRule),
    /// Play on to the end without losing, against Perfect with this seed.
    Survive(u64),
    Win(Puzzle),
    /// One move, as good as the best that a review found.
    Retry(Box<Retry>),
}

/// The help that is on view.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Help {
    #[default]
    None,
    /// Nothing yet, but that help has a price.
    Warning(String),
    Hint(String),
    /// In words, and as the moves of both sides.
    Solution(String, Vec<Cell>),
}

/// The most that the player has been told at any point of an exercise.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Revealed {
    Nothing,
    Hint,
    /// The solution was asked for, or a second wrong answer in a row was corrected.
    Answer,
}

#[derive(Clone, Debug)]
pub struct Exercise {
    pub game: Game,
    /// The player's.
    pub mark: Mark,
    pub help: Help,
    pub is_done: bool,
    pub(super) goal: Goal,
    /// How many moves had been made when it was set.
    pub(super) first: usize,
    /// Whether an answer was wrong, or the solution was asked for.
    pub(super) is_missed: bool,
    pub(super) revealed: Revealed,
    /// In the position on view. The first gives nothing away.
    wrong_answers: u32,
}

#[derive(Clone, Debug)]
pub enum Attempt {
    /// With the other side's reply, where the exercise goes on.
    Right { words: String, reply: Option<Cell> },
    /// Right, and the exercise is over. With the moves that show what the answer leads to.
    Shown { words: String, continuation: Vec<Cell> },
    /// With the board after the answer, and the moves that punish it, if any do.
    Wrong { words: String, after: Game, punishment: Vec<Cell> },
    /// The move is not legal.
    Refused(String),
}

pub(super) fn perfect_move(game: &Game, seed: u64) -> Option<Cell> {
    Search::new(Difficulty::PERFECT)
        .choose(game.as_row()?, &mut Context::new(seed, Limits::new(THINK_TIME)))
}

/// Whether the side to move wins `game` by playing `cell`.
fn wins_at(game: &Game, cell: Cell) -> bool {
    game.after(cell).outcome().and_then(Outcome::winner) == Some(game.to_move())
}

/// Whether a short search proves that the side to move loses `game`.
fn is_lost(game: &Game, stop: &Limits) -> bool {
    let limits = stop.clone().with_time(Duration::MAX).with_nodes(NODES_FOR_A_SLOWER_WIN);
    Coach::default().analyze(game, &limits).verdict.value() == Some(-1)
}

impl Exercise {
    pub(super) fn new(game: Game, goal: Goal) -> Self {
        Self {
            mark: game.to_move(),
            first: game.moves().len(),
            game,
            help: Help::None,
            is_done: false,
            goal,
            is_missed: false,
            revealed: Revealed::Nothing,
            wrong_answers: 0,
        }
    }

    /// `X to play and win in 3`, or `You are X. Your move`.
    pub fn task(&self) -> String {
        match &self.goal {
            Goal::Win(puzzle) => format!("{} to play and win in {}", self.mark, puzzle.moves()),
            Goal::Retry(retry) => retry.task.clone(),
            Goal::BestMove | Goal::Rule(_) | Goal::Survive(_) => {
                format!("You are {}. Your move", self.mark)
            }
        }
    }

    pub fn is_puzzle(&self) -> bool {
        matches!(self.goal, Goal::Win(_))
    }

    /// Judges the move `cell`. That may need a search, which `stop` can cancel.
    pub fn answer(&mut self, cell: Cell, narrator: Narrator, stop: &Limits) -> Attempt {
        let mut after = self.game.clone();
        if let Err(error) = after.play(cell) {
            return Attempt::Refused(narrator.illegal_move(error, cell));
        }
        let attempt = match self.goal.clone() {
            Goal::Win(puzzle) => self.answer_puzzle(puzzle, cell, after, narrator, stop),
            Goal::Rule(drill) => self.answer_drill(drill, cell, after, narrator),
            Goal::Retry(retry) => {
                let attempt = retry.judge(after.clone(), narrator, stop);
                if matches!(attempt, Attempt::Right { .. }) {
                    self.game = after;
                    self.is_done = true;
                }
                attempt
            }
            Goal::BestMove | Goal::Survive(_) => self.answer_lesson(after, narrator),
        };
        self.wrong_answers =
            if matches!(attempt, Attempt::Wrong { .. }) { self.wrong_answers + 1 } else { 0 };
        if self.wrong_answers > 1 {
            self.revealed = Revealed::Answer;
        }
        match attempt {
            Attempt::Right { .. } | Attempt::Shown { .. } => self.help = Help::None,
            Attempt::Wrong { .. } | Attempt::Refused(_) => self.is_missed = true,
        }
        attempt
    }

    /// A hint, and at the second asking the solution.
    pub fn ask_for_help(&mut self, narrator: Narrator) {
        if matches!(self.goal, Goal::Survive(_))
            && self.help == Help::None
            && self.revealed == Revealed::Nothing
            && !self.is_missed
        {
            self.help =
                Help::Warning("With a tip, this game will not count. Ask again to get one.".into());
            return;
        }
        let why;
        let moves = match &self.goal {
            Goal::Win(puzzle) => {
                let moves = puzzle.solution();
                // With no time the coach sees only the short wins, which one reason explains.
                let tip = Coach::default().tip(&self.game, &Limits::new(Duration::ZERO));
                why = tip
                    .filter(|tip| {
                        tip.verdict.value() == Some(1) && moves.first() == Some(&tip.cell)
                    })
                    .map(|mut tip| {
                        // The coach may have proven only a longer win than the puzzle's.
                        tip.verdict = Verdict::Win(puzzle.moves());
                        narrator.tip(&tip, self.mark)
                    });
                moves
            }
            Goal::Rule(drill) => {
                let Some((cell, reason)) = drill.solution(&self.game, narrator) else { return };
                why = Some(format!("Play {}: {reason}.", narrator.name(cell)));
                vec![cell]
            }
            Goal::Retry(retry) => {
                why = Some(narrator.tip(&retry.played.best, self.mark));
                playback::line_of(&retry.played.best)
            }
            Goal::BestMove | Goal::Survive(_) => {
                let Some(tip) = self.lesson_tip() else { return };
                why = Some(narrator.tip(&tip, self.mark));
                playback::line_of(&tip)
            }
        };
        let Some(&first) = moves.first() else { return };
        self.revealed = self.revealed.max(Revealed::Hint);
        self.help = if matches!(self.help, Help::None | Help::Warning(_)) {
            Help::Hint(match self.goal {
                Goal::Rule(drill) if drill.takes_any_move() => "Tip: any spot will do.".into(),
                _ => format!("Tip: look {}.", narrator.where_to_look(&self.game, first)),
            })
        } else {
            self.is_missed = true;
            self.revealed = Revealed::Answer;
            Help::Solution(
                why.unwrap_or_else(|| format!("Start with {}.", narrator.name(first))),
                moves,
            )
        };
    }

    fn answer_puzzle(
        &mut self,
        mut puzzle: Puzzle,
        cell: Cell,
        after: Game,
        narrator: Narrator,
        stop: &Limits,
    ) -> Attempt {
        let moves = puzzle.moves();
        if let Err(reply) = puzzle.play(cell) {
            if is_lost(&after, stop) {
                let words =
                    format!("Not quite: that wins too, but more slowly. Find the win in {moves}.");
                return Attempt::Wrong { words, after, punishment: Vec::new() };
            }
            let them = !self.mark;
            let name = |reply| Narrator::new(&after, narrator.keypad).name(reply);
            let words = match reply.filter(|_| moves > 1) {
                Some(reply) if wins_at(&after, reply) => {
                    format!("Not quite: now {them} wins at {}.", name(reply))
                }
                Some(reply) => format!(
                    "Not quite: {them} answers at {}, and then you cannot win that fast.",
                    name(reply)
                ),
                None if moves > 1 => "Not quite: that ends the game without a win.".into(),
                None => "Not quite: there is a move that wins at once.".into(),
            };
            let punishment = Vec::from_iter(reply.filter(|_| moves > 1));
            return Attempt::Wrong { words, after, punishment };
        }
        self.game = puzzle.game().clone();
        self.is_done = self.game.outcome().is_some();
        self.goal = Goal::Win(puzzle);
        Attempt::Right {
            words: "Right!".into(),
            reply: self.game.moves().get(after.moves().len()).copied(),
        }
    }

    fn answer_drill(
        &mut self,
        drill: OwnRule,
        cell: Cell,
        after: Game,
        narrator: Narrator,
    ) -> Attempt {
        match drill.judge(&self.game, cell, narrator) {
            Ruling::Kept(reason) => {
                let words = format!("Right: {reason}.");
                let continuation = drill.continuation(&after);
                self.game = after;
                self.is_done = true;
                if continuation.is_empty() {
                    Attempt::Right { words, reply: None }
                } else {
                    Attempt::Shown { words, continuation }
                }
            }
            // The punishment would stand on the very spot that is to be found.
            Ruling::Broken(_, Some(_))
                if self.wrong_answers == 0 && matches!(drill, OwnRule::Five(_)) =>
            {
                Attempt::Wrong { words: SECOND_TRY.into(), after, punishment: Vec::new() }
            }
            Ruling::Broken(reason, punishment) => Attempt::Wrong {
                words: format!("Not quite: {reason}."),
                after,
                punishment: Vec::from_iter(punishment),
            },
        }
    }

    fn answer_lesson(&mut self, after: Game, narrator: Narrator) -> Attempt {
        let Some(judged) = Coach::default().judge_last_move(&after, &Limits::new(THINK_TIME))
        else {
            return Attempt::Refused("That move could not be judged".into());
        };
        let is_right = match (&self.goal, judged.best.verdict) {
            (Goal::BestMove, Verdict::Win(_)) => judged.verdict == judged.best.verdict,
            _ => judged.verdict.value() != Some(-1),
        };
        if !is_right && self.wrong_answers == 0 {
            let words = match (judged.best.reason, judged.verdict) {
                (Reason::WinsNow, _) => {
                    "Not quite: you can win right now. Have another look.".into()
                }
                (_, Verdict::Loss(_)) => {
                    format!("Not quite: after that, {} can win. Have another look.", !self.mark)
                }
                _ => SECOND_TRY.into(),
            };
            return Attempt::Wrong { words, after, punishment: Vec::new() };
        }
        if !is_right {
            let best = narrator.name(judged.best.cell);
            let consequence =
                critique::consequence(&judged, Narrator::new(&after, narrator.keypad));
            let words = match (judged.best.reason, consequence) {
                (Reason::WinsNow, _) => format!("Not quite: you can win at once, at {best}."),
                (_, Some(consequence)) => format!("Not quite: now {consequence}."),
                (Reason::Forks, None) => {
                    format!("Not quite: {best} makes two threats at once, and wins.")
                }
                (_, None) if judged.verdict == Verdict::Draw => {
                    format!("Not quite: that is only a draw. Playing {best} leads to a win.")
                }
                (_, None) => format!("Not quite: playing {best} wins sooner."),
            };
            let punishment =
                critique::punishment(&judged).filter(|_| judged.best.reason != Reason::WinsNow);
            return Attempt::Wrong {
                words,
                after,
                punishment: punishment.map(playback::line_of).unwrap_or_default(),
            };
        }
        let words = self.praise(&judged.played, narrator);
        self.game = after;
        let reply =
            if let Goal::Survive(seed) = self.goal { perfect_move(&self.game, seed) } else { None };
        let goes_on = reply.is_some_and(|reply| self.game.play(reply).is_ok());
        self.is_done = !goes_on || self.game.outcome().is_some();
        Attempt::Right { words, reply }
    }

    /// The coach's move, or the rule's where they differ.
    fn lesson_tip(&self) -> Option<Tip> {
        let limits = Limits::new(THINK_TIME);
        let tip = Coach::default().tip(&self.game, &limits)?;
        let Some((_, cells)) = self.taught().filter(|(_, cells)| !cells.contains(&tip.cell)) else {
            return Some(tip);
        };
        let after = self.game.after(cells[0]);
        Coach::default().judge_last_move(&after, &limits).map(|judged| judged.played)
    }

    /// The lesson whose rule applies, and where that says to play. The exam has no rule.
    fn taught(&self) -> Option<(&'static Lesson, Vec<Cell>)> {
        let is_taught = matches!(self.goal, Goal::BestMove);
        rules::first_to_apply(self.game.as_row().filter(|_| is_taught)?)
    }

    /// For a right answer. It speaks of that move, though the reply may be on the board by then.
    fn praise(&self, played: &Tip, narrator: Narrator) -> String {
        match self.taught() {
            Some((_, cells)) if !cells.contains(&played.cell) => {
                format!(
                    "Right: that is good too. The lesson would pick {}.",
                    place(&cells, narrator)
                )
            }
            Some((lesson, cells)) if lesson.drill == Drill::Classic(ClassicRule::Quiet) => {
                format!("Right: when all is quiet, take {}.", place(&cells, narrator))
            }
            _ if played.idea == Some(Idea::AnyMoveIsSafe) => "Right: that was safe.".into(),
            _ => narrator
                .why(played, self.mark)
                .map_or("Right!".into(), |why| format!("Right: {why}.")),
        }
    }
}

/// What `cells` of 3x3 have in common.
fn place(cells: &[Cell], narrator: Narrator) -> String {
    match (cells[0].row(), cells[0].col()) {
        (1, 1) => "the centre".into(),
        _ if cells.len() == 1 => format!("spot {}", narrator.name(cells[0])),
        (1, _) | (_, 1) => "an edge".into(),
        _ => "a corner".into(),
    }
}
