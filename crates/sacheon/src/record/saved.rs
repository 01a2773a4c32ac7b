//! Records with moves in them. A move that is read is played before it is trusted.

use grid_core::Coord;
use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::{Board, Game, Level, Move, Solution};

/// A move's other fields follow from these.
#[derive(Clone, Copy, Deserialize, Serialize)]
#[serde(expecting = "a move with \"from\" and \"to\"")]
struct Ends {
    from: Coord,
    to: Coord,
}

#[derive(Deserialize)]
struct Moves {
    moves: Vec<Ends>,
}

#[derive(Deserialize, Serialize)]
struct LevelRecord<B, M> {
    #[serde(flatten)]
    board: B,
    #[serde(skip_serializing_if = "Option::is_none")]
    moves: Option<M>,
}

/// The board is as it is now, so that a reader of boards sees the right puzzle.
#[derive(Deserialize, Serialize)]
struct GameRecord<B> {
    #[serde(flatten)]
    board: B,
    start: B,
    played: Vec<Ends>,
}

fn replay<E: Error>(board: Board, moves: &[Ends]) -> Result<(Game, Vec<Move>), E> {
    let mut game = Game::new(board);
    let play = |(number, &Ends { from, to })| {
        let played = game.check(from, to);
        let played = played.and_then(|next| game.play(from, to).and(Ok(next)));
        played.map_err(|why| E::custom(format!("move {number} is not legal: {why}")))
    };
    let moves = (1..).zip(moves).map(play).collect::<Result<_, _>>()?;
    Ok((game, moves))
}

fn solution<E: Error>(board: &Board, moves: &[Ends]) -> Result<Solution, E> {
    let (game, moves) = replay(board.clone(), moves)?;
    match game.board().tile_count() {
        0 => Ok(Solution::new(
            board,
            moves.into_iter().map(|next| next.0).collect(),
        )),
        left => Err(E::custom(format!(
            "the moves leave {left} tiles on the board"
        ))),
    }
}

impl Move {
    /// Reads what a move serializes as, and finds its path on `board`.
    ///
    /// # Errors
    ///
    /// If the record has no `from` and `to`, or the move is not legal.
    pub fn from_record<'de, D: Deserializer<'de>>(
        record: D,
        board: &Board,
    ) -> Result<Self, D::Error> {
        let (_, mut moves) = replay(board.clone(), &[Ends::deserialize(record)?])?;
        Ok(moves.remove(0))
    }
}

impl Solution {
    /// Reads what a solution serializes as, or any record with `moves`, and replays it on `board`.
    ///
    /// # Errors
    ///
    /// If the record has no moves, one is not legal, or they do not clear the board.
    pub fn from_record<'de, D: Deserializer<'de>>(
        record: D,
        board: &Board,
    ) -> Result<Self, D::Error> {
        solution(board, &Moves::deserialize(record)?.moves)
    }
}

/// The board's record, with the `moves` of its solution if it has one.
impl Serialize for Level {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let board = &self.board;
        let moves = self.solution().map(Solution::moves);
        LevelRecord { board, moves }.serialize(serializer)
    }
}

/// Fails unless the `moves`, if there are any, clear the board.
impl<'de> Deserialize<'de> for Level {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let LevelRecord::<Board, Vec<Ends>> { board, moves } =
            Deserialize::deserialize(deserializer)?;
        let solution = moves.map(|moves| solution(&board, &moves)).transpose()?;
        Ok(Self { board, solution })
    }
}

/// The record of the board as it is now, with the board at the `start` and the pairs `played`.
impl Serialize for Game {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut rewound = self.clone();
        while rewound.undo().is_some() {}
        let board = self.board();
        let start = rewound.board();
        let played = self
            .moves()
            .map(|pair| Ends {
                from: pair.from,
                to: pair.to,
            })
            .collect();
        GameRecord {
            board,
            start,
            played,
        }
        .serialize(serializer)
    }
}

/// Fails unless the pairs are legal and lead to the board.
impl<'de> Deserialize<'de> for Game {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let GameRecord {
            board,
            start,
            played,
        } = Deserialize::deserialize(deserializer)?;
        let (game, _) = replay(start, &played)?;
        match *game.board() == board {
            true => Ok(game),
            false => Err(Error::custom(
                "the moves in \"played\" do not lead from \"start\" to the board",
            )),
        }
    }
}
