//! Word-at-a-time operations on one line of a [`BitMatrix`](crate::BitMatrix).
//!
//! Bit `i` of a line is bit `i % WORD_BITS` of word `i / WORD_BITS`. Bits past the end read as 0.

pub use crate::byte_masks::byte_masks;

/// The bits in a word: 64 on most targets, 32 on wasm32.
pub const WORD_BITS: usize = usize::BITS as usize;

/// Whether bit `at` is set.
#[inline]
pub fn get(line: &[usize], at: usize) -> bool {
    line.get(at / WORD_BITS)
        .is_some_and(|word| word >> (at % WORD_BITS) & 1 == 1)
}

/// The first set bit at or after `from`.
#[inline]
pub fn next_one(line: &[usize], from: usize) -> Option<usize> {
    let mut index = from / WORD_BITS;
    let mut word = line.get(index)? & (usize::MAX << (from % WORD_BITS));
    while word == 0 {
        index += 1;
        word = *line.get(index)?;
    }
    Some(index * WORD_BITS + word.trailing_zeros() as usize)
}

/// The last set bit at or before `from`.
#[inline]
pub fn previous_one(line: &[usize], from: usize) -> Option<usize> {
    let from = from.min((line.len() * WORD_BITS).checked_sub(1)?);
    let mut index = from / WORD_BITS;
    let mut word = line[index] & (usize::MAX >> (WORD_BITS - 1 - from % WORD_BITS));
    while word == 0 {
        index = index.checked_sub(1)?;
        word = line[index];
    }
    Some(index * WORD_BITS + word.ilog2() as usize)
}

/// The set bits of one word, lowest first.
#[inline]
pub fn word_ones(mut word: usize) -> impl Iterator<Item = usize> + Clone {
    core::iter::from_fn(move || {
        let lowest = (word != 0).then(|| word.trailing_zeros() as usize)?;
        word &= word - 1;
        Some(lowest)
    })
}

/// The set bits of a line, lowest first.
#[inline]
pub fn ones(line: &[usize]) -> impl Iterator<Item = usize> + Clone {
    line.iter()
        .enumerate()
        .flat_map(|(index, &word)| word_ones(word).map(move |bit| index * WORD_BITS + bit))
}
