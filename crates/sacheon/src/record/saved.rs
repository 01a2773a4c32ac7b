//! Records with moves in them. A move that is read is played before it is trusted.

use grid_core::Coord;
use grid_core::read::{Scalar, count};
use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::{Board, Game, Level, Move, Shift, Solution};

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
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    shuffles: Vec<ShuffleRecord>,
}

#[derive(Deserialize, Serialize)]
#[serde(expecting = "a shuffle with \"after\" and \"shifts\"")]
struct ShuffleRecord {
    #[serde(deserialize_with = "pair_count")]
    after: usize,
    shifts: Vec<Ends>,
}

impl ShuffleRecord {
    fn new((after, shifts): (usize, &[Shift])) -> Self {
        let ends = |&Shift { from, to, .. }| Ends { from, to };
        let shifts = shifts.iter().map(ends).collect();
        Self { after, shifts }
    }

    fn shifts(&self) -> Vec<Shift> {
        let shift = |&Ends { from, to }| Shift::between(from, to);
        self.shifts.iter().map(shift).collect()
    }
}

fn pair_count<'de, D: Deserializer<'de>>(deserializer: D) -> Result<usize, D::Error> {
    let expected = "the number of moves before a shuffle, from 0";
    deserializer.deserialize_u64(Scalar::number(expected, count))
}

/// Plays `moves`, and numbers them in an error on from those that the game has.
fn play_all<E: Error>(game: &mut Game, moves: &[Ends]) -> Result<Vec<Move>, E> {
    let play = |&Ends { from, to }| {
        let number = game.moves_played() + 1;
        let played = game.check(from, to);
        let played = played.and_then(|next| game.play(from, to).and(Ok(next)));
        played.map_err(|why| E::custom(format!("move {number} is not legal: {why}")))
    };
    moves.iter().map(play).collect()
}

fn resume<E: Error>(start: Board, played: &[Ends], shuffles: &[ShuffleRecord]) -> Result<Game, E> {
    let mut game = Game::new(start);
    for (number, shuffle) in (1..).zip(shuffles) {
        let fault = |what: String| E::custom(format!("shuffle {number} {what}"));
        let after = shuffle.after;
        let done = game.moves_played();
        if after < done {
            return Err(fault(format!(
                "is out of order: its \"after\" is {after}, but the one before has {done}"
            )));
        } else if after > played.len() {
            return Err(fault(format!(
                "is after move {after}, but \"played\" has only {}",
                played.len()
            )));
        }
        play_all(&mut game, &played[done..after])?;
        let rearranged = game.rearrange(&shuffle.shifts());
        rearranged.map_err(|why| fault(format!("is not legal: {why}")))?;
    }
    let rest = &played[game.moves_played()..];
    play_all(&mut game, rest)?;
    Ok(game)
}

fn solution<E: Error>(board: &Board, moves: &[Ends]) -> Result<Solution, E> {
    let mut game = Game::new(board.clone());
    let moves = play_all(&mut game, moves)?;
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
        let ends = Ends::deserialize(record)?;
        let mut moves = play_all(&mut Game::new(board.clone()), &[ends])?;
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

/// The record of the board as it is now, with the board at the `start`, the pairs `played`, and
/// the `shuffles` if there are any.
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
            shuffles: self.shuffles().map(ShuffleRecord::new).collect(),
        }
        .serialize(serializer)
    }
}

/// Fails unless the pairs and the shuffles are legal and lead to the board.
impl<'de> Deserialize<'de> for Game {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let GameRecord {
            board,
            start,
            played,
            shuffles,
        } = Deserialize::deserialize(deserializer)?;
        let game = resume(start, &played, &shuffles)?;
        match *game.board() == board {
            true => Ok(game),
            false => Err(Error::custom(
                "the moves in \"played\" do not lead from \"start\" to the board",
            )),
        }
    }
}
