//! Making slide levels.

use std::time::Duration;

use anyhow::{Context, Result, ensure};
use grid_core::{Budget, Size, SplitMix64};
use itertools::Itertools;
use ricochet::{Board, Generator, Move, Room, Rules, Solver};
use xtask::record::read_text;
use xtask::workspace;

use super::baselines::slide_bfs;
use super::measure::cost_of;
use super::report::{Race, Report, aim, time};
use super::rows::Row;

const SIDE: usize = 16;
const MOVES: usize = 25;
const LEVELS: usize = 100;

/// The shares of obstacles that a pilot of this many tries each chooses among.
const PERCENTS: [usize; 6] = [15, 20, 25, 30, 35, 40];
const PILOT_TRIES: usize = 500_000;
/// The retries stop here even if they are short of levels.
const MOST_TRIES: usize = 20_000_000;

pub(super) fn race(row: &Row, report: &mut Report) -> Result<()> {
    let generator = Generator::new(Size::new(SIDE, SIDE)?, MOVES).with_unique(true);
    let (our_levels, ours) = cost_of(|| {
        let level = |index| {
            Ok(generator
                .level(2024, index, &mut Budget::new())?
                .into_board())
        };
        (0..LEVELS as u64).map(level).collect::<Result<Vec<_>>>()
    })?;

    let pilot = |percent| Ok((retry(percent, 1, PILOT_TRIES, usize::MAX)?.len(), percent));
    let yields = PERCENTS
        .into_iter()
        .map(pilot)
        .collect::<Result<Vec<_>>>()?;
    let (_, percent) = yields.into_iter().max().context("no densities")?;
    let (their_levels, theirs) = cost_of(|| retry(percent, 2, MOST_TRIES, LEVELS))?;

    for board in our_levels.iter().chain(&their_levels) {
        let text = board.to_string().replace('#', "D");
        let shortest = slide_bfs::shortest(&text.lines().collect_vec())?;
        ensure!(
            shortest == Some((MOVES, 1)),
            "(moves, solutions) is {shortest:?} on\n{board}"
        );
    }
    let work = format!("{LEVELS} unique {MOVES}-move levels, {SIDE}×{SIDE}");
    let baseline = format!(
        "Blind retries at {percent}% obstacles, {} found",
        their_levels.len()
    );
    let race = Race::new(work, ours, baseline, theirs);
    report.race(row, race.capped(their_levels.len() < LEVELS));
    Ok(())
}

/// The manual's room, and one with no walls or doors.
pub(super) fn tidy(row: &Row, report: &mut Report) -> Result<()> {
    const PACK: u64 = 30;
    const TARGET: Duration = Duration::from_secs(3);
    let hall = read_text(&workspace::root().join("crates/grid-cli/examples/hall.txt"))?;
    for (name, text) in [
        ("with two doors", hall),
        ("all open", "????????????\n".repeat(10)),
    ] {
        let room = Room::from_pasted(&text, Rules::default())?.into_board();
        let generator = Generator::in_room(room, 9).with_most_moves(15);
        let generator = generator.with_tidy(true).with_unique(true);
        let level = |index| Ok(generator.level(2026, index, &mut Budget::new())?);
        let (levels, cost) = cost_of(|| (0..PACK).map(level).collect::<Result<Vec<_>>>())?;
        let mut moves = Vec::new();
        for level in &levels {
            let text = level.board().to_string().replace('#', "D");
            let shortest = slide_bfs::shortest(&text.lines().collect_vec())?;
            ensure!(
                matches!(shortest, Some((9..=15, 1))),
                "(moves, solutions) is {shortest:?} on\n{text}"
            );
            moves.extend(level.solution().moves());
        }
        let is_short = |it: &&&Move| it.from().step(it.dir()) == it.to();
        let short = moves.iter().filter(is_short).count();
        let what = format!(
            "{PACK} tidy, unique levels of 9 to 15 moves, 10×12, {name}: time, one-cell moves"
        );
        let value = format!("{}, {short} of {}", time(cost.time), moves.len());
        report.figure(row, &what, value, aim("under 3 s", cost.time < TARGET));
    }
    Ok(())
}

/// Solves random boards, and counts the solutions only of those that have the right length.
fn retry(percent: usize, seed: u64, most_tries: usize, wanted: usize) -> Result<Vec<Board>> {
    let mut random = SplitMix64::new(seed);
    let mut solver = Solver::new();
    let mut found = Vec::new();
    let threshold = (percent * 256 / 100) as u8;
    for _ in 0..most_tries {
        let mut cells = [0; SIDE * SIDE];
        for eight in cells.as_chunks_mut().0 {
            let draws = random.next_u64().to_le_bytes();
            *eight = draws.map(|draw| if draw < threshold { b'#' } else { b'.' });
        }
        let start = random.below(cells.len());
        let goal = (start + 1 + random.below(cells.len() - 1)) % cells.len();
        cells[start] = b'R';
        cells[goal] = b'G';
        let text = str::from_utf8(&cells)?;
        let rows: [&str; SIDE] = std::array::from_fn(|row| &text[row * SIDE..][..SIDE]);
        let board = Board::from_rows(&rows, Rules::default())?;

        let budget = &mut Budget::new();
        let solution = solver.solve(&board, budget).decided()?;
        if solution.is_some_and(|solution| solution.moves().len() == MOVES)
            && solver
                .solve_all(&board, budget)
                .decided()?
                .is_some_and(|all| all.count() == 1)
        {
            found.push(board);
            if found.len() == wanted {
                break;
            }
        }
    }
    Ok(found)
}
