//! The `ricochetrobots` crate: an A* search, always with five robots on 16×16.

use std::io;

use anyhow::{Context, Result, ensure};
use ricochetrobots::{Board, Direction, Game, Position, ROBOTS, Target};
use xtask::record::{Cell, Record, Way, parse_lines};

/// A spare robot is shut in here, inside the centre block, where it can neither move nor block.
const CENTRE: Cell = [7, 7];

const SIDES: [Direction; 4] = [Direction::N, Direction::E, Direction::S, Direction::W];

pub(crate) fn game(record: &Record) -> Result<Game> {
    let is_classic = record.walls.len() == 16 && (4..=5).contains(&record.robots.len());
    ensure!(is_classic, "the peer needs 16×16 and four or five robots");
    let position = |[row, col]: Cell| Position::new(col as u8, row as u8);
    let mut board = Board::empty();
    for (row, digits) in (0..).zip(&record.walls) {
        for (col, digit) in (0..).zip(digits.chars()) {
            let bits = digit.to_digit(16).context("not a hex digit")?;
            for (way, side) in Way::ALL.into_iter().zip(SIDES) {
                if bits & way.wall_bit() != 0 || [row, col] == CENTRE {
                    board.set_wall(position([row, col]), side);
                }
            }
        }
    }
    let robots =
        [0, 1, 2, 3, 4].map(|index| position(*record.robots.get(index).unwrap_or(&CENTRE)));
    let target = Target {
        position: position(record.goal.context("no goal")?),
        robot: record.target.as_u64().map(|index| ROBOTS[index as usize]),
    };
    Ok(Game::new(board, robots, target))
}

pub(crate) fn length(game: &Game) -> usize {
    ricochetrobots::solve(game.clone()).len()
}

/// Prints the length for each record on standard input.
pub(crate) fn batch() -> Result<()> {
    for record in parse_lines(&io::read_to_string(io::stdin())?)? {
        println!("{}", length(&game(&record)?));
    }
    Ok(())
}
