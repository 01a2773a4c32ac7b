//! What ground, pits and the other rules of ice cost, beside the same boards without them.

use anyhow::{Result, ensure};
use grid_core::{Budget, SplitMix64};
use itertools::Itertools;
use ricochet::{Board, Rules, Solution, Solver, Surface};
use xtask::record::parse_lines;

use super::boards::{self, Rows};
use super::checked::checked_length;
use super::measure::{Cost, agree, cost_of, cost_of_each};
use super::report::{Report, aim, change};
use super::rows::{Row, fixture_text};

/// Of a board's obstacles, one in this many becomes ground, or a pit.
const GROUND_ODDS: usize = 2;
const PIT_ODDS: usize = 8;
/// On a classic board, the cells that do.
const GROUND_CELLS: usize = 12;
const PIT_CELLS: usize = 4;

struct Variant {
    name: &'static str,
    has_ground: bool,
    has_pits: bool,
    rules: fn(Rules) -> Rules,
}

const PLAIN: Variant = Variant {
    name: "plain",
    has_ground: false,
    has_pits: false,
    rules: |rules| rules,
};
const VARIANTS: [Variant; 6] = [
    Variant {
        name: "ground",
        has_ground: true,
        ..PLAIN
    },
    Variant {
        name: "pits",
        has_pits: true,
        ..PLAIN
    },
    Variant {
        name: "goal stops",
        rules: |rules| rules.with_goal_stops(true),
        ..PLAIN
    },
    Variant {
        name: "strict turn",
        rules: |rules| rules.with_strict_turn(true),
        ..PLAIN
    },
    Variant {
        name: "open edges",
        rules: |rules| rules.with_open_edges(true),
        ..PLAIN
    },
    Variant {
        name: "all five",
        has_ground: true,
        has_pits: true,
        rules: |rules| {
            rules
                .with_goal_stops(true)
                .with_strict_turn(true)
                .with_open_edges(true)
        },
    },
];

pub(super) fn one_robot(row: &Row, report: &mut Report) -> Result<()> {
    for (count, side) in [(200, 100), (8, 4096)] {
        let plain = boards::ricochet(count, side);
        let cost = |variant: &Variant| {
            let boards = plain.iter().map(|rows| variant.rows(rows)).collect_vec();
            let read = |rows: &Rows| Board::from_rows(rows, (variant.rules)(Rules::default()));
            let (solutions, cost) =
                cost_of_each(&boards, |rows| solve(&mut Solver::new(), &read(rows)?))?;
            for (rows, solution) in boards.iter().zip(&solutions) {
                // The other search would take minutes on the large boards.
                check(&read(rows)?, solution, side <= 100)?;
            }
            anyhow::Ok(cost)
        };
        let what = format!("{count} boards, {side}×{side}");
        // Ground has no target, since it gives the robot more stops to visit.
        compare(row, report, &what, (&VARIANTS[..1], None), cost)?;
        compare(row, report, &what, (&VARIANTS[1..], Some(2.0)), cost)?;
    }
    Ok(())
}

pub(super) fn classic(row: &Row, report: &mut Report) -> Result<()> {
    let plain: Vec<Board> = parse_lines(&fixture_text("robots/classic")?)?;
    let cost = |variant: &Variant| {
        let random = &mut SplitMix64::new(1836);
        let boards: Vec<_> = plain
            .iter()
            .map(|board| variant.board(board, random))
            .try_collect()?;
        let (solutions, cost) = cost_of(|| {
            let solver = &mut Solver::new();
            boards
                .iter()
                .map(|board| solve(solver, board))
                .collect::<Result<Vec<_>>>()
        })?;
        (boards.iter().zip(&solutions))
            .try_for_each(|(board, solution)| check(board, solution, false))?;
        anyhow::Ok(cost)
    };
    // The strict turn has no target, and open edges leave the physical game almost no moves.
    let what = format!("{} puzzles", plain.len());
    compare(row, report, &what, (&VARIANTS[..3], Some(3.0)), cost)?;
    compare(row, report, &what, (&VARIANTS[3..4], None), cost)
}

fn compare(
    row: &Row,
    report: &mut Report,
    what: &str,
    (variants, most): (&[Variant], Option<f64>),
    cost: impl Fn(&Variant) -> Result<Cost>,
) -> Result<()> {
    let plain = cost(&PLAIN)?.time;
    for variant in variants {
        let ours = cost(variant)?.time;
        let ratio = ours.div_duration_f64(plain);
        let value = change(plain, ours);
        let target = most
            .map(|most| aim(&format!("at most {most}×"), ratio <= most))
            .unwrap_or_default();
        report.figure(
            row,
            &format!("{what}: from plain to {}", variant.name),
            value,
            target,
        );
    }
    Ok(())
}

fn solve(solver: &mut Solver, board: &Board) -> Result<Option<Solution>> {
    Ok(solver.solve(board, &mut Budget::new()).decided()?)
}

/// Replays the solution. For one robot, `solve_all` is another search, which can confirm it.
fn check(board: &Board, solution: &Option<Solution>, is_confirmed: bool) -> Result<()> {
    if let Some(solution) = solution {
        checked_length(board, solution)?;
    }
    if is_confirmed {
        let all = Solver::new()
            .solve_all(board, &mut Budget::new())
            .decided()?;
        agree(&[solution], &[&all.and_then(|all| all.iter().next())])?;
    }
    Ok(())
}

impl Variant {
    fn rows(&self, plain: &Rows) -> Rows {
        let random = &mut SplitMix64::new(1836);
        let mut changed = |symbol| match symbol {
            'D' if self.has_pits && random.below(PIT_ODDS) == 0 => 'X',
            'D' if self.has_ground && random.below(GROUND_ODDS) == 0 => '_',
            other => other,
        };
        plain
            .iter()
            .map(|row| row.chars().map(&mut changed).collect())
            .collect()
    }

    fn board(&self, plain: &Board, random: &mut SplitMix64) -> Result<Board> {
        let mut terrain = plain.terrain().clone();
        let robots = plain.robots().collect_vec();
        let is_free = |cell: &_| !robots.contains(cell) && *cell != plain.goal();
        let mut cells = plain.size().cells().filter(is_free).collect_vec();
        ensure!(cells.len() > GROUND_CELLS + PIT_CELLS, "the board is full");
        random.shuffle(&mut cells);
        for (index, &cell) in cells[..GROUND_CELLS + PIT_CELLS].iter().enumerate() {
            match index < GROUND_CELLS {
                true if self.has_ground => terrain.set_surface(cell, Surface::Ground),
                false if self.has_pits => terrain.set_surface(cell, Surface::Pit),
                _ => {}
            }
        }
        Ok(Board::new(
            terrain,
            &robots,
            plain.goal(),
            (self.rules)(plain.rules().clone()),
        )?)
    }
}
