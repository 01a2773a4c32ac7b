//! A tile board and a move with all that it takes to draw them, as `package/src/tiles/types.ts` has them.

use std::borrow::Cow;

use sacheon::{Cell, Coord, Game, Move, Outlook, Shift};
use serde::Serialize;

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Board<'a> {
    record: &'a sacheon::Board,
    rows: usize,
    cols: usize,
    tiles: Vec<Tile<'a>>,
    obstacles: Vec<Coord>,
    is_won: bool,
    is_stuck: bool,
}

#[derive(Serialize)]
struct Tile<'a> {
    at: Coord,
    kind: Cow<'a, str>,
}

#[derive(Serialize)]
struct Ends {
    from: Coord,
    to: Coord,
}

#[derive(Serialize)]
pub(super) struct Played {
    #[serde(flatten)]
    removal: Move,
    shifts: Vec<Ends>,
}

#[derive(Serialize)]
pub(super) struct Advice {
    outlook: &'static str,
    #[serde(rename = "move")]
    next: Option<Move>,
    line: Vec<Ends>,
}

impl<'a> Board<'a> {
    pub(super) fn of(game: &'a mut Game) -> Self {
        let is_won = game.is_won();
        let is_stuck = game.is_stuck();
        let board = game.board();
        let size = game.board().size();
        let tiles = board.tiles().map(|(at, kind)| Tile {
            at,
            kind: kind.text(),
        });
        Self {
            record: board,
            rows: size.rows(),
            cols: size.cols(),
            tiles: tiles.collect(),
            obstacles: size
                .cells()
                .filter(|&cell| board.cell(cell) == Cell::Obstacle)
                .collect(),
            is_won,
            is_stuck,
        }
    }
}

impl Played {
    pub(super) fn of(removal: Move, shifts: &[Shift]) -> Self {
        let shifts = shifts.iter().map(|shift| Ends {
            from: shift.from,
            to: shift.to,
        });
        Self {
            removal,
            shifts: shifts.collect(),
        }
    }
}

impl Advice {
    pub(super) fn of(advice: &sacheon::Advice) -> Self {
        let line = advice.line().iter().map(|pair| Ends {
            from: pair.from,
            to: pair.to,
        });
        Self {
            outlook: match advice.outlook() {
                Outlook::Winnable => "winnable",
                Outlook::Unproven(_) => "unproven",
                Outlook::Lost => "lost",
            },
            next: advice.next_move().cloned(),
            line: line.collect(),
        }
    }
}
