//! Plain play, for boards with so many tiles of a kind that listing their pairs would cost more
//! than clearing them. With that much choice a game rarely gets stuck.

use alloc::vec::Vec;

use grid_core::{Budget, GaveUp, SplitMix64};
use turn_bfs::Router;

use crate::Position;
use crate::position::Playout;
use crate::spot::{Order, Spot};

/// Sweeps the board again and again, pairing each tile with a match that takes the fewest turns.
/// Attempt 0 sweeps in reading order, and each later one in a random order of its own.
pub(crate) fn play(
    position: &Position,
    attempt: u64,
    router: &mut Router,
    budget: &mut Budget,
) -> Result<Option<Order>, GaveUp> {
    budget.allow_memory(4 * position.size().area() + 8 * position.tile_count())?;
    let (mut playout, mut random) = (Playout::new(position), SplitMix64::new(attempt));
    let (mut order, mut sweep) = (Order::new(), Vec::new());
    let turns = position.rules().turns();
    // Nearby partners are far cheaper to find, so longer paths wait until those run out.
    let mut allowed_turns = if attempt == 0 { 0 } else { turns };
    while playout.position.tile_count() > 0 {
        sweep.clear();
        sweep.extend(playout.position.spots());
        if attempt > 0 {
            random.shuffle(&mut sweep);
        }
        let moves_before = order.len();
        for &spot in &sweep {
            let (position, before) = (&playout.position, router.work());
            let Some(class) = position.class_at(spot.coord()) else {
                continue;
            };
            let partner = router.find(position.field(), spot.coord(), allowed_turns, |cell| {
                position.class_at(cell) == Some(class)
            });
            budget.spend(router.work() - before)?;
            if let Some(partner) = partner {
                let pair = [spot, Spot::of(partner)];
                order.push(pair);
                budget.spend(playout.remove(pair))?;
            }
        }
        let removed = order.len() - moves_before;
        if removed == 0 && allowed_turns == turns {
            return Ok(None);
        } else if 16 * removed < sweep.len() {
            allowed_turns = turns.min(allowed_turns.saturating_mul(2).max(1));
        }
    }
    Ok(Some(order))
}
