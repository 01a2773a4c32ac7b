//! Draws random boards until one has the trait whose turn it is.
//!
//! A seed must give the same inputs in every release, so each draw and each constant here is part of
//! the contract.

use grid_core::SplitMix64;

use super::{Input, Inputs, MOST_TILTS, Problem};

/// The longest side grows by a cell in this many inputs, up to `USUAL_SIDE`: most faults show on a
/// board that is small enough to read.
const INPUTS_PER_CELL: u64 = 20;
const USUAL_SIDE: usize = 12;
/// From `FIRST_LARGE` on, one input in this many is as large as the problem allows.
const LARGE_EVERY: u64 = 25;
const FIRST_LARGE: u64 = 300;
/// The cells to draw in search of a trait, before taking a board without it.
const MOST_CELLS_DRAWN: usize = 200_000;
const MOST_DRAWS: usize = 2000;
const LETTERS: usize = 26;

#[derive(Clone, Copy)]
enum Trait {
    Any,
    Solvable,
    /// A letter frees an earlier one, so a program must go back to `A`.
    Restarts,
    /// A robot that stopped on the goal in passing would answer otherwise.
    CrossesGoal,
    /// The shortest solution has this many moves, cap or no cap.
    Needs(usize),
    /// It has at least this many, so there are longer ways to find first.
    AtLeast(usize),
}

impl Trait {
    fn all(problem: Problem) -> &'static [Self] {
        match problem {
            Problem::Sacheon => &[Self::Solvable, Self::Any, Self::Restarts],
            Problem::Robot => &[
                Self::Solvable,
                Self::Any,
                Self::CrossesGoal,
                Self::AtLeast(4),
            ],
            Problem::Marbles => &[
                Self::Solvable,
                Self::Any,
                Self::AtLeast(3),
                Self::Any,
                Self::Needs(MOST_TILTS),
                Self::Needs(MOST_TILTS + 1),
            ],
        }
    }

    fn holds(self, input: &Input) -> bool {
        let order = || {
            sacheon::solve(&input.rows())
                .ok()?
                .solution()
                .map(|it| it.order())
        };
        let uncapped = || input.moves(input.rules().with_max_moves(None));
        match self {
            Self::Any => true,
            Self::Solvable if input.problem == Problem::Sacheon => order().is_some(),
            Self::Solvable => input.moves(input.rules()) >= 0,
            Self::Restarts => order().is_some_and(|order| !order.as_bytes().is_sorted()),
            Self::CrossesGoal => uncapped() != input.moves(input.rules().with_goal_stops(true)),
            Self::Needs(moves) => uncapped() == moves as i32,
            Self::AtLeast(moves) => uncapped() >= moves as i32,
        }
    }
}

pub(super) fn input(inputs: &Inputs, seed: u64, number: u64) -> Input {
    let random = &mut SplitMix64::stream(seed, number);
    let traits = Trait::all(inputs.problem);
    let wanted = traits[(number % traits.len() as u64) as usize];
    let mut drawn = 0;
    loop {
        let size = size(inputs, number, random);
        let input = board(inputs.problem, size, random);
        drawn += (size[0] * size[1]).max(MOST_CELLS_DRAWN / MOST_DRAWS);
        if drawn >= MOST_CELLS_DRAWN || wanted.holds(&input) {
            return input;
        }
    }
}

fn size(inputs: &Inputs, number: u64, random: &mut SplitMix64) -> [usize; 2] {
    let problem = inputs.problem;
    let (least, most) = inputs.problem.sides().into_inner();
    let grown = (number / INPUTS_PER_CELL).min(USUAL_SIDE as u64) as usize;
    let longest = (least + 2 + grown).min(USUAL_SIDE).min(most);
    let is_large = number >= FIRST_LARGE && number.is_multiple_of(LARGE_EVERY);
    loop {
        let mut side = || {
            if is_large {
                most
            } else {
                least + random.below(longest + 1 - least)
            }
        };
        let size = inputs.size.map(|given| given.unwrap_or_else(&mut side));
        if problem.has_room(size) {
            return size;
        }
    }
}

fn board(problem: Problem, [rows, cols]: [usize; 2], random: &mut SplitMix64) -> Input {
    let (border, obstacle) = match problem {
        Problem::Sacheon => (0, b'*'),
        Problem::Robot => (0, b'D'),
        Problem::Marbles => (problem.border(), b'#'),
    };
    let width = cols - 2 * border;
    let mut inside = problem.pieces().to_vec();
    let area = (rows - 2 * border) * width;
    if problem == Problem::Sacheon {
        let mut letters: Vec<_> = (b'A'..=b'Z').collect();
        random.shuffle(&mut letters);
        letters.truncate(1 + random.below(LETTERS.min(area / 2)));
        inside = letters.repeat(2);
    }
    // A path of one turn needs most of a row and a column free.
    let most_percent = match problem {
        Problem::Sacheon => (200 / (rows + cols)).min(30),
        _ => 40,
    };
    let percent = random.below(most_percent + 1);
    inside.resize_with(area, || {
        if random.below(100) < percent {
            obstacle
        } else {
            b'.'
        }
    });
    random.shuffle(&mut inside);

    let mut cells = vec![vec![obstacle; cols]; rows];
    for (row, inside) in cells[border..].iter_mut().zip(inside.chunks(width)) {
        row[border..][..width].copy_from_slice(inside);
    }
    Input { problem, cells }
}
