//! The one-liner's short cut for boards like the contest's: small, mostly empty, and in ASCII.

use grid_core::bits::{self, WORD_BITS};
use pair_search::SmallPairs;

use crate::{Solution, Verdict};

const MAX_SIDE: usize = SmallPairs::MAX_SIDE;
/// Past this many cells that are not dots, reading them a word at a time is quicker.
const MOST_SYMBOLS: usize = 1024;

/// The verdict, or `None` for any other board, and for one with an error.
#[inline]
pub(crate) fn solve<S: AsRef<str>>(rows: &[S]) -> Option<Verdict> {
    let cols = rows.first()?.as_ref().len();
    if rows.len() > MAX_SIDE || !(1..=MAX_SIDE).contains(&cols) {
        return None;
    }
    // Where the symbols lie is too random to branch on. So the half rows that hold any are listed
    // without a branch, and each round takes one symbol from each and keeps those with more.
    let (mut masks, mut halves, mut len) = ([0u64; 2 * MAX_SIDE], [0u8; 2 * MAX_SIDE], 0);
    for (row, text) in rows.iter().enumerate() {
        let bytes = text.as_ref().as_bytes();
        if bytes.len() != cols {
            return None;
        }
        let symbols = not_dots(bytes);
        for (half, mask) in [(0, symbols as u64), (1, (symbols >> 64) as u64)] {
            (masks[len], halves[len]) = (mask, 2 * row as u8 + half);
            len += usize::from(mask != 0);
        }
    }
    let (mut board, mut symbols) = (SmallPairs::EMPTY, 0);
    while len > 0 {
        symbols += len;
        if symbols > MOST_SYMBOLS {
            return None;
        }
        for index in 0..std::mem::take(&mut len) {
            let (mask, half) = (masks[index], halves[index]);
            let (row, col) = (half / 2, half % 2 * 64 + mask.trailing_zeros() as u8);
            let byte = *rows[usize::from(row)]
                .as_ref()
                .as_bytes()
                .get(usize::from(col))?;
            if byte == 0 || !byte.is_ascii() {
                return None;
            } else if byte != b'0' {
                board.add(row, col, byte * u8::from((byte != b'*') & (byte != b'#')));
            }
            let rest = mask & (mask - 1);
            (masks[len], halves[len]) = (rest, half);
            len += usize::from(rest != 0);
        }
    }
    Some(board.clear()?.map(Solution::of_letters).into())
}

#[inline(always)]
fn not_dots(row: &[u8]) -> u128 {
    let (words, rest) = row.as_chunks::<WORD_BITS>();
    let mut dots = 0;
    if let Some(last) = row.last_chunk::<WORD_BITS>() {
        // Whole words compile to straight code, so the last one overlaps the one before it.
        dots = (bits::byte_masks(last, [b'.'])[0] as u128) << (row.len() - WORD_BITS);
        for (index, word) in words.iter().enumerate() {
            dots |= (bits::byte_masks(word, [b'.'])[0] as u128) << (index * WORD_BITS);
        }
    } else {
        dots |= bits::byte_masks(rest, [b'.'])[0] as u128;
    }
    !dots & u128::MAX >> (MAX_SIDE - row.len())
}
