//! The operations of both games, and the games that a context holds.

use std::collections::BTreeMap;
use std::fmt::{Debug, Display};
use std::marker::PhantomData;

use grid_input::{Result, message, option, without_place};
use serde::de::{DeserializeOwned, IgnoredAny};
use serde::{Deserialize, Serialize};
use serde_json::Value;
use serde_json::value::RawValue;

use crate::job::Job;
use crate::operation::{LIMITS, Operations, Signature};
use crate::tiles::Seeded;
use crate::{Error, ErrorKind, Reply};

/// An operation of `slide_game` or `tile_game`.
#[derive(Debug, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Operation {
    /// Starts a game on the input, or resumes it if it is a saved game. Gives the game's number.
    New,
    /// Frees a game.
    End(Held),
    /// Gives the board as it is now, ready to draw.
    Board(Held),
    /// Says whether the game is won or stuck.
    State(Held),
    /// Lists the moves that can be played now.
    LegalMoves(Held),
    /// Plays a move, and gives it with the way that each piece went.
    Play(Held, Next),
    /// Takes back the last move and gives it, or null at the start.
    Undo(Held),
    /// Lists the moves that have been played and not taken back.
    Moves(Held),
    /// Gives a good next move.
    Hint(Held),
    /// Tiles: lets hints start from a solution of the board as it is now.
    UseSolution(Held, Known),
    /// Tiles: plays a shuffle after which the board can be cleared, and gives where each tile went.
    Shuffle(Held, Seeded),
    /// Gives a record with the moves played, from which `new` resumes the game.
    Save(Held, History),
    /// Gives a record from which `new` goes on with the game, but cannot take back its moves.
    Position(Held),
}

#[derive(Debug, Default, Deserialize)]
#[serde(default)]
pub(crate) struct Held {
    /// The number that `new` gave.
    game: u64,
}

#[derive(Debug, Default, Deserialize)]
#[serde(default)]
pub(crate) struct Next {
    r#move: Value,
}

#[derive(Debug, Default, Deserialize)]
#[serde(default)]
pub(crate) struct Known {
    solution: Value,
}

/// What came before a game that was started from a position, for a caller that keeps the history itself.
#[derive(Debug, Default, Deserialize)]
#[serde(default)]
pub(crate) struct History {
    /// The first board's record.
    start: Option<Value>,
    /// The moves from there to the board as it is now.
    played: Vec<Value>,
}

/// An operation of one of the games. They read a board with different options.
#[derive(Deserialize)]
#[serde(transparent)]
pub(crate) struct OperationOf<G>(Operation, #[serde(skip)] PhantomData<G>);

impl<G: Game> Operations for OperationOf<G> {
    fn signature(&self) -> Signature {
        // Other languages have a class for each game, and need no names for these types.
        let untyped = Signature::giving("");
        let on_game = untyped.needing(&["game"]);
        match self.0 {
            Operation::New => untyped.with(G::READING),
            Operation::Play(..) => on_game.needing(&["game", "move"]),
            Operation::Hint(_) | Operation::Shuffle(..) => on_game.with(&[LIMITS]),
            _ => on_game,
        }
    }
}

/// A puzzle in play.
pub(crate) trait Game: Sized {
    /// The shared options that say how to read its board.
    const READING: &[&[&str]];

    /// A move as a user gives it.
    type Move: DeserializeOwned;
    /// What the games of a context share, for its buffers.
    type Solver: Debug + Default;

    /// On the board in `text`, whatever game it may be the saved form of.
    fn start(text: &str, job: &Job) -> Result<Self>;
    /// The moves of a `saved` game, which it checks.
    fn saved_moves(saved: &str) -> serde_json::Result<Vec<Self::Move>>;
    /// Takes what a record says about its board besides the cells, such as a solution.
    fn learn_from(&mut self, _record: &str) {}

    fn board(&mut self) -> impl Serialize;
    fn state(&mut self) -> State;
    fn legal_moves(&mut self) -> impl Serialize;
    fn play(&mut self, next: Self::Move) -> Result<impl Serialize>;
    fn undo(&mut self) -> Option<impl Serialize>;
    fn moves(&self) -> impl Serialize;
    fn hint(&mut self, solver: &mut Self::Solver, job: &Job) -> Result<Reply>;
    fn use_solution(&mut self, _moves: &Value) -> Result<()> {
        Err(Error::options("only a tile game keeps a solution"))
    }
    fn shuffle(&mut self, _seed: u64, _job: &Job) -> Result<Reply> {
        Err(Error::options("only a tile game can be shuffled"))
    }
    fn save(&self) -> impl Serialize;
    fn position(&self) -> impl Serialize;
}

/// Whether a game is over.
#[derive(Serialize)]
pub(crate) struct State {
    pub(crate) is_won: bool,
    /// The game is not won, and no move is legal.
    pub(crate) is_stuck: bool,
}

#[derive(Debug)]
pub(crate) struct Games<G: Game> {
    held: BTreeMap<u64, G>,
    solver: G::Solver,
    /// Numbers are never used again, so that a stale one cannot reach another game.
    last_number: u64,
}

impl<G: Game> Default for Games<G> {
    fn default() -> Self {
        Self {
            held: BTreeMap::new(),
            solver: G::Solver::default(),
            last_number: 0,
        }
    }
}

impl<G: Game> Games<G> {
    pub(crate) fn run(&mut self, operation: &OperationOf<G>, job: &Job) -> Result<Reply> {
        let games = &mut self.held;
        Ok(match &operation.0 {
            Operation::New => {
                self.last_number += 1;
                games.insert(self.last_number, open(job)?);
                Reply::json(self.last_number)
            }
            Operation::End(held) => {
                held.find(games)?;
                games.remove(&held.game);
                Reply::json(())
            }
            Operation::Board(held) => Reply::json(held.find(games)?.board()),
            Operation::State(held) => Reply::json(held.find(games)?.state()),
            Operation::LegalMoves(held) => Reply::json(held.find(games)?.legal_moves()),
            Operation::Play(held, next) => {
                Reply::json(held.find(games)?.play(read_move::<G>(&next.r#move)?)?)
            }
            Operation::Undo(held) => Reply::json(held.find(games)?.undo()),
            Operation::Moves(held) => Reply::json(held.find(games)?.moves()),
            Operation::Hint(held) => held.find(games)?.hint(&mut self.solver, job)?,
            Operation::UseSolution(held, known) => {
                held.find(games)?.use_solution(&known.solution)?;
                Reply::json(())
            }
            Operation::Shuffle(held, it) => held.find(games)?.shuffle(job.seed(it.seed), job)?,
            Operation::Save(held, history) => save(held.find(games)?, history, job)?,
            Operation::Position(held) => Reply::json(held.find(games)?.position()),
        })
    }
}

impl Held {
    fn find<'a, G>(&self, games: &'a mut BTreeMap<u64, G>) -> Result<&'a mut G> {
        games.get_mut(&self.game).ok_or_else(|| {
            let number = option("game").set_to(self.game);
            Error::options(message![
                number,
                " is no game of this puzzle in this context, or it has ended"
            ])
        })
    }
}

fn open<G: Game>(job: &Job) -> Result<G> {
    #[derive(Deserialize)]
    struct Saved<'a> {
        #[serde(borrow)]
        start: Option<&'a RawValue>,
        #[serde(rename = "played")]
        _played: IgnoredAny,
    }

    let text = job.input.text();
    let record = text.trim_start_matches('\u{feff}').trim_start();
    let saved = record
        .starts_with('{')
        .then(|| serde_json::from_str(record).ok());
    let mut game = match saved.flatten() {
        Some(Saved { start, .. }) => {
            let damaged = |error| {
                let message = message!["bad saved game: ", without_place(&error)];
                Error::new(ErrorKind::Input, message)
            };
            let moves = G::saved_moves(record).map_err(damaged)?;
            // The options may change the rules, so the game is played again from its start.
            replayed(start.map_or("", RawValue::get), moves, job)?
        }
        None => G::start(text, job)?,
    };
    game.learn_from(record);
    Ok(game)
}

fn replayed<G: Game>(start: &str, moves: Vec<G::Move>, job: &Job) -> Result<G> {
    let mut game = G::start(start, job)?;
    for next in moves {
        game.play(next)?;
    }
    Ok(game)
}

fn save<G: Game>(game: &G, history: &History, job: &Job) -> Result<Reply> {
    let Some(start) = &history.start else {
        return Ok(Reply::json(game.save()));
    };
    let moves = history.played.iter().map(read_move::<G>);
    let mut whole: G = replayed(&start.to_string(), moves.collect::<Result<_>>()?, job)?;
    whole.learn_from(&Reply::json(game.position()).text);
    Ok(Reply::json(whole.save()))
}

fn read_move<G: Game>(next: &Value) -> Result<G::Move> {
    let bad = |error| Error::options(message![option("move"), ": ", without_place(&error)]);
    G::Move::deserialize(next).map_err(bad)
}

pub(crate) fn illegal(why: impl Display) -> Error {
    Error::new(ErrorKind::IllegalMove, why)
}
