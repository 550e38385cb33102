//! An exercise: a position for the player to answer, with hints and the judging of answers.

use std::time::Duration;

use tictactoe::ai::{Context, Difficulty, Search, Strategy};
use tictactoe::coach::{Coach, Idea, Puzzle, Reason, Tip, Verdict};
use tictactoe::variant::Game;
use tictactoe::{Cell, Limits, Mark, Outcome};

use super::Lesson;
use super::course::Drill;
use super::drill::{DrillRule, Ruling};
use super::retry::Retry;
use super::rules::{self, ClassicRule};
use crate::words::{Narrator, critique, playback};

/// Search time for lesson positions. Zero is enough, since they are 3x3, which is solved at once.
const THINK_TIME: Duration = Duration::ZERO;
/// Search budget, in nodes, for checking whether a wrong puzzle answer still wins more slowly.
const NODES_FOR_A_SLOWER_WIN: u64 = 100_000;
const SECOND_TRY: &str = "Not quite: there is a better move. Have another look.";

/// What the player must do to complete an exercise.
#[derive(Clone, Debug)]
pub(super) enum Goal {
    /// The goal of playing one optimal move, in a 3x3 lesson.
    BestMove,
    /// The goal of playing one move that satisfies this lesson rule.
    Rule(DrillRule),
    /// The goal of playing a whole game against the Perfect difficulty without losing, as in the
    /// exam that ends the 3x3 course. The value is the opponent's random seed.
    Survive(u64),
    Win(Puzzle),
    /// The goal of replacing a move of a reviewed game with one about as good as the best.
    Retry(Box<Retry>),
}

/// The help currently displayed for an exercise.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Help {
    #[default]
    None,
    /// A warning, in the exam (a lesson of whole games to be played unaided), that asking for help
    /// again will give a hint and the game will have to be replayed.
    Warning(String),
    Hint(String),
    /// The exercise's solution, as a sentence and as a sequence of both sides' moves.
    Solution(String, Vec<Cell>),
}

/// The most help that the player has received during an exercise.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Revealed {
    Nothing,
    Hint,
    /// The answer has been given away: the player asked for it, or was wrong twice in a row.
    Answer,
}

/// A position that the player must answer in a lesson, puzzle or retry, and their progress on it.
#[derive(Clone, Debug)]
pub struct Exercise {
    pub game: Game,
    /// The mark that the player plays.
    pub mark: Mark,
    pub help: Help,
    pub is_done: bool,
    pub(super) goal: Goal,
    /// The number of moves already played when the exercise began, which is the index of the
    /// player's first answer in `game.moves()`.
    pub(super) first: usize,
    /// Whether the player gave an answer that was wrong, illegal or could not be judged, or asked
    /// for the solution. That ends a streak of solved puzzles, or fails a game of the exam lesson.
    pub(super) is_missed: bool,
    pub(super) revealed: Revealed,
    /// The number of consecutive wrong answers. Feedback on the first does not reveal the solution.
    wrong_answers: u32,
}

/// The outcome of one answer to an exercise, with the feedback for the player.
#[derive(Clone, Debug)]
pub enum Attempt {
    /// A correct answer, with the opponent's reply if there is one.
    Right { words: String, reply: Option<Cell> },
    /// A correct answer that ends the exercise, with moves that demonstrate what it leads to.
    Shown { words: String, continuation: Vec<Cell> },
    /// A wrong answer, with the position after it and any moves that punish it.
    Wrong { words: String, after: Game, punishment: Vec<Cell> },
    /// A move that is illegal or could not be judged, with the reason.
    Refused(String),
}

pub(super) fn perfect_move(game: &Game, seed: u64) -> Option<Cell> {
    Search::new(Difficulty::PERFECT)
        .choose(game.as_row()?, &mut Context::new(seed, Limits::new(THINK_TIME)))
}

/// Returns whether the side to move wins `game` at once by playing `cell`.
fn wins_at(game: &Game, cell: Cell) -> bool {
    game.after(cell).outcome().and_then(Outcome::winner) == Some(game.to_move())
}

/// Returns whether a short search proves that the side to move loses `game`.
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

    /// Returns the instruction for the player, such as `X to play and win in 3`.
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

    /// Judges `cell` as the player's answer, and plays it if it is correct. Judging may need a
    /// search, which `stop` can cancel.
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

    /// Sets `self.help` to a hint on the first call, and to the solution on the next. Gives neither
    /// if there is no move to suggest. A hint fails a game of the exam lesson, so unless that game
    /// is already failed, the first call only gives a warning.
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
                // Ask for a tip with no search time, so that the coach finds only a win that is
                // short enough to explain in one sentence.
                let tip = Coach::default().tip(&self.game, &Limits::new(Duration::ZERO));
                why = tip
                    .filter(|tip| {
                        tip.verdict.value() == Some(1) && moves.first() == Some(&tip.cell)
                    })
                    .map(|mut tip| {
                        // Report the puzzle's number of moves to win, because the coach may have
                        // proven only a slower win.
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
        drill: DrillRule,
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
            // On a first wrong answer, hide the opponent's punishing reply, because it is played on
            // the very cell that the player has to find.
            Ruling::Broken(_, Some(_))
                if self.wrong_answers == 0 && matches!(drill, DrillRule::Five(_)) =>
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
        let continues = reply.is_some_and(|reply| self.game.play(reply).is_ok());
        self.is_done = !continues || self.game.outcome().is_some();
        Attempt::Right { words, reply }
    }

    /// Returns the coach's recommended move for the exercise's position, with its reasons. If the
    /// 3x3 lesson rule that applies there forbids that move, returns the coach's assessment of the
    /// first move that the rule allows.
    fn lesson_tip(&self) -> Option<Tip> {
        let limits = Limits::new(THINK_TIME);
        let tip = Coach::default().tip(&self.game, &limits)?;
        let Some((_, cells)) =
            self.applicable_rule().filter(|(_, cells)| !cells.contains(&tip.cell))
        else {
            return Some(tip);
        };
        let after = self.game.after(cells[0]);
        Coach::default().judge_last_move(&after, &limits).map(|judged| judged.played)
    }

    /// Returns the first 3x3 lesson whose rule applies to the position, with the moves that it
    /// allows. Returns `None` unless this exercise belongs to a 3x3 lesson that teaches a rule.
    fn applicable_rule(&self) -> Option<(&'static Lesson, Vec<Cell>)> {
        let is_taught = matches!(self.goal, Goal::BestMove);
        rules::first_to_apply(self.game.as_row().filter(|_| is_taught)?)
    }

    /// Returns the feedback for the correct move `played`. It describes that move, even though the
    /// opponent's reply may be on the board when it is shown.
    fn praise(&self, played: &Tip, narrator: Narrator) -> String {
        match self.applicable_rule() {
            Some((_, cells)) if !cells.contains(&played.cell) => {
                format!(
                    "Right: that is good too. The lesson would pick {}.",
                    describe_cells(&cells, narrator)
                )
            }
            Some((lesson, cells)) if lesson.drill == Drill::Classic(ClassicRule::Quiet) => {
                format!("Right: when all is quiet, take {}.", describe_cells(&cells, narrator))
            }
            _ if played.idea == Some(Idea::AnyMoveIsSafe) => "Right: that was safe.".into(),
            _ => narrator
                .why(played, self.mark)
                .map_or("Right!".into(), |why| format!("Right: {why}.")),
        }
    }
}

/// Names the 3x3 `cells` as a group: "the centre", "an edge" or "a corner". A single cell other
/// than the centre is named by its number, as in "spot 3".
fn describe_cells(cells: &[Cell], narrator: Narrator) -> String {
    match (cells[0].row(), cells[0].col()) {
        (1, 1) => "the centre".into(),
        _ if cells.len() == 1 => format!("spot {}", narrator.name(cells[0])),
        (1, _) | (_, 1) => "an edge".into(),
        _ => "a corner".into(),
    }
}
