//! A tile board in play.

use std::sync::Arc;
use std::time::Duration;

use grid_input::{Result, tiles};
use sacheon::{Board, Coord, Hinter, Move, Shift, Solution};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::ids::Ids;
use super::operation::READING;
use super::view::{Advice, Outlook, Pair, PlayedShuffle, PlayedTiles, TileBoard, TileStep};
use crate::games::{self, State, illegal};
use crate::job::Job;
use crate::reply::{Field, Merged};
use crate::{Error, Reply};

/// One frame of a game at 60 a second.
const USUAL_HINT_TIME: Duration = Duration::from_millis(16);

#[derive(Debug)]
pub(crate) struct Game {
    game: sacheon::Game,
    /// The game's own, so that a hint that ran out of time goes on at the next call.
    hinter: Hinter,
    /// A way to clear the board as it is now, if one is known.
    solution: Option<Line>,
    ids: Ids,
    history: Vec<Turn>,
}

#[derive(Debug)]
struct Turn {
    played: TileStep,
    solution_before: Option<Line>,
}

/// A pair, or a shuffle to play again.
#[derive(Default, Deserialize)]
#[serde(default, expecting = "a move such as {\"from\":[0,0],\"to\":[0,1]}")]
pub(crate) struct GivenStep {
    from: Option<Coord>,
    to: Option<Coord>,
    shuffle: bool,
    shifts: Vec<Pair>,
}

pub(super) fn legal_moves(game: &mut sacheon::Game) -> Vec<Move> {
    let pairs = game.legal_pairs().to_vec();
    Vec::from_iter(pairs.iter().flat_map(|pair| game.check(pair.from, pair.to)))
}

fn pairs(shifts: &[Shift]) -> Vec<Pair> {
    shifts.iter().map(Pair::from).collect()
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
            ids: Ids::new(&board, 0..),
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

    /// Notes a move that has been played.
    fn push(&mut self, played: TileStep) {
        let solution_before = self.solution.take();
        if let (Some(line), TileStep::Pair(pair)) = (&solution_before, &played) {
            self.solution = line.after(Pair::from(&pair.removal));
        }
        self.ids.play(&played);
        self.history.push(Turn {
            played,
            solution_before,
        });
    }

    fn push_shuffle(&mut self, shifts: Vec<Pair>) {
        let shuffle = true;
        self.push(TileStep::Shuffle(PlayedShuffle { shuffle, shifts }));
    }

    fn last_move(&self) -> Option<&TileStep> {
        self.history.last().map(|turn| &turn.played)
    }

    fn known_moves(&self) -> Option<Field<&[Pair]>> {
        (self.solution.as_ref()).map(|line| Field("moves", line.rest()))
    }
}

impl games::Game for Game {
    const READING: &[&[&str]] = &[READING];

    type Move = GivenStep;
    type Solver = ();

    fn start(text: &str, job: &Job) -> Result<Self> {
        Ok(Self::new(
            job.request(tiles::read(text, job.options)?).board,
        ))
    }

    fn saved_moves(saved: &str) -> serde_json::Result<Vec<GivenStep>> {
        let game: sacheon::Game = serde_json::from_str(saved)?;
        let mut steps = Vec::from_iter(game.moves().map(|pair| GivenStep {
            from: Some(pair.from),
            to: Some(pair.to),
            ..GivenStep::default()
        }));
        for (earlier_shuffles, (after, shifts)) in game.shuffles().enumerate() {
            let shuffle = GivenStep {
                shuffle: true,
                shifts: pairs(shifts),
                ..GivenStep::default()
            };
            steps.insert(after + earlier_shuffles, shuffle);
        }
        Ok(steps)
    }

    fn learn_from(&mut self, record: &str) {
        #[derive(Default, Deserialize)]
        #[serde(default)]
        struct Known {
            moves: Value,
            tile_ids: Value,
        }

        let Known { moves, tile_ids } = serde_json::from_str(record).unwrap_or_default();
        let _ = self.use_solution(&moves);
        let board = self.game.board();
        let ids = Vec::<u32>::deserialize(tile_ids).ok();
        if let Some(ids) = ids.filter(|ids| ids.len() == board.tile_count()) {
            self.ids = Ids::new(board, ids);
        }
    }

    fn board(&mut self) -> impl Serialize {
        let state = self.state();
        TileBoard::of(self.game.board(), &self.ids, state)
    }

    fn state(&mut self) -> State {
        State {
            is_won: self.game.is_won(),
            is_stuck: self.game.is_stuck(),
        }
    }

    fn legal_moves(&mut self) -> impl Serialize {
        legal_moves(&mut self.game)
    }

    fn play(&mut self, step: GivenStep) -> Result<impl Serialize> {
        if step.shuffle {
            let shifts = step.shifts.iter().map(|it| Shift::between(it.from, it.to));
            self.game
                .rearrange(&Vec::from_iter(shifts))
                .map_err(illegal)?;
            self.push_shuffle(step.shifts);
        } else if let Some((from, to)) = step.from.zip(step.to) {
            let removal = self.game.check(from, to).map_err(illegal)?;
            let shifts = pairs(self.game.play(from, to).map_err(illegal)?);
            self.push(TileStep::Pair(PlayedTiles { removal, shifts }));
        } else {
            return Err(Error::options("a move needs \"from\" and \"to\""));
        }
        Ok(self.last_move())
    }

    fn undo(&mut self) -> Option<impl Serialize> {
        let turn = self.history.pop()?;
        if self.game.undo_shuffle().is_none() {
            self.game.undo();
        }
        self.ids.undo(&turn.played);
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

    fn shuffle(&mut self, seed: u64, job: &Job) -> Result<Reply> {
        let shuffle = self.game.shuffle(seed, &mut job.budget()).decided();
        let shuffle = shuffle.map_err(|gave_up| job.options.name_limit(gave_up.into()))?;
        let shuffle =
            shuffle.ok_or_else(|| illegal("no arrangement of these tiles can be cleared"))?;
        self.push_shuffle(pairs(shuffle.shifts()));
        self.keep(shuffle.solution());
        Ok(Reply::json(self.last_move()))
    }

    fn save(&self) -> impl Serialize {
        Merged(&self.game, self.known_moves())
    }

    fn position(&self) -> impl Serialize {
        let board = self.game.board();
        let ids = Vec::from_iter(board.tiles().map(|(cell, _)| self.ids.at(cell)));
        Merged(board, Merged(Field("tile_ids", ids), self.known_moves()))
    }
}
