//! Greedy play, for boards with so many tiles of a kind that listing their pairs would cost more
//! than clearing them. With that much choice a game rarely gets stuck. Each strategy here has a
//! board in the benchmark's `tiles-greedy` row that needs it.

use alloc::vec::Vec;

use grid_core::{Budget, Coord, Dir, GaveUp, SplitMix64, Spot};
use pair_links::{Connectivity, SearchState, is_enclosed};
use pair_model::{Order, Playout, Position, allow};
use turn_bfs::Router;

/// Longer paths are allowed once a sweep removes fewer pairs than its tiles over this.
const POOR_YIELD: usize = 16;
/// How far along its row, and how far down from there, [`peel`] looks for a match.
const PEEL_COLS: i32 = 1024;
const PEEL_ROWS: i32 = 8;
/// It stops once it has missed this many rows' worth of tiles, and this many for each pair found.
const PEEL_MISSED_ROWS: usize = 16;
const PEEL_MISSES_A_PAIR: usize = 4;
const STEPS_PER_WORK: u64 = 4;
const LINKS_PER_WORK: u64 = 32;

/// Sweeps the board again and again, pairing each tile with a match that takes the fewest turns.
/// Attempt 0 sweeps in reading order, and each later one in a random order of its own.
pub(crate) fn play(
    position: &Position,
    attempt: u64,
    router: &mut Router,
    budget: &mut Budget,
) -> Result<Option<Order>, GaveUp> {
    // A kind for each cell, and a spot for each tile in the sweep and in the order.
    let spots = 2 * size_of::<Spot>() * position.tile_count();
    budget.allow_memory(size_of::<u32>() * position.size().area() + spots)?;
    let mut playout = Playout::new(position);
    let mut random = SplitMix64::new(attempt);
    let mut order = Order::with_capacity(position.tile_count() / 2);
    let mut sweep = Vec::new();
    if attempt == 0 {
        peel(&mut playout, &mut order, budget)?;
    }
    let turns = position.rules().turns();
    // Nearby partners are far cheaper to find, so longer paths wait until those run out.
    let mut allowed_turns = if attempt == 0 { 0 } else { turns };
    while playout.position.tile_count() > 0 {
        sweep.clear();
        sweep.reserve_exact(playout.position.tile_count());
        sweep.extend(playout.position.spots());
        if attempt > 0 {
            random.shuffle(&mut sweep);
        }
        let moves_before = order.len();
        for &spot in &sweep {
            let position = &playout.position;
            let before = router.work();
            let class = position.class_at(spot.coord());
            let is_match = |cell| position.class_at(cell) == class;
            let partner = if class.is_none() || is_enclosed(position.field(), spot) {
                let neighbours = Dir::ALL.map(|dir| spot.coord().step(dir));
                class.and_then(|_| neighbours.into_iter().find(|&cell| is_match(cell)))
            } else {
                router.find(position.field(), spot.coord(), allowed_turns, is_match)
            };
            budget.spend(1 + router.work() - before)?;
            if let Some(partner) = partner {
                let pair = [spot, Spot::of(partner)];
                order.push(pair);
                budget.spend(playout.remove(pair))?;
            }
        }
        let removed = order.len() - moves_before;
        if removed == 0 && allowed_turns == turns {
            return Ok(None);
        } else if POOR_YIELD * removed < sweep.len() {
            allowed_turns = turns.min(allowed_turns.saturating_mul(2).max(1));
        }
    }
    Ok(Some(order))
}

/// Takes the board apart from the top. The rows above a tile are open by then, which makes a full
/// search from it slow, but a match is seldom far along the exposed edge.
fn peel(playout: &mut Playout, order: &mut Order, budget: &mut Budget) -> Result<(), GaveUp> {
    let size = playout.position.size();
    let mut misses = 0;
    for row in 0..size.rows() as i32 {
        for cell in (0..size.cols() as i32).map(|col| Coord::new(row, col)) {
            let Some(class) = playout.position.class_at(cell) else {
                continue;
            };
            let (partner, steps) = match_along_the_edge(&playout.position, cell, class);
            budget.spend(1 + steps / STEPS_PER_WORK)?;
            if let Some(partner) = partner {
                let pair = [Spot::of(cell), Spot::of(partner)];
                order.push(pair);
                budget.spend(playout.remove(pair))?;
            }
            misses += usize::from(partner.is_none());
        }
        if misses > PEEL_MISSED_ROWS * size.cols() + PEEL_MISSES_A_PAIR * order.len() {
            break;
        }
    }
    Ok(())
}

/// Looks sideways and then down, first from the tile and then from the cell above it. Also returns
/// the steps taken.
#[inline]
fn match_along_the_edge(position: &Position, from: Coord, class: u32) -> (Option<Coord>, u64) {
    let field = position.field();
    let turns = position.rules().turns();
    let mut steps = 0;
    let is_match = |cell| position.class_at(cell) == Some(class);
    let is_free = |cell| field.size().contains(cell) && !field.is_blocked(cell);
    let match_below = |cell: Coord| {
        let mut below = (1..=PEEL_ROWS).map(|rows| cell.steps(Dir::Down, rows));
        below
            .find(|&cell| field.is_blocked(cell))
            .filter(|&cell| is_match(cell))
    };
    let right = from.step(Dir::Right);
    let above = from.step(Dir::Up);
    let in_line = is_match(right)
        .then_some(right)
        .or_else(|| match_below(from));
    if in_line.is_some() || turns == 0 {
        return (in_line, steps);
    }
    let can_hook = turns > 1 && (is_free(above) || above.row < 0 && field.outside());
    let starts = [(from, Dir::Left), (from, Dir::Right), (above, Dir::Right)];
    for (start, dir) in starts.into_iter().take(2 + usize::from(can_hook)) {
        let way = (1..=PEEL_COLS).map(|cols| start.steps(dir, cols));
        for cell in way.take_while(|&cell| {
            !field.is_blocked(cell) && (0..field.size().cols() as i32).contains(&cell.col)
        }) {
            steps += 1;
            if let Some(found) = match_below(cell) {
                return (Some(found), steps);
            }
        }
    }
    (None, steps)
}

/// Plays each link that is legal when its turn comes, until none is. Returns whether that cleared
/// the board. A search lists every legal link after every move, which is quadratic on a large board.
pub(crate) fn play_links<T: Connectivity>(
    state: &mut SearchState<T>,
    budget: &mut Budget,
) -> Result<bool, GaveUp> {
    loop {
        let left = state.tiles_left();
        for link in 0..state.links().len() {
            let ends = state.links().spots_of(link);
            if state.live.contains(link) && state.layout.paths.joins(ends, budget)? {
                budget.spend(state.play(link))?;
                allow(budget, state.memory())?;
            }
        }
        budget.spend(state.links().len() as u64 / LINKS_PER_WORK)?;
        if state.tiles_left() == left {
            return Ok(left == 0);
        }
    }
}
