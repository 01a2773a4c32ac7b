//! The operations of `ricochet`.

mod view;

use std::cell::RefCell;

use grid_records::level::Puzzle;
use grid_records::slides::{self, Levels, Positions};
use grid_records::{Reply, Request};
use ricochet::{Board, ClassicBoard, Dir, Game, Solver};

use crate::failure::{Failure, Result};
use crate::{Call, json, levels};

/// How many solutions `solveAll` lists unless it is told.
const USUAL_SOLUTIONS: usize = 100;

thread_local! {
    /// Kept for its buffers.
    static SOLVER: RefCell<Solver> = RefCell::default();
}

pub(crate) fn run(operation: &str, call: &Call) -> Result<String> {
    let game = || Ok::<_, Failure>(Game::new(call.read(slides::read)?.board));
    Ok(match operation {
        "generate" => call.text(generate(call)?),
        "check" => levels::check(call, Puzzle::Slides),
        "classic" => {
            let expected = "four quarters from 0 to 15";
            let board = ClassicBoard::new(call.settings.argument(expected)?);
            json(view::Classic::of(board.ok_or_else(|| {
                Failure::options(format!("expected {expected}"))
            })?))
        }
        "read" => json(view::Board::of(&game()?)),
        "resume" => call.resume::<Game>()?,
        "legalMoves" => {
            let game = game()?;
            json(Vec::from_iter(
                game.legal_moves()
                    .map(|next| view::Move::of(next, game.board())),
            ))
        }
        "play" => {
            let (robot, dir): (usize, Dir) = call
                .settings
                .argument("a robot's index, and up, right, down or left")?;
            let mut game = game()?;
            let played = game.play(robot, dir).map_err(Failure::illegal_move)?;
            json((view::Move::of(played, game.board()), view::Board::of(&game)))
        }
        _ => {
            let request = call.read(slides::read)?;
            call.text(SOLVER.with_borrow_mut(|solver| answer(operation, &request, solver, call))?)
        }
    })
}

fn answer(
    operation: &str,
    request: &Request<Board>,
    solver: &mut Solver,
    call: &Call,
) -> Result<Reply> {
    let settings = &call.settings;
    let budget = &mut call.budget();
    Ok(match operation {
        "show" => request.show()?,
        "solve" => request.solve(solver, budget)?,
        "hint" => request.hint(solver, budget)?,
        "analyze" => request.analyze(solver, budget)?,
        "solveAll" => {
            let most = settings.count.unwrap_or(USUAL_SOLUTIONS);
            request.solve_up_to(most as u64, solver, budget)?
        }
        "hardest" => {
            let mut wanted = Positions::default();
            wanted.moves = settings.moves;
            wanted.seed = settings.seed()?;
            wanted.count = settings.count.unwrap_or(wanted.count);
            request.hardest(wanted, solver, budget)?
        }
        _ => return Err(Failure::no_such(operation)),
    })
}

fn generate(call: &Call) -> Result<Reply> {
    let settings = &call.settings;
    let mut wanted = Levels::default();
    wanted.rows = settings.rows;
    wanted.cols = settings.cols;
    wanted.classic = settings.classic;
    wanted.moves = settings
        .moves
        .ok_or_else(|| Failure::options("expected the number of moves"))?;
    wanted.robots = settings.robots;
    wanted.unique = settings.unique;
    wanted.no_traps = settings.no_traps;
    wanted.ground = settings.ground;
    wanted.pits = settings.pits;
    let generator = wanted.generator(&call.options)?;
    let budget = &mut call.budget();
    Ok(slides::generate(
        &generator,
        settings.seed()?,
        settings.level,
        budget,
        &call.options,
    )?)
}
