//! The state of the analysis board, shared by both front ends: the lines that the player has tried
//! in a game, and the coach's search results for each position.

use std::collections::HashMap;
use std::time::Duration;

use tictactoe::coach::{Analysis, Chances, Coach, Variation, Verdict};
use tictactoe::variant::Game;
use tictactoe::{Cell, Limits, MoveError};

use crate::round::{Review, Round};
use crate::words::study::{Comparison, MoveValue};

/// The share of `think_time` given to each successive search (stage) of a position, in percent.
const STAGES: [u32; 3] = [4, 21, 75];
/// The time limit on the first, shallowest search of a position on the analysis board, so that
/// results appear quickly however long `think_time` is.
const FIRST_STAGE_TIME: Duration = Duration::from_millis(50);

/// The analysis of one game: its review, the alternative lines tried, and cached search results.
#[derive(Clone)]
pub struct Study {
    pub round: Round,
    /// The coach's grades for the moves of the studied game, which may still be being computed.
    pub review: Review,
    /// The position that the analysis board displays, which may be off the studied game's line.
    game: Game,
    /// The moves to the deepest position displayed in the current line, so that an undo can be
    /// redone.
    furthest: Vec<Cell>,
    /// The move sequences that the player has tried in place of the game's, each starting at the
    /// game's first move, most recent last. None is a prefix of another.
    tried: Vec<Vec<Cell>>,
    /// The cache of search results, keyed by the moves that lead to the position.
    search_results: HashMap<Vec<Cell>, SearchResult>,
}

/// The result of the deepest search of one position so far.
#[derive(Clone)]
pub struct SearchResult {
    moves: Vec<Cell>,
    pub analysis: Analysis,
    pub variations: Vec<Variation>,
    /// The number of successively deeper searches ([`STAGES`]) completed for this position. Those
    /// skipped as unnecessary count as completed.
    stages: usize,
}

impl SearchResult {
    pub fn is_final(&self) -> bool {
        self.stages == STAGES.len()
    }
}

/// A position that the analysis board needs searched, and which of the successively deeper searches
/// to start from.
#[derive(Clone)]
pub struct SearchRequest {
    pub game: Game,
    first_stage: usize,
}

impl SearchRequest {
    /// Runs the remaining search stages, and calls `on_result` with a deeper result after each.
    /// Returns early if the position is solved or `limits` is stopped.
    pub fn search(
        &self,
        coach: &mut Coach,
        limits: &Limits,
        mut on_result: impl FnMut(SearchResult),
    ) {
        for (stage, &percent) in STAGES.iter().enumerate().skip(self.first_stage) {
            let time = limits.time() / 100 * percent;
            let time = if stage == 0 { time.min(FIRST_STAGE_TIME) } else { time };
            let limits = limits.clone().with_time(time);
            coach.look_again();
            let variations = coach.variations(&self.game, &limits);
            let analysis = coach.analyze(&self.game, &limits);
            if limits.is_stopped() {
                return;
            }
            // Check whether every legal move has a proven verdict. That does not end the search at
            // the first stage, which may not have found the fastest wins.
            let is_proven = analysis.spots.iter().all(|spot| spot.verdict != Verdict::Unproven);
            let is_settled = self.game.variant().has_spot_numbers() || (is_proven && stage > 0);
            let stages = if is_settled { STAGES.len() } else { stage + 1 };
            on_result(SearchResult {
                moves: self.game.moves().to_vec(),
                analysis,
                variations,
                stages,
            });
            if is_settled {
                return;
            }
        }
    }
}

impl Study {
    pub fn new(round: &Round) -> Self {
        Self {
            round: round.clone(),
            review: Review::new(round),
            game: round.game.clone(),
            furthest: Vec::new(),
            tried: Vec::new(),
            search_results: HashMap::new(),
        }
    }

    /// Removes the analysis of `round`'s game from the cache `kept` and returns it, or returns a
    /// new analysis if there is none.
    pub fn take_from(kept: &mut Vec<Self>, round: &Round) -> Self {
        match kept.iter().position(|study| study.round.game == round.game) {
            Some(index) => kept.swap_remove(index),
            None => Self::new(round),
        }
    }

    /// Switches this study to `round`. The review and the lines tried are kept if it is the same
    /// game, and reset otherwise.
    pub fn switch_to(&mut self, round: &Round) -> &mut Self {
        if self.round.game != round.game {
            *self = Self::new(round);
        }
        self
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn tried(&self) -> &[Vec<Cell>] {
        &self.tried
    }

    /// Returns the length of the common prefix of `moves` and the moves of the original game.
    pub fn shared_with_game(&self, moves: &[Cell]) -> usize {
        moves.iter().zip(self.round.game.moves()).take_while(|(own, played)| own == played).count()
    }

    /// Returns whether the displayed position occurred in the original game.
    pub fn is_on_game(&self) -> bool {
        self.shared_with_game(self.game.moves()) == self.game.moves().len()
    }

    /// Displays the position after `moves`, which must be a prefix of the game or of a tried line.
    pub fn go_to(&mut self, moves: &[Cell]) {
        self.game = self.position(moves);
        self.furthest.clear();
    }

    fn position(&self, moves: &[Cell]) -> Game {
        moves.iter().fold(self.round.game.rewound(0), |game, &cell| game.after(cell))
    }

    pub fn play(&mut self, cell: Cell) -> Result<(), MoveError> {
        self.game.play(cell)?;
        let moves = self.game.moves();
        if !self.is_on_game() {
            let known = self.tried.iter().rposition(|line| line.starts_with(moves));
            let line = known.map_or(moves.to_vec(), |index| self.tried.remove(index));
            self.tried.retain(|other| !line.starts_with(other));
            self.tried.push(line);
        }
        Ok(())
    }

    /// Takes back one move in the displayed position. Returns `false` if there was none.
    pub fn undo(&mut self) -> bool {
        if !self.furthest.starts_with(self.game.moves()) {
            self.furthest = self.game.moves().into();
        }
        self.game.undo().is_some()
    }

    /// Returns the move that stepping forward would play: the move just undone, or else the
    /// original game's, or else that of the most recent tried line through this position. Returns
    /// `None` at the end of every line.
    pub fn next_move(&self) -> Option<Cell> {
        let moves = self.game.moves();
        let mut lines = [&self.furthest, self.round.game.moves()]
            .into_iter()
            .chain(self.tried.iter().rev().map(Vec::as_slice));
        lines.find_map(|line| line.strip_prefix(moves)?.first()).copied()
    }

    /// Displays the position before the player's next mistake, wrapping around after the last.
    /// Returns `false` if the review has no mistakes.
    pub fn go_to_next_mistake(&mut self) -> bool {
        let here = self.shared_with_game(self.game.moves());
        let later = self.review.mistakes().find(|&index| index > here);
        let Some(index) = later.or(self.review.mistakes().next()) else { return false };
        self.game = self.round.game.rewound(index);
        self.furthest.clear();
        true
    }

    /// Displays the position of `game`, which must have the same start as the studied game. Moves
    /// that deviate from the studied game are recorded as a tried line.
    pub fn follow(&mut self, game: &Game) {
        let shared = self.shared_with_game(game.moves());
        self.game = self.round.game.rewound(shared);
        self.furthest.clear();
        for &cell in &game.moves()[shared..] {
            // This cannot fail, because the move was legal in `game`.
            let _ = self.play(cell);
        }
    }

    /// Returns the search result for the displayed position, or `None` if it has not been searched.
    pub fn search_result(&self) -> Option<&SearchResult> {
        self.search_results.get(self.game.moves())
    }

    pub fn apply_search_result(&mut self, search_result: SearchResult) {
        self.search_results.insert(search_result.moves.clone(), search_result);
    }

    /// Returns the next position to search: first the displayed one, then those that
    /// [`Self::comparison`] needs. Returns `None` when all of them are fully searched.
    pub fn search_request(&self) -> Option<SearchRequest> {
        let moves = self.game.moves();
        let branch = self.shared_with_game(moves);
        let mut wanted = vec![moves];
        if branch < moves.len() {
            wanted.extend([&moves[..=branch], &moves[..branch]]);
            wanted.extend(
                self.round
                    .game
                    .moves()
                    .get(..=branch)
                    .filter(|_| self.review.get(branch).is_none()),
            );
        }
        wanted.into_iter().find_map(|moves| {
            let first_stage =
                self.search_results.get(moves).map_or(0, |search_result| search_result.stages);
            let game = self.position(moves);
            (first_stage < STAGES.len() && game.outcome().is_none())
                .then_some(SearchRequest { game, first_stage })
        })
    }

    /// Returns the value of the last of `moves` for the side that made it, or `None` if not yet
    /// known.
    ///
    /// A proven verdict takes priority. Otherwise, so that figures stay consistent, a move listed
    /// among the best keeps the chances shown there, and a move of the game keeps the review's.
    pub fn value(&self, moves: &[Cell]) -> Option<MoveValue> {
        let (&cell, before) = moves.split_last()?;
        let reviewed =
            self.review.get(before.len()).filter(|_| self.shared_with_game(moves) == moves.len());
        let proof = reviewed
            .map(|played| played.verdict)
            .filter(|&verdict| verdict != Verdict::Unproven)
            .or_else(|| self.proof(moves));
        if let Some(verdict) = proof {
            return Some(MoveValue { cell, verdict, chances: Chances::proven(verdict)? });
        }
        let shown = self.search_results.get(before).and_then(|search_result| {
            search_result.variations.iter().find(|line| line.cell == cell)?.chances
        });
        let searched =
            self.search_results.get(moves).and_then(|search_result| search_result.analysis.chances);
        let chances = shown
            .or(reviewed.map(|played| played.chances_after))
            .or(searched.map(Chances::opposite))?;
        chances.is_known().then_some(MoveValue { cell, verdict: Verdict::Unproven, chances })
    }

    /// Returns the proven verdict on the last of `moves`, from the cached search of the position
    /// before or after it. Returns `None` if neither search proves one.
    fn proof(&self, moves: &[Cell]) -> Option<Verdict> {
        let (&cell, before) = moves.split_last()?;
        let mut verdicts = Vec::new();
        if let Some(search_result) = self.search_results.get(before) {
            verdicts.extend(
                search_result
                    .analysis
                    .spots
                    .iter()
                    .find(|spot| spot.cell == cell)
                    .map(|spot| spot.verdict),
            );
        }
        if let Some(search_result) = self.search_results.get(moves) {
            verdicts.push(
                search_result.analysis.verdict.for_previous_move(self.game.variant().is_misere()),
            );
        }
        verdicts.into_iter().find(|&verdict| verdict != Verdict::Unproven)
    }

    /// Compares the first move that the player tried in place of the original game's with that
    /// game's move and the best move. If the displayed position's last move is graded worse than
    /// good, compares that move with the best move instead. Returns `None` if the position is from
    /// the original game, or the move has not been evaluated yet.
    pub fn comparison(&self) -> Option<Comparison> {
        let moves = self.game.moves();
        let branch = self.shared_with_game(moves);
        let last = moves.len().checked_sub(1).filter(|&last| last >= branch)?;
        self.compare(last).filter(Comparison::is_poor).or_else(|| self.compare(branch))
    }

    fn compare(&self, index: usize) -> Option<Comparison> {
        let moves = self.game.moves();
        let best = self
            .search_results
            .get(&moves[..index])
            .and_then(|search_result| search_result.variations.first());
        let played =
            self.round.game.moves().get(..=index).filter(|_| self.shared_with_game(moves) == index);
        Some(Comparison {
            game: self.game.rewound(index),
            own: self.value(&moves[..=index])?,
            played: played.and_then(|moves| self.value(moves)),
            best: best.and_then(|best| self.value(&[&moves[..index], &[best.cell]].concat())),
        })
    }
}

#[cfg(test)]
mod tests {
    use tictactoe::variant::Variant;

    use super::*;
    use crate::round::Seats;

    fn cells(moves: &str) -> Vec<Cell> {
        Game::replay(moves, Variant::default()).unwrap().moves().to_vec()
    }

    #[test]
    fn lines_are_kept_and_nothing_is_searched_twice() {
        let game = Game::replay("1 5 2 3 4 7", Variant::default()).unwrap();
        let mut study = Study::new(&Round::of(game, Seats::FRIENDS));
        let mut searched = Vec::new();
        for line in ["1 5 2 3 7 4", "1 5 9", "1 5 2 3 7", "1 5 2 3 4"] {
            study.go_to(&[]);
            for cell in cells(line) {
                study.play(cell).unwrap();
                while let Some(search_request) = study.search_request() {
                    assert!(!searched.contains(&search_request.game));
                    search_request.search(
                        &mut Coach::default(),
                        &Limits::new(Duration::ZERO),
                        |result| {
                            study.apply_search_result(result);
                        },
                    );
                    searched.push(search_request.game);
                }
            }
        }
        assert_eq!(study.tried(), [cells("1 5 9"), cells("1 5 2 3 7 4")]);
        study.go_to(&cells("1 5 2 3 7"));
        assert_eq!(study.next_move(), cells("4").pop());
        let Comparison { own, played, .. } = study.comparison().unwrap();
        assert_eq!((own.verdict, played.unwrap().verdict), (Verdict::Draw, Verdict::Loss(1)));
        study.go_to(&cells("1 5 2 3 7"));
        study.play(cells("9")[0]).unwrap();
        assert_eq!(
            study.comparison().map(|comparison| comparison.game.moves().len()),
            Some(5),
            "O's blunder"
        );
    }
}
