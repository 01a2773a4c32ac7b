//! Boards, text and records. The search is tested in `pair-search`.

mod pasting;
mod reading;
#[cfg(feature = "serde")]
mod records;
mod shuffles;
mod snapshots;

use grid_core::SplitMix64;
use sacheon::{Board, Gravity, Rules, Size};

/// Sets of kinds, many of which look like something else in some text form.
const KINDS: &[&[&str]] = &[
    &["A", "B", "z"],
    &["1", "2", "3"],
    &["2", "10", "11", "2147483647"],
    &["7", "99999999999999999999", "2147483648"],
    &["plum", "orchid", "AB", "3"],
    &["가", "🀄", "é", "A"],
    &[" ", "\n", "\t", "\u{1b}", "\u{feff}", "\0"],
    &["|", "/", ",", ";", "\"", "[", "]", "\\"],
    &["-", "=", ">", "%", "+"],
    &["…", "．", "\u{301}", "👍🏽", "−1"],
    &[
        "7.0",
        "1u8",
        "A,",
        "A.*B",
        "//",
        "--",
        "a b",
        "\\u{41}",
        "2x2",
        "a-very-long-word-indeed",
    ],
];

/// Seeded boards of those kinds, with the rules varied too.
fn boards(seed: u64, count: usize) -> impl Iterator<Item = Board> {
    let mut random = SplitMix64::new(seed);
    (0..count).map(move |_| {
        let size = Size::new(1 + random.below(4), 1 + random.below(5)).unwrap();
        let (kinds, mut cells) = (KINDS[random.below(KINDS.len())], Vec::new());
        for _ in 0..size.area() / 2 - random.below(size.area() / 2 + 1) * random.below(2) {
            cells.extend([kinds[random.below(kinds.len())]; 2]);
        }
        cells.resize_with(size.area(), || [".", "*"][random.below(2)]);
        random.shuffle(&mut cells);
        let mut rules = Rules::default()
            .with_turns(random.below(4) as u32)
            .with_outside(random.below(2) == 0)
            .with_gravity(
                (0..random.below(3)).map(|_| Gravity::ALL[random.below(Gravity::ALL.len())]),
            );
        if random.below(4) == 0 {
            rules = rules.with_group(&kinds[..2]);
        }
        Board::from_symbols(size, |cell| cells[size.index(cell).unwrap()], rules).unwrap()
    })
}
