//! A tile board and a move, with all that it takes to draw them. `cargo xtask types` writes these out
//! for other languages.

use std::borrow::Cow;

use sacheon::{Board, Cell, Coord, Move, Shift};
use serde::{Deserialize, Serialize};

use super::ids::Ids;
use crate::games::State;

/// A board as tiles and obstacles, ready to draw.
#[derive(Serialize)]
pub(super) struct TileBoard<'a> {
    record: &'a Board,
    rows: usize,
    cols: usize,
    /// In reading order.
    tiles: Vec<Tile<'a>>,
    obstacles: Vec<Coord>,
    #[serde(flatten)]
    state: State,
}

/// A tile on the board.
#[derive(Serialize)]
struct Tile<'a> {
    at: Coord,
    kind: Cow<'a, str>,
    /// It stays the same through falls and shuffles. The first board's tiles count from 0 in reading order.
    id: u32,
}

/// The cells of two tiles that go together, or those that one tile moves between.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize)]
#[serde(expecting = "a move such as {\"from\":[0,0],\"to\":[0,1]}")]
pub(crate) struct Pair {
    pub(super) from: Coord,
    pub(super) to: Coord,
}

/// A pair that has been removed.
#[derive(Debug, Serialize)]
pub(super) struct PlayedTiles {
    #[serde(flatten)]
    pub(super) removal: Move,
    /// The slides that gravity then caused, in order.
    pub(super) shifts: Vec<Pair>,
}

/// A shuffle that has been played.
#[derive(Debug, Serialize)]
pub(super) struct PlayedShuffle {
    pub(super) shuffle: True,
    /// Where each tile that moved went. They move all at once.
    pub(super) shifts: Vec<Pair>,
}

type True = bool;

/// A move of a game that has shuffles.
#[derive(Debug, Serialize)]
#[serde(untagged)]
pub(super) enum TileStep {
    Pair(PlayedTiles),
    Shuffle(PlayedShuffle),
}

/// A hint during a game.
#[derive(Serialize)]
pub(super) struct Advice {
    /// If the game is `winnable`, it still is after the move. `unproven` means that time ran out.
    pub(super) outlook: Outlook,
    /// It is null only if no move is legal.
    pub(super) r#move: Option<Move>,
    /// Legal moves to play in turn, which clear a winnable board.
    pub(super) line: Vec<Pair>,
}

/// What is known of a game.
#[derive(Serialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Outlook {
    Winnable,
    Unproven,
    Lost,
}

impl<'a> TileBoard<'a> {
    pub(super) fn of(board: &'a Board, ids: &Ids, state: State) -> Self {
        let size = board.size();
        let tiles = board.tiles().map(|(at, kind)| Tile {
            at,
            kind: kind.text(),
            id: ids.at(at),
        });
        let is_obstacle = |&cell: &Coord| board.cell(cell) == Cell::Obstacle;
        Self {
            record: board,
            rows: size.rows(),
            cols: size.cols(),
            tiles: tiles.collect(),
            obstacles: size.cells().filter(is_obstacle).collect(),
            state,
        }
    }
}

impl From<&sacheon::Pair> for Pair {
    fn from(&sacheon::Pair { from, to, .. }: &sacheon::Pair) -> Self {
        Self { from, to }
    }
}

impl From<&Shift> for Pair {
    fn from(&Shift { from, to, .. }: &Shift) -> Self {
        Self { from, to }
    }
}

impl From<&Move> for Pair {
    fn from(next: &Move) -> Self {
        Self {
            from: next.from(),
            to: next.to(),
        }
    }
}

impl From<&sacheon::Advice> for Advice {
    fn from(advice: &sacheon::Advice) -> Self {
        Self {
            outlook: match advice.outlook() {
                sacheon::Outlook::Winnable => Outlook::Winnable,
                sacheon::Outlook::Unproven(_) => Outlook::Unproven,
                sacheon::Outlook::Lost => Outlook::Lost,
            },
            r#move: advice.next_move().cloned(),
            line: advice.line().iter().map(Pair::from).collect(),
        }
    }
}
