//! Contest inputs meet their constraints, and catch programs with the usual faults.

use std::collections::{HashSet, VecDeque};
use std::convert::Infallible;

use grid_records::contest::{Input, Inputs, Problem};

/// The default of `stress`.
const COUNT: u64 = 500;
const STEPS: [[i32; 2]; 4] = [[-1, 0], [0, 1], [1, 0], [0, -1]];

type Cell = [i32; 2];

struct Grid(Vec<Vec<u8>>);

impl Grid {
    fn of(input: &Input) -> Self {
        Self(input.rows().into_iter().map(String::into_bytes).collect())
    }

    fn at(&self, [row, col]: Cell) -> Option<u8> {
        self.0.get(row as usize)?.get(col as usize).copied()
    }

    fn find(&self, symbol: u8) -> Vec<Cell> {
        let cols = self.0[0].len() as i32;
        let cells = (0..self.0.len() as i32).flat_map(|row| (0..cols).map(move |col| [row, col]));
        cells
            .filter(|&cell| self.at(cell) == Some(symbol))
            .collect()
    }
}

fn step([row, col]: Cell, [down, right]: [i32; 2]) -> Cell {
    [row + down, col + right]
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Fault {
    None,
    NoRestart,
    /// A cell is visited once, by whichever path comes first.
    FirstPath,
    StopsOnGoal,
    BlueMayFollow,
    Cap(usize),
}

fn is_joined(grid: &Grid, [from, to]: [Cell; 2], fault: Fault) -> bool {
    let (mut queue, mut seen) = (
        VecDeque::from(STEPS.map(|way| (from, way, 0))),
        HashSet::new(),
    );
    while let Some((cell, way, turns)) = queue.pop_front() {
        let next = step(cell, way);
        if next == to {
            return true;
        } else if grid.at(next) == Some(b'.') && (fault != Fault::FirstPath || seen.insert(next)) {
            let ways = STEPS.map(|other| (next, other, turns + u32::from(other != way)));
            queue.extend(ways.into_iter().filter(|&(.., turns)| turns <= 1));
        }
    }
    false
}

fn tiles(mut grid: Grid, fault: Fault) -> String {
    let pairs =
        (b'A'..=b'Z').filter_map(|letter| Some((letter, grid.find(letter).try_into().ok()?)));
    let (mut left, mut order, mut first): (Vec<(u8, [Cell; 2])>, _, _) =
        (pairs.collect(), String::new(), 0);
    while !left.is_empty() {
        let mut indices = (0..left.len()).map(|index| (first + index) % left.len());
        let Some(index) = indices.find(|&index| is_joined(&grid, left[index].1, fault)) else {
            return "IMPOSSIBLE".into();
        };
        let (letter, ends) = left.remove(index);
        ends.iter()
            .for_each(|&[row, col]| grid.0[row as usize][col as usize] = b'.');
        order.push(letter.into());
        first = if fault == Fault::NoRestart { index } else { 0 };
    }
    order
}

/// The moves to the state `None`, breadth-first unless the fault is to go depth-first.
fn search(
    start: [Cell; 2],
    fault: Fault,
    after: impl Fn([Cell; 2], [i32; 2]) -> Option<[Cell; 2]>,
) -> Option<usize> {
    let (mut queue, mut seen) = (VecDeque::from([(start, 1)]), HashSet::from([start]));
    loop {
        let (state, moves) = if fault == Fault::FirstPath {
            queue.pop_back()?
        } else {
            queue.pop_front()?
        };
        for way in STEPS {
            let Some(next) = after(state, way) else {
                return Some(moves);
            };
            queue.extend(seen.insert(next).then_some((next, moves + 1)));
        }
    }
}

fn robot(grid: &Grid, fault: Fault) -> Option<usize> {
    search([grid.find(b'R')[0]; 2], fault, |[mut cell, _], way| {
        let stops = |cell| fault == Fault::StopsOnGoal && grid.at(cell) == Some(b'G');
        while !stops(cell) && grid.at(step(cell, way)).is_some_and(|next| next != b'D') {
            cell = step(cell, way);
        }
        (grid.at(cell) != Some(b'G')).then_some([cell; 2])
    })
}

fn marbles(grid: &Grid, fault: Fault) -> Option<usize> {
    let hole = grid.find(b'O')[0];
    let moves = search(
        [grid.find(b'R')[0], grid.find(b'B')[0]],
        fault,
        |before, way| {
            let mut marbles = before;
            for marble in [0, 1].repeat(20) {
                let next = step(marbles[marble], way);
                let is_free =
                    next == hole || grid.at(next) != Some(b'#') && next != marbles[1 - marble];
                if marbles[marble] != hole && is_free {
                    marbles[marble] = next;
                }
            }
            match marbles.map(|marble| marble == hole) {
                [true, blue] if !blue || fault == Fault::BlueMayFollow => None,
                [_, true] => Some(before),
                _ => Some(marbles),
            }
        },
    );
    moves.filter(|&moves| moves <= if let Fault::Cap(cap) = fault { cap } else { 10 })
}

fn answer(problem: Problem, input: &Input, fault: Fault) -> String {
    let moves = match problem {
        Problem::Sacheon => return tiles(Grid::of(input), fault),
        Problem::Robot => robot(&Grid::of(input), fault),
        _ => marbles(&Grid::of(input), fault),
    };
    moves.map_or("-1".into(), |moves| moves.to_string())
}

fn assert_valid(problem: Problem, input: &Input) {
    let (grid, cells) = (Grid::of(input), input.rows().concat());
    let (rows, cols) = (grid.0.len(), grid.0[0].len());
    let mut pieces: Vec<_> = cells.bytes().collect();
    pieces.sort_unstable();
    let only = |filler: &[u8]| {
        Vec::from_iter(pieces.iter().copied().filter(|cell| !filler.contains(cell)))
    };
    let (sides, has_pieces) = match problem {
        Problem::Sacheon => {
            let letters = only(b".*");
            let is_pair = |tiles: &[u8]| tiles.len() == 2 && tiles[0].is_ascii_uppercase();
            (
                1..=100,
                !letters.is_empty() && letters.chunk_by(u8::eq).all(is_pair),
            )
        }
        Problem::Robot => (3..=100, only(b".D") == b"GR"),
        _ => {
            let ends = grid.0.iter().flat_map(|row| [&row[0], &row[cols - 1]]);
            let mut border = ends.chain(&grid.0[0]).chain(&grid.0[rows - 1]);
            (
                3..=10,
                only(b".#") == b"BOR" && border.all(|&cell| cell == b'#'),
            )
        }
    };
    assert!(
        has_pieces && sides.contains(&rows) && sides.contains(&cols) && cells.len() == rows * cols,
        "{input}"
    );
}

fn check(problem: Problem, faults: &[Fault]) {
    for seed in 0..2 {
        let inputs = Inputs::new(problem, None, None).unwrap();
        let inputs: Vec<_> = (0..COUNT)
            .map(|number| inputs.input(seed, number))
            .collect();
        for input in &inputs {
            assert_valid(problem, input);
            assert_eq!(
                answer(problem, input, Fault::None),
                input.answer(),
                "{input}"
            );
        }
        assert!(
            inputs
                .iter()
                .any(|input| ["-1", "IMPOSSIBLE"].contains(&&*input.answer()))
        );
        for &fault in faults {
            let fails = |input: &Input| {
                assert_valid(problem, input);
                answer(problem, input, fault) != input.answer()
            };
            let caught: Vec<_> = inputs.iter().filter(|input| fails(input)).collect();
            assert!(
                caught.len() >= 10,
                "{fault:?} is caught {} times",
                caught.len()
            );
            let large = caught
                .iter()
                .max_by_key(|input| input.to_string().len())
                .unwrap();
            let Ok(small) = (*large)
                .clone()
                .shrink(|input| Ok::<_, Infallible>(fails(input)));
            assert!(
                fails(&small) && small.to_string().len() <= large.to_string().len().min(400),
                "{small}"
            );
        }
    }
}

#[test]
fn programmers_1836() {
    check(Problem::Sacheon, &[Fault::NoRestart, Fault::FirstPath]);
}

#[test]
fn programmers_169199() {
    check(Problem::Robot, &[Fault::StopsOnGoal, Fault::FirstPath]);
}

#[test]
fn baekjoon_13460() {
    check(
        Problem::Marbles,
        &[
            Fault::BlueMayFollow,
            Fault::FirstPath,
            Fault::Cap(9),
            Fault::Cap(11),
        ],
    );
}
