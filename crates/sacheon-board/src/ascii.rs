//! Reads rows of ASCII a word at a time. A contest board is mostly dots and is solved in about a
//! microsecond, so nothing here branches on where its symbols lie.

use grid_core::bits::{self, WORD_BITS};
use grid_core::{Size, Spot};
use pair_model::{Cell, Position};
use turn_bfs::Field;

use crate::Rules;
use crate::kind::Alphabet;

/// The position, and whether each kind's count is even. Anything else, errors included, is left to
/// [`Cells::from_rows`](super::cells::Cells::from_rows).
pub(crate) fn read<S: AsRef<str>>(rows: &[S], rules: &Rules) -> Option<(Position, bool)> {
    let size = Size::new(rows.len(), rows.first()?.as_ref().len()).ok()?;
    let row_bytes = |row: usize| rows[row].as_ref().as_bytes();
    let mut words = words_with_symbols(rows, size)?;
    let count =
        |words: &[(Spot, usize)]| words.iter().map(|word| word.1.count_ones() as usize).sum();
    let mut symbols: usize = count(&words);
    // Blocking cells one by one is quickest only while there are a few for each line.
    let mut field = if symbols <= size.rows() + size.cols() {
        Field::new(size)
    } else {
        for (start, symbols) in &mut words {
            *symbols &= none_of(&row_bytes(start.row())[start.col()..], *b"*#0");
        }
        symbols = count(&words);
        Field::from_row_words(size, |row, obstacles| {
            for (word, bytes) in obstacles.iter_mut().zip(row_bytes(row).chunks(WORD_BITS)) {
                *word = !none_of(bytes, *b"*#");
            }
        })
    };
    // Tiles fill this from the front and obstacles from the back, with a place to spare between.
    let mut cells = vec![(Spot::default(), 0); symbols + 1];
    let mut tiles = 0;
    let mut obstacles = symbols;
    for (start, symbols) in words {
        for bit in bits::word_ones(symbols) {
            let spot = start.offset([0, bit as i32]);
            let byte = row_bytes(spot.row())[spot.col()];
            let is_obstacle = (byte == b'*') | (byte == b'#');
            cells[tiles] = (spot, byte);
            cells[obstacles] = (spot, byte);
            tiles += usize::from(!is_obstacle & (byte != b'0'));
            obstacles -= usize::from(is_obstacle);
        }
    }
    for &(spot, _) in &cells[obstacles + 1..] {
        field.set_blocked(spot.coord(), true);
    }
    let mut position = Position::from_obstacles(field, rules.numbered(&Alphabet::Letters));
    let mut odd_kinds = 0u128;
    for &(spot, byte) in &cells[..tiles] {
        odd_kinds ^= 1u128.checked_shl(byte.into())?;
        position.set(spot.coord(), Cell::Tile(byte.into()));
    }
    Some((position, odd_kinds == 0))
}

/// Where each word that is not all dots starts, and its other cells. `None` if the rows are ragged.
#[inline(never)]
fn words_with_symbols<S: AsRef<str>>(rows: &[S], size: Size) -> Option<Vec<(Spot, usize)>> {
    let mut words = vec![Default::default(); size.rows() * size.cols().div_ceil(WORD_BITS)];
    let mut len = 0;
    for (row, text) in rows.iter().enumerate() {
        let bytes = Some(text.as_ref().as_bytes()).filter(|bytes| bytes.len() == size.cols())?;
        let (whole, rest) = bytes.as_chunks::<WORD_BITS>();
        let mut list = |index: usize, symbols: usize| {
            words[len] = (Spot::new(row, index * WORD_BITS), symbols);
            len += usize::from(symbols != 0);
        };
        for (index, word) in whole.iter().enumerate() {
            list(index, none_of(word, [b'.']));
        }
        // A whole word compiles to straight code, so the last one overlaps the one before it.
        match bytes.last_chunk::<WORD_BITS>() {
            _ if rest.is_empty() => {}
            Some(last) => list(
                whole.len(),
                none_of(last, [b'.']) >> (WORD_BITS - rest.len()),
            ),
            None => list(0, none_of(rest, [b'.'])),
        }
    }
    words.truncate(len);
    Some(words)
}

/// A bit for each byte in the first word of `bytes` that is none of `symbols`.
#[inline(always)]
fn none_of<const N: usize>(bytes: &[u8], symbols: [u8; N]) -> usize {
    let all = usize::MAX >> WORD_BITS.saturating_sub(bytes.len());
    (bits::byte_masks(bytes, symbols).into_iter()).fold(all, |others, mask| others & !mask)
}
