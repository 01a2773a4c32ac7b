//! Each word-parallel operation against a cell-by-cell one, and the promises of the small types.

use std::ops::ControlFlow;

use grid_core::bits::{self, WORD_BITS};
use grid_core::{BitGrid, BitMatrix, Budget, Coord, Dir, Limit, Size, SizeError, SplitMix64};

const SIDES: [usize; 9] = [1, 2, 31, 63, 64, 65, 127, 128, 129];

#[test]
fn rays_and_columns_match_a_walk() {
    let mut random = SplitMix64::new(1);
    for (rows, cols) in SIDES
        .into_iter()
        .flat_map(|rows| SIDES.map(|cols| (rows, cols)))
    {
        let size = Size::new(rows, cols).unwrap();
        let rarity = [2, 10, 300][random.below(3)];
        let members: Vec<Coord> = size.cells().filter(|_| random.below(rarity) == 0).collect();
        let grid = BitGrid::from_fn(size, |cell| members.binary_search(&cell).is_ok());

        let mut one_by_one = BitGrid::new(size);
        members.iter().for_each(|&cell| one_by_one.set(cell, true));
        assert_eq!(grid, one_by_one, "{size}");
        assert_eq!(grid.iter().collect::<Vec<_>>(), members);
        assert_eq!(grid.count(), members.len());

        for _ in 0..100 {
            let (from, dir) = (
                size.coord(random.below(size.area())),
                Dir::ALL[random.below(4)],
            );
            let walked = (1..)
                .map(|steps| from.steps(dir, steps))
                .take_while(|cell| size.contains(*cell) && members.binary_search(cell).is_err());
            assert_eq!(
                grid.free_steps(from, dir),
                walked.count(),
                "{size}: {from} {dir}"
            );
        }
    }
}

#[test]
fn cells_off_the_board_are_harmless() {
    let size = Size::new(2, 3).unwrap();
    let mut grid = BitGrid::from_row_words(size, |_, words| words.fill(usize::MAX));
    for cell in [[-1, 0], [0, 3], [2, 0], [i32::MIN, i32::MAX]].map(Coord::from) {
        grid.set(cell, true);
        assert!(!grid.contains(cell));
        assert_eq!(
            grid.free_steps(cell.step(Dir::Up).step(Dir::Down), Dir::Left),
            0
        );
    }
    assert_eq!(grid.count(), 6);
    assert!(!size.contains(size.coord(usize::MAX)));
}

#[test]
fn byte_masks_match_a_comparison_of_each_byte() {
    let mut random = SplitMix64::new(2);
    for length in 0..=WORD_BITS + 3 {
        let bytes: Vec<u8> = (0..length).map(|_| b".#\xff"[random.below(3)]).collect();
        let symbols = [b'.', 0xff];
        for (mask, symbol) in bits::byte_masks(&bytes, symbols).into_iter().zip(symbols) {
            let wanted = (0..length.min(WORD_BITS)).filter(|&at| bytes[at] == symbol);
            assert!(bits::word_ones(mask).eq(wanted), "{bytes:?}");
        }
    }
}

#[test]
fn sizes_stop_at_the_limit() {
    assert!(Size::new(4096, 4096).is_ok());
    assert_eq!(Size::new(4097, 1), Err(SizeError::TooManyRows));
    assert_eq!(Size::new(1, 65537), Err(SizeError::TooManyCols));
    assert_eq!(Size::new(3, 0), Err(SizeError::Empty));
}

#[test]
fn a_work_limit_is_exact_and_stays_spent() {
    let mut budget = Budget::new().with_work_limit(10_000);
    assert_eq!(
        (0..).take_while(|_| budget.spend(1).is_ok()).count(),
        10_000
    );
    assert_eq!(budget.spend(0).unwrap_err().limit, Limit::Work);
}

#[test]
fn cancelling_is_for_good() {
    let mut answers = [ControlFlow::Continue(()), ControlFlow::Break(())]
        .into_iter()
        .cycle();
    let mut budget = Budget::new().on_progress(|_| answers.next().unwrap());
    while budget.spend(100).is_ok() {}
    assert_eq!(budget.spend(1 << 20).unwrap_err().limit, Limit::Cancelled);
}

#[test]
fn the_generator_gives_the_published_sequence() {
    let mut random = SplitMix64::new(1_234_567);
    let drawn = [random.next_u64(), random.next_u64()];
    assert_eq!(
        drawn,
        [6_457_827_717_110_365_317, 3_203_168_211_198_807_973]
    );
}

#[test]
#[should_panic(expected = "past the width")]
fn a_bit_past_the_width_cannot_be_set() {
    BitMatrix::new(2, 5).set(0, 5, true);
}

#[test]
#[should_panic(expected = "out of bounds")]
fn a_bit_past_the_last_line_cannot_be_set() {
    BitMatrix::new(2, 5).set(2, 0, true);
}
