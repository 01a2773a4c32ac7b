//! Records with moves in them. A move that is read is played before it is trusted.

use ricochet_board::Whole;
use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::{Board, Coord, Dir, Game, Level, Move, Solution};

/// A tilt has only a direction.
#[derive(Deserialize)]
#[serde(expecting = "a move with \"robot\" and \"dir\"")]
struct MoveFields {
    robot: Option<Whole>,
    dir: Dir,
    to: Option<Coord>,
}

#[derive(Deserialize)]
struct Moves {
    moves: Vec<MoveFields>,
}

#[derive(Deserialize, Serialize)]
struct LevelRecord<B, M> {
    #[serde(flatten)]
    board: B,
    moves: M,
}

/// The board is as it is now, so that a reader of boards sees the right puzzle.
#[derive(Deserialize, Serialize)]
struct GameRecord<B, M> {
    #[serde(flatten)]
    board: B,
    start: B,
    played: Vec<M>,
}

fn replay<E: Error>(board: Board, moves: &[MoveFields]) -> Result<Game, E> {
    let mut game = Game::new(board);
    for (number, fields) in (1..).zip(moves) {
        let robot = match fields.robot {
            Some(Whole(robot)) => robot,
            None if game.board().rules().tilt() => 0,
            None => return Err(E::custom(format!("move {number} has no \"robot\""))),
        };
        let played = game.play(robot, fields.dir);
        let played =
            played.map_err(|why| E::custom(format!("move {number} is not legal: {why}")))?;
        if let Some(to) = fields.to.filter(|&to| to != played.to()) {
            return Err(E::custom(format!(
                "move {number} ends at {}, not at {to}",
                played.to()
            )));
        }
    }
    Ok(game)
}

fn solution<E: Error>(board: &Board, moves: &[MoveFields]) -> Result<Solution, E> {
    let game = replay(board.clone(), moves)?;
    match game.is_won() {
        true => Ok(Solution {
            moves: game.moves().collect(),
        }),
        false => Err(E::custom("the moves do not reach the goal")),
    }
}

impl Move {
    /// Reads what a move serializes as, and plays it on `board`.
    ///
    /// # Errors
    ///
    /// If the record is no move, or the move is not legal or ends elsewhere.
    pub fn from_record<'de, D: Deserializer<'de>>(
        record: D,
        board: &Board,
    ) -> Result<Self, D::Error> {
        let mut game = replay(board.clone(), &[MoveFields::deserialize(record)?])?;
        Ok(game.undo().expect("a move has been played"))
    }
}

impl Solution {
    /// Reads what a solution serializes as, or any record with `moves`, and replays it on `board`. That
    /// shows that it wins, but not that it is the shortest.
    ///
    /// # Errors
    ///
    /// If the record has no moves, one is not legal, or they do not reach the goal.
    pub fn from_record<'de, D: Deserializer<'de>>(
        record: D,
        board: &Board,
    ) -> Result<Self, D::Error> {
        solution(board, &Moves::deserialize(record)?.moves)
    }
}

/// The board's record, with the `moves` of its solution.
impl Serialize for Level {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let board = &self.board;
        let moves = self.solution.moves();
        LevelRecord { board, moves }.serialize(serializer)
    }
}

/// Fails unless the `moves` reach the goal.
impl<'de> Deserialize<'de> for Level {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let LevelRecord::<Board, Vec<_>> { board, moves } = Deserialize::deserialize(deserializer)?;
        let solution = solution(&board, &moves)?;
        Ok(Self { board, solution })
    }
}

/// The record of the board as it is now, with the board at the `start` and the moves `played`.
impl Serialize for Game {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut rewound = self.clone();
        while rewound.undo().is_some() {}
        let board = self.board();
        let start = rewound.board();
        let played = self.moves().collect();
        GameRecord {
            board,
            start,
            played,
        }
        .serialize(serializer)
    }
}

/// Fails unless the moves are legal and lead to the board.
impl<'de> Deserialize<'de> for Game {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let GameRecord::<Board, _> {
            board,
            start,
            played,
        } = Deserialize::deserialize(deserializer)?;
        let game = replay(start, &played)?;
        match game.board().puzzle == board.puzzle {
            true => Ok(game),
            false => Err(Error::custom(
                "the moves in \"played\" do not lead from \"start\" to the board",
            )),
        }
    }
}
