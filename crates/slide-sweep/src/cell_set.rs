//! A bitset of a board's cells, in rows of `stride` bits. The sweep is written once over this trait.

use alloc::vec::Vec;
use core::ops::{BitAnd, BitOr, BitXor, Not};
use core::sync::atomic::AtomicUsize;
use core::sync::atomic::Ordering::Relaxed;

use grid_core::bits::WORD_BITS;

/// The side of the boards whose sets have a fixed size, and so can stay in registers.
pub(crate) const FIXED_SIDE: usize = 16;
pub(crate) const FIXED_WORDS: usize = FIXED_SIDE * FIXED_SIDE / WORD_BITS;

/// A set is a row of *lanes*, each a word or a vector of words.
pub(crate) trait CellSet: Clone {
    type Lane: Copy
        + BitAnd<Output = Self::Lane>
        + BitOr<Output = Self::Lane>
        + BitXor<Output = Self::Lane>
        + Not<Output = Self::Lane>;

    /// The rows and the columns, if they are the same for all boards.
    const SIDE: Option<usize> = Some(FIXED_SIDE);

    fn empty(words: usize) -> Self;

    fn lane(&self, index: usize) -> Self::Lane;

    /// Becomes the set whose bit `i` is bit `i + offset` of `other`. Bits that would come from
    /// another row may be anything. With a [`SIDE`](Self::SIDE), `offset` is 1, 2, 4 or 8 rows or columns.
    fn shift_from(&mut self, other: &Self, offset: isize);

    /// Replaces each lane with what `new` makes of its index and itself.
    fn update(&mut self, new: impl Fn(usize, Self::Lane) -> Self::Lane);

    /// Replaces each word with what `word` gives for its index.
    fn read(&mut self, word: impl Fn(usize) -> usize);

    /// Shows `visit` each word with its index.
    fn write(&self, visit: impl FnMut(usize, usize));

    #[inline(always)]
    fn is_empty(&self) -> bool {
        let mut any = 0;
        self.write(|_, word| any |= word);
        any == 0
    }

    /// Runs `work` with the instructions that this set needs.
    #[inline(always)]
    fn with_instructions<T>(work: impl FnOnce() -> T) -> T {
        work()
    }

    #[inline(always)]
    fn load(&mut self, words: &[AtomicUsize]) {
        self.read(|index| words[index].load(Relaxed));
    }

    #[inline(always)]
    fn store(&self, words: &[AtomicUsize]) {
        self.write(|index, word| words[index].store(word, Relaxed));
    }

    #[inline(always)]
    fn set_only(&mut self, bit: usize) {
        self.read(|index| usize::from(index == bit / WORD_BITS) << (bit % WORD_BITS));
    }

    #[inline(always)]
    fn clear(&mut self) {
        self.read(|_| 0);
    }

    fn of(words: usize, bits: impl IntoIterator<Item = usize>) -> Self {
        let (mut all, mut set) = (alloc::vec![0; words], Self::empty(words));
        bits.into_iter()
            .for_each(|bit| all[bit / WORD_BITS] |= 1 << (bit % WORD_BITS));
        set.read(|index| all[index]);
        set
    }
}

/// Work that can be done with any kind of set.
pub(crate) trait WithSet {
    type Output;

    fn run<S: CellSet>(self) -> Self::Output;
}

/// A set whose lanes are plain words: an array for a board of [`FIXED_SIDE`], or else a vector.
#[derive(Clone)]
pub(crate) struct Words<T>(T);

pub(crate) trait Storage: Clone + AsRef<[usize]> + AsMut<[usize]> {
    const SIDE: Option<usize>;

    fn zeroed(words: usize) -> Self;
}

impl Storage for [usize; FIXED_WORDS] {
    const SIDE: Option<usize> = Some(FIXED_SIDE);

    fn zeroed(_: usize) -> Self {
        [0; FIXED_WORDS]
    }
}

impl Storage for Vec<usize> {
    const SIDE: Option<usize> = None;

    fn zeroed(words: usize) -> Self {
        alloc::vec![0; words]
    }
}

impl<T: Storage> CellSet for Words<T> {
    type Lane = usize;

    const SIDE: Option<usize> = T::SIDE;

    fn empty(words: usize) -> Self {
        Self(T::zeroed(words))
    }

    #[inline(always)]
    fn lane(&self, index: usize) -> usize {
        self.0.as_ref()[index]
    }

    #[inline(always)]
    fn shift_from(&mut self, other: &Self, offset: isize) {
        let distance = offset.unsigned_abs();
        let words = distance / WORD_BITS;
        let bits = (distance % WORD_BITS) as u32;
        let get = |index: usize| other.0.as_ref().get(index).copied().unwrap_or(0);
        // No row of a fixed set lies in two words.
        let carries = T::SIDE.is_none_or(|side| distance >= side);
        self.read(
            #[inline(always)]
            |index| {
                if offset > 0 {
                    let carry = get(index + words + 1).unbounded_shl(usize::BITS - bits);
                    get(index + words) >> bits | if carries { carry } else { 0 }
                } else {
                    let carry =
                        get(index.wrapping_sub(words + 1)).unbounded_shr(usize::BITS - bits);
                    get(index.wrapping_sub(words)) << bits | if carries { carry } else { 0 }
                }
            },
        );
    }

    #[inline(always)]
    fn update(&mut self, new: impl Fn(usize, usize) -> usize) {
        for (index, word) in self.0.as_mut().iter_mut().enumerate() {
            *word = new(index, *word);
        }
    }

    #[inline(always)]
    fn read(&mut self, word: impl Fn(usize) -> usize) {
        self.update(
            #[inline(always)]
            |index, _| word(index),
        );
    }

    #[inline(always)]
    fn write(&self, mut visit: impl FnMut(usize, usize)) {
        for (index, &word) in self.0.as_ref().iter().enumerate() {
            visit(index, word);
        }
    }
}
