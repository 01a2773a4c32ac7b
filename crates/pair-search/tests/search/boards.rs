//! Seeded boards under every kind of rule.

use grid_core::SplitMix64;
use pair_search::{Cell, Coord, Gravity, Position, Rules, Size};

pub(crate) fn pick<T: Copy>(random: &mut SplitMix64, items: &[T]) -> T {
    items[random.below(items.len())]
}

pub(crate) fn rules(random: &mut SplitMix64) -> Rules {
    let rules = Rules::default()
        .with_turns(pick(random, &[0, 1, 1, 2, 2, 2, 3, u32::MAX]))
        .with_outside(random.below(2) == 0);
    let gravities = pick(random, &[0, 0, 0, 1, 1, 2, 3]);
    rules.with_gravity((0..gravities).map(|_| pick(random, Gravity::ALL)))
}

/// `cells` in a random arrangement, with empty ones to fill the board.
pub(crate) fn scatter(
    random: &mut SplitMix64,
    size: Size,
    mut cells: Vec<Cell>,
    rules: Rules,
) -> Position {
    cells.resize(size.area(), Cell::Empty);
    random.shuffle(&mut cells);
    Position::from_fn(size, |cell| cells[size.index(cell).unwrap()], rules)
}

pub(crate) fn full(
    random: &mut SplitMix64,
    [rows, cols]: [usize; 2],
    copies: usize,
    rules: Rules,
) -> Position {
    let tiles = (0..rows * cols).map(|tile| Cell::Tile((tile / copies) as u32));
    scatter(
        random,
        Size::new(rows, cols).unwrap(),
        tiles.collect(),
        rules,
    )
}

/// A board with few enough tiles for the naive search, some of them long enough to span words.
pub(crate) fn small(random: &mut SplitMix64) -> Position {
    let long = pick(random, &[29, 61, 125]) + random.below(5);
    let (rows, cols) = match random.below(24) {
        0 => (1 + random.below(3), long),
        1 => (long, 1 + random.below(3)),
        _ => (1 + random.below(5), 2 + random.below(4)),
    };
    let size = Size::new(rows, cols).unwrap();
    let obstacles = pick(random, &[0, 0, 1, 2]) * size.area() / 10;
    let room = (size.area() - obstacles).min(if size.area() > 25 { 10 } else { 16 });
    let pairs = room / 2 - random.below(room / 4);
    let (mut rules, mut cells) = (rules(random), Vec::new());
    let (most_copies, stride) = (1 + random.below(3), pick(random, &[2, 2, 100_000]));
    let has_groups = random.below(4) == 0;
    for kind in (0..).step_by(stride) {
        let copies = (1 + random.below(most_copies + 1))
            .min(most_copies)
            .min(pairs - cells.len() / 2);
        if copies == 0 {
            break;
        }
        // A group's kinds are far apart, so that it matters which comes first.
        let twin = if has_groups { 9_000_000 - kind } else { kind };
        cells.extend((0..2 * copies).map(|_| Cell::Tile(pick(random, &[kind, twin]))));
        if has_groups {
            rules = rules.with_group([kind, twin]);
        }
    }
    cells.extend(vec![Cell::Obstacle; obstacles]);
    scatter(random, size, cells, rules)
}

pub(crate) fn small_boards(seed: u64, count: usize) -> impl Iterator<Item = Position> {
    let mut random = SplitMix64::new(seed);
    (0..count).map(move |_| small(&mut random))
}

/// `.` is empty, `#` an obstacle, and any other character a kind.
pub(crate) fn drawn(rows: &[&str], rules: Rules) -> Position {
    let size = Size::new(rows.len(), rows[0].len()).unwrap();
    let cell = |at: Coord| match rows[at.row as usize].as_bytes()[at.col as usize] {
        b'.' => Cell::Empty,
        b'#' => Cell::Obstacle,
        kind => Cell::Tile(kind.into()),
    };
    Position::from_fn(size, cell, rules)
}
