use grid_core::{Budget, Coord, GaveUp, SplitMix64};
use slide_model::{ClassicBoard, DistanceTable, Target, Terrain};
use smallvec::SmallVec;

use super::Generator;

/// Almost any goal has starts that need this many moves.
const ORDINARY_MOVES: usize = 8;
const MOST_DRAWS: usize = 256;
const WORK_PER_DRAW: u64 = 400;

/// A board of the physical game, and a printed goal on it for the target.
///
/// Long solutions need a goal that a robot seldom reaches without help, so the longer the level,
/// the more settings are drawn to choose the hardest from. But help makes for many solutions.
pub(super) fn setting(
    settings: &Generator,
    random: &mut SplitMix64,
    budget: &mut Budget,
) -> Result<(Terrain, Coord), GaveUp> {
    let wants_help = settings.robots() > 1 && !settings.is_unique;
    let extra_moves = settings.moves.saturating_sub(ORDINARY_MOVES);
    let rivals = if wants_help {
        extra_moves.saturating_pow(2).min(MOST_DRAWS)
    } else {
        0
    };
    budget.spend(WORK_PER_DRAW * (1 + rivals as u64))?;

    let mut draw = || {
        let (terrain, goal) = any_setting(settings, random);
        let ease = DistanceTable::to_goal(&terrain, goal).iter().count();
        (ease, (terrain, goal))
    };
    let first = draw();
    let rivals = core::iter::repeat_with(draw).take(rivals);
    Ok(rivals
        .fold(
            first,
            |best, rival| if rival.0 < best.0 { rival } else { best },
        )
        .1)
}

fn any_setting(settings: &Generator, random: &mut SplitMix64) -> (Terrain, Coord) {
    let target = settings.rules.target();
    let mut quarters = [0, 1, 2, 3].map(|colour| colour + 4 * random.below(4) as u8);
    random.shuffle(&mut quarters);
    let board = ClassicBoard { quarters };
    // The fifth robot has no colour of its own.
    let goals = board
        .goals()
        .filter(|&(_, owner)| owner == target || target == Target::Robot(4));
    let goals: SmallVec<[_; 17]> = goals.collect();
    let terrain = match settings.has_barriers {
        true => board.terrain_with_barriers(settings.robots()),
        false => board.terrain(),
    };
    (terrain, goals[random.below(goals.len())].0)
}
