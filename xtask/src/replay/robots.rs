use std::collections::{HashMap, HashSet};

use anyhow::{Context, Result, ensure};

use super::{Floor, Symbols, place};
use crate::record::{Cell, LastMove, Mirror, Record, Rules, Slide, Way};

pub(super) fn replay(record: &Record, moves: &[Slide]) -> Result<()> {
    let mut game = Game::new(record);
    for (number, next) in (1..).zip(moves) {
        game.play(next).with_context(|| format!("move {number}"))?;
    }
    let must_turn = game.rules.must_turn || game.rules.strict_turn;
    let is_won = match game.goals[..] {
        [goal] => game.robots.iter().any(|robot| {
            robot.may_finish && robot.cell == goal && (!must_turn || robot.has_turned())
        }),
        _ => (game.goals.iter()).all(|&goal| game.robots.iter().any(|robot| robot.cell == goal)),
    };
    ensure!(game.gems.is_empty(), "{} gems are left", game.gems.len());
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
    floor: Floor<'a>,
    mirrors: &'a [Mirror],
    robots: Vec<Robot>,
    goals: Vec<Cell>,
    /// Or the cells to paint.
    gems: HashSet<Cell>,
    portals: HashMap<Cell, Cell>,
    rules: Rules,
    last_move: Option<LastMove>,
}

impl<'a> Game<'a> {
    fn new(record: &'a Record) -> Self {
        let floor = Floor::new(record);
        let rules = record.rules();
        let drawn = "R12345678"
            .chars()
            .flat_map(|symbol| floor.board.find(symbol));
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
        let cells = Vec::from_iter(drawn.chain(record.robots.clone()));
        let is_gem = |cell: &Cell| match rules.paint {
            true => floor.is_open(*cell) && floor.board.get(*cell) != Some('X'),
            false => floor.board.get(*cell) == Some('$'),
        };
        let is_left = |cell: &Cell| !cells.contains(cell) && !record.painted.contains(cell);
        let gems = floor
            .rows()
            .cells()
            .filter(is_gem)
            .filter(is_left)
            .collect();
        let mut portals = HashMap::from_iter(rules.portals.iter().map(|it| (it.from, it.to)));
        for symbol in ['@', '&'] {
            let ends = Vec::from_iter(floor.board.find(symbol));
            portals.extend(ends.iter().copied().zip(ends.iter().copied().rev()));
        }
        Self {
            robots: cells.into_iter().enumerate().map(robot).collect(),
            goals: floor.goals('G'),
            gems,
            portals,
            mirrors: &record.mirrors,
            rules,
            last_move: record.last_move.clone(),
            floor,
        }
    }

    /// The cell that `robot` enters next and the one that it is then on, unless it is stopped.
    fn step(&self, robot: usize, cell: Cell, way: Way) -> Option<[Cell; 2]> {
        let Symbols(rows) = self.floor.rows();
        let [row, col] = way.step(cell);
        let ahead = [
            row.rem_euclid(rows.len() as i32),
            col.rem_euclid(rows[0].len() as i32),
        ];
        let is_open = match self.floor.contains([row, col]) {
            true => self.floor.can_step(cell, way),
            false => self.rules.wrap && self.floor.is_open(ahead),
        };
        let cells = [ahead, *self.portals.get(&ahead).unwrap_or(&ahead)];
        let mut robots = self.robots.iter().enumerate();
        let is_taken = robots.any(|(index, other)| index != robot && cells.contains(&other.cell));
        (is_open && !is_taken).then_some(cells)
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
            let falls = self.rules.open_edges && !self.floor.contains(way.step(cell));
            ensure!(!falls, "it leaves the board");
            let Some([entered, arrival]) = self.step(index, cell, way) else {
                break;
            };
            ensure!(passed.insert((cell, way)), "the slide never ends");
            cell = arrival;
            self.gems.remove(&entered);
            self.gems.remove(&arrival);
            match way {
                Way::Left | Way::Right => self.robots[index].went_across = true,
                Way::Up | Way::Down => self.robots[index].went_up_or_down = true,
            }
            ensure!(self.floor.board.get(cell) != Some('X'), "it enters a pit");
            if self.floor.board.get(cell) == Some('_')
                || self.rules.goal_stops && self.goals.contains(&cell)
            {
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
        let is_early = robot.may_finish && self.goals == [cell] && !robot.has_turned();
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
