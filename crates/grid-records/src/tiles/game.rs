//! A tile board in play.

use std::sync::Arc;
use std::time::Duration;

use grid_input::{Result, tiles};
use sacheon::{Board, Hinter, Solution};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::operation::READING;
use super::view::{Advice, Outlook, Pair, PlayedTiles, TileBoard};
use crate::Reply;
use crate::games::{self, State, illegal};
use crate::job::Job;
use crate::reply::{Field, Merged};

/// One frame of a game at 60 a second.
const USUAL_HINT_TIME: Duration = Duration::from_millis(16);

#[derive(Debug)]
pub(crate) struct Game {
    game: sacheon::Game,
    /// The game's own, so that a hint that ran out of time goes on at the next call.
    hinter: Hinter,
    /// A way to clear the board as it is now, if one is known.
    solution: Option<Line>,
    history: Vec<Turn>,
}

#[derive(Debug)]
struct Turn {
    played: PlayedTiles,
    solution_before: Option<Line>,
}

/// The rest of a solution. The turns that follow one solution share its pairs.
#[derive(Clone, Debug)]
struct Line {
    pairs: Arc<[Pair]>,
    next: usize,
}

impl Line {
    fn new(pairs: impl Iterator<Item = Pair>) -> Self {
        Self {
            pairs: pairs.collect(),
            next: 0,
        }
    }

    fn rest(&self) -> &[Pair] {
        &self.pairs[self.next..]
    }

    /// What is left if `played` is its next pair.
    fn after(&self, played: Pair) -> Option<Self> {
        (self.rest().first() == Some(&played)).then(|| Self {
            next: self.next + 1,
            ..self.clone()
        })
    }
}

impl Game {
    pub(super) fn new(board: Board) -> Self {
        Self {
            game: sacheon::Game::new(board),
            hinter: Hinter::new(),
            solution: None,
            history: Vec::new(),
        }
    }

    fn keep(&mut self, solution: &Solution) {
        self.solution = Some(Line::new(solution.moves().iter().map(Pair::from)));
        // It can still use the solution after a move that only changes the order.
        self.hinter = std::mem::take(&mut self.hinter).with_solution(self.game.board(), solution);
    }

    fn known_moves(&self) -> Option<Field<&[Pair]>> {
        (self.solution.as_ref()).map(|line| Field("moves", line.rest()))
    }
}

impl games::Game for Game {
    const READING: &[&[&str]] = &[READING];

    type Move = Pair;
    type Solver = ();

    fn start(text: &str, job: &Job) -> Result<Self> {
        Ok(Self::new(
            job.request(tiles::read(text, job.options)?).board,
        ))
    }

    fn saved_moves(saved: &str) -> serde_json::Result<Vec<Pair>> {
        let game: sacheon::Game = serde_json::from_str(saved)?;
        Ok(game.moves().map(|pair| Pair::from(&pair)).collect())
    }

    fn learn_from(&mut self, record: &str) {
        #[derive(Deserialize)]
        struct Known {
            moves: Option<Value>,
        }

        if let Ok(Known { moves: Some(moves) }) = serde_json::from_str(record) {
            let _ = self.use_solution(&moves);
        }
    }

    fn board(&mut self) -> impl Serialize {
        let state = self.state();
        TileBoard::of(self.game.board(), state)
    }

    fn state(&mut self) -> State {
        State {
            is_won: self.game.is_won(),
            is_stuck: self.game.is_stuck(),
        }
    }

    fn legal_moves(&mut self) -> impl Serialize {
        let pairs = self.game.legal_pairs().to_vec();
        Vec::from_iter(
            pairs
                .iter()
                .flat_map(|pair| self.game.check(pair.from, pair.to)),
        )
    }

    fn play(&mut self, Pair { from, to }: Pair) -> Result<impl Serialize> {
        let removal = self.game.check(from, to).map_err(illegal)?;
        let shifts = self.game.play(from, to).map_err(illegal)?;
        let shifts = shifts.iter().map(Pair::from).collect();
        let solution_before = self.solution.take();
        self.solution =
            (solution_before.as_ref()).and_then(|line| line.after(Pair::from(&removal)));
        self.history.push(Turn {
            played: PlayedTiles { removal, shifts },
            solution_before,
        });
        Ok(self.history.last().map(|turn| &turn.played))
    }

    fn undo(&mut self) -> Option<impl Serialize> {
        let turn = self.history.pop()?;
        self.game.undo();
        self.solution = turn.solution_before;
        Some(turn.played)
    }

    fn moves(&self) -> impl Serialize {
        Vec::from_iter(self.history.iter().map(|turn| &turn.played))
    }

    fn hint(&mut self, (): &mut (), job: &Job) -> Result<Reply> {
        if let Some(line) = self.solution.as_ref().map(Line::rest) {
            let first = line.first();
            return Ok(Reply::json(Advice {
                outlook: Outlook::Winnable,
                r#move: first.and_then(|pair| self.game.check(pair.from, pair.to).ok()),
                line: line.to_vec(),
            }));
        }
        let mut options = job.options.clone();
        options.time_limit.get_or_insert(USUAL_HINT_TIME);
        let advice = (self.hinter).hint(self.game.board(), &mut job.budget_of(&options));
        if advice.outlook() == sacheon::Outlook::Winnable {
            self.solution = Some(Line::new(advice.line().iter().map(Pair::from)));
        }
        Ok(Reply::json(Advice::from(&advice)))
    }

    /// Moves that do not clear the board are ignored.
    fn use_solution(&mut self, moves: &Value) -> Result<()> {
        if let Ok(solution) = Solution::from_record(json!({ "moves": moves }), self.game.board()) {
            self.keep(&solution);
        }
        Ok(())
    }

    fn save(&self) -> impl Serialize {
        Merged(&self.game, self.known_moves())
    }

    fn position(&self) -> impl Serialize {
        Merged(self.game.board(), self.known_moves())
    }
}
