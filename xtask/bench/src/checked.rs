//! Solves slide boards, and checks the answers.

use anyhow::Result;
use grid_core::Budget;
use ricochet::{Board, Solution, Solver};
use serde_json::Value;
use xtask::record::{Slide, parse_lines, through_json};
use xtask::replay;

use super::measure::{Cost, agree, cost_of_each};

/// [`solve_each`] for records, whose `optimal` must be what it finds.
pub(super) fn solve_fixtures(records: &str) -> Result<(Vec<i64>, Cost)> {
    let (lengths, cost) = solve_each(&parse_lines::<Board>(records)?)?;
    let records: Vec<Value> = parse_lines(records)?;
    let expected = records.iter().filter_map(|it| it["optimal"].as_i64());
    agree(&lengths, &Vec::from_iter(expected))?;
    Ok((lengths, cost))
}

/// Each board's fewest moves, or -1.
pub(super) fn solve_each(boards: &[Board]) -> Result<(Vec<i64>, Cost)> {
    let mut solver = Solver::new();
    let solve = |board: &Board| Ok(solver.solve(board, &mut Budget::new()).decided()?);
    let (solutions, cost) = cost_of_each(boards, solve)?;
    let length = |(board, solution): (_, Option<Solution>)| {
        solution.map_or(Ok(-1), |it| Ok(checked_length(board, &it)? as i64))
    };
    let lengths = boards.iter().zip(solutions).map(length);
    Ok((lengths.collect::<Result<_>>()?, cost))
}

/// Plays the solution with a checker that shares no code with the searches.
pub(super) fn checked_length(board: &Board, solution: &Solution) -> Result<usize> {
    let moves: Vec<Slide> = through_json(solution.moves())?;
    replay::slides(&through_json(board)?, &moves)?;
    Ok(moves.len())
}
