//! The operations of `sacheon`.

mod view;

use std::cell::RefCell;

use grid_records::level::Puzzle;
use grid_records::tiles::{self, Levels};
use grid_records::{Reply, Request};
use sacheon::{Board, Coord, Game, Hinter, Solution, Solver};

use crate::failure::{Failure, Result};
use crate::{Call, json, levels};

thread_local! {
    /// Kept for its buffers.
    static SOLVER: RefCell<Solver> = RefCell::default();
    /// Kept so that a hint that ran out of time goes on at the next call.
    static HINTER: RefCell<Hinter> = RefCell::default();
}

pub(crate) fn run(operation: &str, call: &Call) -> Result<String> {
    let game = || Ok::<_, Failure>(Game::new(call.read(tiles::read)?.board));
    Ok(match operation {
        "generate" => call.text(generate(call)?),
        "check" => levels::check(call, Puzzle::Tiles),
        "read" => json(view::Board::of(&mut game()?)),
        "resume" => call.resume::<Game>()?,
        "legalMoves" => {
            let mut game = game()?;
            let pairs = game.legal_pairs().to_vec();
            json(Vec::from_iter(
                pairs.iter().flat_map(|pair| game.check(pair.from, pair.to)),
            ))
        }
        "play" => {
            let (a, b): (Coord, Coord) = call.settings.argument("two cells such as [0, 1]")?;
            let mut game = game()?;
            let played = game.check(a, b).map_err(Failure::illegal_move)?;
            let played = view::Played::of(played, game.play(a, b).map_err(Failure::illegal_move)?);
            json((played, view::Board::of(&mut game)))
        }
        "advise" => {
            let board = game()?.into_board();
            let known = Solution::from_record(&call.settings.argument, &board);
            json(view::Advice::of(&HINTER.with_borrow_mut(|hinter| {
                if let Ok(solution) = known {
                    *hinter = std::mem::take(hinter).with_solution(&board, &solution);
                }
                hinter.hint(&board, &mut call.budget())
            })))
        }
        _ => {
            let request = call.read(tiles::read)?;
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
    let budget = &mut call.budget();
    Ok(match operation {
        "show" => request.show()?,
        "solve" => request.solve(solver, budget)?,
        "hint" => request.hint(solver, budget)?,
        "analyze" => request.analyze(solver, budget)?,
        "shuffle" => request.shuffle(call.settings.seed()?, solver, budget)?,
        _ => return Err(Failure::no_such(operation)),
    })
}

/// The input is the mask, if there is one.
fn generate(call: &Call) -> Result<Reply> {
    let settings = &call.settings;
    let mut wanted = Levels::default();
    wanted.rows = settings.rows;
    wanted.cols = settings.cols;
    wanted.copies = settings.copies;
    wanted.kinds = settings.kinds;
    wanted.any = settings.any;
    wanted.difficulty = settings.difficulty()?;
    if !call.input.is_empty() {
        wanted.mask = Some(call.read(tiles::read_mask)?.board);
    }
    let generator = wanted.generator(&call.options)?;
    let budget = &mut call.budget();
    Ok(tiles::generate(
        &generator,
        settings.seed()?,
        settings.level,
        budget,
        &call.options,
        |_| (),
    )?)
}
