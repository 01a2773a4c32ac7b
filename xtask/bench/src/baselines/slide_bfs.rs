//! One robot, by `pathfinding`'s breadth-first search, sliding cell by cell.

use std::io::{self, BufRead, BufWriter, Write};

use anyhow::{Context, Result};
use serde::{Deserialize, Serialize};
use xtask::record::{Cell, Slide, Way};

use super::symbol_at;

/// The cells that the robot rests on, from its start to the goal.
pub(crate) fn stops(rows: &[&str]) -> Result<Option<Vec<Cell>>> {
    let (start, goal) = start_and_goal(rows)?;
    let slides = |&cell: &Cell| Way::ALL.map(|way| slide(rows, cell, way));
    Ok(pathfinding::prelude::bfs(&start, slides, |&cell| {
        cell == goal
    }))
}

/// The length and the number of the shortest solutions. This is for checking, and is not timed.
pub(crate) fn shortest(rows: &[&str]) -> Result<Option<(usize, usize)>> {
    let (start, goal) = start_and_goal(rows)?;
    let slides = |&cell: &Cell| Way::ALL.map(|way| (slide(rows, cell, way), 1));
    let found = pathfinding::prelude::astar_bag(&start, slides, |_| 0, |&cell| cell == goal);
    Ok(found.map(|(solutions, length)| (length, solutions.count())))
}

fn start_and_goal(rows: &[&str]) -> Result<(Cell, Cell)> {
    let find = |symbol: char| {
        let mut rows = (0..).zip(rows);
        rows.find_map(|(row, cells)| Some([row, cells.find(symbol)? as i32]))
    };
    find('R').zip(find('G')).context("no robot or no goal")
}

#[inline]
fn slide(rows: &[&str], mut cell: Cell, way: Way) -> Cell {
    while symbol_at(rows, way.step(cell)).is_some_and(|symbol| symbol != b'D') {
        cell = way.step(cell);
    }
    cell
}

/// The same search as a `batch` command, which borrows its rows and buffers its output.
pub(crate) fn batch() -> Result<()> {
    #[derive(Deserialize)]
    struct Puzzle<'a> {
        id: &'a str,
        board: Vec<&'a str>,
    }

    #[derive(Serialize)]
    struct Answer<'a> {
        id: &'a str,
        status: &'a str,
        length: Option<usize>,
        moves: Option<Vec<Slide>>,
    }

    let mut input = io::stdin().lock();
    let mut output = BufWriter::new(io::stdout().lock());
    let mut line = String::new();
    while input.read_line(&mut line)? > 0 {
        let Puzzle { id, board } = serde_json::from_str(&line)?;
        let moves =
            stops(&board)?.map(|stops| stops.windows(2).map(move_between).collect::<Vec<_>>());
        let answer = Answer {
            id,
            status: if moves.is_some() {
                "solved"
            } else {
                "unsolvable"
            },
            length: moves.as_ref().map(Vec::len),
            moves,
        };
        serde_json::to_writer(&mut output, &answer)?;
        output.write_all(b"\n")?;
        line.clear();
    }
    Ok(output.flush()?)
}

fn move_between(stops: &[Cell]) -> Slide {
    let (from, to) = (stops[0], stops[1]);
    let dir = match (to[0] - from[0], to[1] - from[1]) {
        (..0, _) => Way::Up,
        (1.., _) => Way::Down,
        (0, ..0) => Way::Left,
        (0, 0..) => Way::Right,
    };
    Slide {
        robot: Some(0),
        dir,
        to: Some(to),
    }
}
