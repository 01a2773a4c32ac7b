use std::collections::HashSet;

use anyhow::{Context, Result, ensure};

use super::{Symbols, place};
use crate::record::{Cell, Mirror, Record, Slide, Way};

pub(super) fn replay(record: &Record, moves: &[Slide]) -> Result<()> {
    let mut game = Game::new(record)?;
    for (number, next) in (1..).zip(moves) {
        game.play(next).with_context(|| format!("move {number}"))?;
    }
    let must_turn = record.rules().must_turn;
    let has_arrived = |robot: &Robot| {
        robot.cell == game.goal && (!must_turn || robot.went_across && robot.went_up_or_down)
    };
    let is_won = if record.target == "any" {
        game.robots.iter().any(has_arrived)
    } else {
        let target = record.target.as_u64().unwrap_or(0) as usize;
        game.robots.get(target).is_some_and(has_arrived)
    };
    ensure!(is_won, "the moves do not win");
    Ok(())
}

struct Robot {
    cell: Cell,
    went_across: bool,
    went_up_or_down: bool,
}

struct Game<'a> {
    board: Symbols,
    walls: Symbols,
    obstacles: &'a [Cell],
    mirrors: &'a [Mirror],
    robots: Vec<Robot>,
    goal: Cell,
}

impl<'a> Game<'a> {
    fn new(record: &'a Record) -> Result<Self> {
        let board = Symbols::new(&record.board);
        let drawn = "R12345678".chars().filter_map(|symbol| board.find(symbol));
        let went = |index: usize, axis: &str| {
            let axes = record.travelled.get(index);
            axes.is_some_and(|axes| axes.iter().any(|other| other == axis))
        };
        let robot = |(index, cell)| Robot {
            cell,
            went_across: went(index, "horizontal"),
            went_up_or_down: went(index, "vertical"),
        };
        let cells = drawn.chain(record.robots.clone());
        Ok(Self {
            robots: cells.enumerate().map(robot).collect(),
            goal: record.goal.or(board.find('G')).context("no goal")?,
            walls: Symbols::new(&record.walls),
            obstacles: &record.obstacles,
            mirrors: &record.mirrors,
            board,
        })
    }

    fn has_wall(&self, cell: Cell, way: Way) -> bool {
        let bits = self.walls.get(cell).and_then(|digit| digit.to_digit(16));
        bits.is_some_and(|bits| bits & way.wall_bit() != 0)
    }

    fn can_step(&self, robot: usize, cell: Cell, way: Way) -> bool {
        let ahead = way.step(cell);
        let is_floor = match self.board.0[..] {
            [] => self.walls.get(ahead).is_some() && !self.obstacles.contains(&ahead),
            _ => self.board.is_floor(ahead),
        };
        let mut robots = self.robots.iter().enumerate();
        is_floor
            && !self.has_wall(cell, way)
            && !self.has_wall(ahead, way.opposite())
            && !robots.any(|(index, other)| index != robot && other.cell == ahead)
    }

    fn mirror(&self, cell: Cell) -> Option<&'a Mirror> {
        self.mirrors.iter().find(|mirror| mirror.at == cell)
    }

    fn play(&mut self, next: &Slide) -> Result<()> {
        let index = next.robot.filter(|&index| index < self.robots.len());
        let index = index.context("there is no such robot")?;
        let (mut cell, mut way) = (self.robots[index].cell, next.dir);
        let mut passed = HashSet::new();
        while self.can_step(index, cell, way) {
            ensure!(passed.insert((cell, way)), "the slide never ends");
            cell = way.step(cell);
            match way {
                Way::Left | Way::Right => self.robots[index].went_across = true,
                Way::Up | Way::Down => self.robots[index].went_up_or_down = true,
            }
            if let Some(mirror) = self.mirror(cell)
                && mirror.passes != Some(index)
            {
                way = reflected(way, mirror.slant);
            }
        }
        ensure!(cell != self.robots[index].cell, "it ends where it began");
        ensure!(self.mirror(cell).is_none(), "it ends on a mirror");
        ensure!(next.to == Some(cell), "it stops at {}", place(cell));
        self.robots[index].cell = cell;
        Ok(())
    }
}

fn reflected(way: Way, slant: char) -> Way {
    let off_slash = match way {
        Way::Up => Way::Right,
        Way::Right => Way::Up,
        Way::Down => Way::Left,
        Way::Left => Way::Down,
    };
    match slant {
        '/' => off_slash,
        _ => off_slash.opposite(),
    }
}
