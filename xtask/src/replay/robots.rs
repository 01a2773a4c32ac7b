use std::collections::HashSet;

use anyhow::{Context, Result, ensure};

use super::{Symbols, place};
use crate::record::{Cell, LastMove, Mirror, Record, Rules, Slide, Way};

pub(super) fn replay(record: &Record, moves: &[Slide]) -> Result<()> {
    let mut game = Game::new(record)?;
    for (number, next) in (1..).zip(moves) {
        game.play(next).with_context(|| format!("move {number}"))?;
    }
    let must_turn = game.rules.must_turn || game.rules.strict_turn;
    let is_won = game.robots.iter().any(|robot| {
        robot.may_finish && robot.cell == game.goal && (!must_turn || robot.has_turned())
    });
    ensure!(is_won, "the moves do not win");
    Ok(())
}

struct Robot {
    cell: Cell,
    went_across: bool,
    went_up_or_down: bool,
    last_axis: Option<String>,
    may_finish: bool,
}

impl Robot {
    fn has_turned(&self) -> bool {
        self.went_across && self.went_up_or_down
    }
}

struct Game<'a> {
    board: Symbols,
    walls: Symbols,
    obstacles: &'a [Cell],
    mirrors: &'a [Mirror],
    robots: Vec<Robot>,
    goal: Cell,
    rules: Rules,
    last_move: Option<LastMove>,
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
            last_axis: record.last_axes.get(index).cloned().flatten(),
            may_finish: record.target == "any"
                || record.target.as_u64().unwrap_or(0) == index as u64,
        };
        let cells = drawn.chain(record.robots.clone());
        Ok(Self {
            robots: cells.enumerate().map(robot).collect(),
            goal: record.goal.or(board.find('G')).context("no goal")?,
            walls: Symbols::new(&record.walls),
            obstacles: &record.obstacles,
            mirrors: &record.mirrors,
            rules: record.rules(),
            last_move: record.last_move.clone(),
            board,
        })
    }

    fn has_wall(&self, cell: Cell, way: Way) -> bool {
        let bits = self.walls.get(cell).and_then(|digit| digit.to_digit(16));
        bits.is_some_and(|bits| bits & way.wall_bit() != 0)
    }

    fn is_on_board(&self, cell: Cell) -> bool {
        self.board.get(cell).or(self.walls.get(cell)).is_some()
    }

    fn can_step(&self, robot: usize, cell: Cell, way: Way) -> bool {
        let ahead = way.step(cell);
        let is_floor = self.is_on_board(ahead)
            && !self.obstacles.contains(&ahead)
            && (self.board.0.is_empty() || self.board.is_floor(ahead));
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
        let mut cell = self.robots[index].cell;
        let mut way = next.dir;
        let as_last_move = |way| LastMove {
            robot: index,
            axis: axis_name(way).into(),
        };
        let is_strict = self.rules.strict_turn;
        ensure!(
            !is_strict || self.last_move != Some(as_last_move(way)),
            "the robot has just moved along that axis"
        );
        let rebounds = self.robots[index].last_axis.as_deref() == Some(axis_name(way));
        ensure!(!(self.rules.no_rebound && rebounds), "the robot rebounds");
        let mut passed = HashSet::new();
        loop {
            let falls = self.rules.open_edges && !self.is_on_board(way.step(cell));
            ensure!(!falls, "it leaves the board");
            if !self.can_step(index, cell, way) {
                break;
            }
            ensure!(passed.insert((cell, way)), "the slide never ends");
            cell = way.step(cell);
            match way {
                Way::Left | Way::Right => self.robots[index].went_across = true,
                Way::Up | Way::Down => self.robots[index].went_up_or_down = true,
            }
            ensure!(self.board.get(cell) != Some('X'), "it enters a pit");
            if self.board.get(cell) == Some('_') || self.rules.goal_stops && cell == self.goal {
                break;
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
        let robot = &mut self.robots[index];
        let is_early = robot.may_finish && cell == self.goal && !robot.has_turned();
        ensure!(
            !(is_strict && is_early),
            "it stops on the goal before it has turned"
        );
        robot.cell = cell;
        robot.last_axis = Some(axis_name(way).into());
        self.last_move = Some(as_last_move(way));
        Ok(())
    }
}

fn axis_name(way: Way) -> &'static str {
    match way {
        Way::Left | Way::Right => "horizontal",
        Way::Up | Way::Down => "vertical",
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
