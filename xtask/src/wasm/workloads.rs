//! Compiled twice, into this program and into a WebAssembly module, to compare their speed.

use grid_core::{Budget, Size};
use sacheon::Gravity;

/// Gives a number that depends on all its answers.
type Work = fn() -> u32;

pub(crate) const WORKLOADS: [(&str, Work); 5] = [
    ("Shisen-Sho, 2000 deals of 8×18", || {
        tiles(8, 18, Gravity::None, 2000)
    }),
    ("Shisen-Sho, 100 deals of 12×24", || {
        tiles(12, 24, Gravity::None, 100)
    }),
    ("Onet, 100 deals of 9×16, gravity down", || {
        tiles(9, 16, Gravity::Down, 100)
    }),
    ("Ricochet Robots, 8 moves", || {
        robots("182B+42+FB8CB2B1+49", 500)
    }),
    ("Ricochet Robots, 25 moves", || {
        robots("7650+42+E2302B12+C9", 1)
    }),
];

fn tiles(rows: usize, cols: usize, gravity: Gravity, count: u64) -> u32 {
    let rules = sacheon::Rules::shisen_sho().with_gravity([gravity]);
    let size = Size::new(rows, cols).unwrap();
    let generator = sacheon::Generator::new(size)
        .with_rules(rules)
        .with_any(true);
    let mut solver = sacheon::Solver::new();
    let work = |index| {
        let level = generator.level(128, index, &mut Budget::new()).unwrap();
        let budget = &mut Budget::new().with_work_limit(1_000_000);
        let is_solved = solver.solve(level.board(), budget).solved().is_some();
        budget.progress().work as u32 + u32::from(is_solved)
    };
    (0..count).map(work).sum()
}

fn robots(game_id: &str, times: usize) -> u32 {
    let board = ricochet::Board::from_game_id(game_id, Default::default()).unwrap();
    let mut solver = ricochet::Solver::new();
    let length = |_| {
        solver
            .solve(&board, &mut Budget::new())
            .solved()
            .unwrap()
            .moves()
            .len() as u32
    };
    (0..times).map(length).sum()
}
