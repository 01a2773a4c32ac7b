use bitvec::vec::BitVec;

use crate::bits::{self, WORD_BITS};

/// Lines of bits, each starting on a word, for searches that work a word at a time.
///
/// This is the raw layer under [`BitGrid`](crate::BitGrid). Like a slice, it panics on a line that
/// does not exist. Whoever writes words must leave the bits past [`width`](Self::width) clear.
#[derive(Debug, Default, PartialEq, Eq, Hash)]
pub struct BitMatrix {
    bits: BitVec,
    lines: usize,
    width: usize,
    stride: usize,
}

/// `BitVec`'s own clone is for any run of bits, and several times slower than copying the words.
impl Clone for BitMatrix {
    fn clone(&self) -> Self {
        let bits = BitVec::from_vec(self.words().to_vec());
        Self { bits, ..*self }
    }
}

impl BitMatrix {
    /// `lines` lines of `width` clear bits.
    ///
    /// # Panics
    ///
    /// If that is more bits than can be addressed.
    pub fn new(lines: usize, width: usize) -> Self {
        let stride = width.div_ceil(WORD_BITS);
        let bits = BitVec::from_vec(alloc::vec![0; lines.saturating_mul(stride)]);
        Self {
            bits,
            lines,
            width,
            stride,
        }
    }

    /// Becomes `lines` lines of `width` clear bits, keeping the allocation.
    ///
    /// # Panics
    ///
    /// If that is more bits than can be addressed.
    pub fn reset(&mut self, lines: usize, width: usize) {
        let mut words = core::mem::take(&mut self.bits).into_vec();
        words.clear();
        self.lines = lines;
        self.width = width;
        self.stride = width.div_ceil(WORD_BITS);
        words.resize(lines.saturating_mul(self.stride), 0);
        self.bits = BitVec::from_vec(words);
    }

    /// The number of lines.
    #[inline]
    pub fn lines(&self) -> usize {
        self.lines
    }

    /// The bits in a line.
    #[inline]
    pub fn width(&self) -> usize {
        self.width
    }

    /// The words in a line.
    #[inline]
    pub fn stride(&self) -> usize {
        self.stride
    }

    /// Every line, one after another. Hot loops take this once.
    #[inline]
    pub fn words(&self) -> &[usize] {
        self.bits.as_raw_slice()
    }

    /// Every line, one after another, for writing.
    #[inline]
    pub fn words_mut(&mut self) -> &mut [usize] {
        self.bits.as_raw_mut_slice()
    }

    /// The words of one line.
    ///
    /// # Panics
    ///
    /// If there is no such line.
    #[inline]
    pub fn line(&self, line: usize) -> &[usize] {
        &self.words()[line * self.stride()..][..self.stride()]
    }

    /// The words of one line, for writing.
    ///
    /// # Panics
    ///
    /// If there is no such line.
    #[inline]
    pub fn line_mut(&mut self, line: usize) -> &mut [usize] {
        let stride = self.stride();
        &mut self.words_mut()[line * stride..][..stride]
    }

    /// Whether bit `at` of `line` is set. Past the width none is.
    ///
    /// # Panics
    ///
    /// If there is no such line.
    #[inline]
    pub fn get(&self, line: usize, at: usize) -> bool {
        bits::get(self.line(line), at)
    }

    /// Sets or clears bit `at` of `line`.
    ///
    /// # Panics
    ///
    /// If there is no such line, or `at` is not less than the width.
    #[inline]
    pub fn set(&mut self, line: usize, at: usize, value: bool) {
        assert!(at < self.width, "the bit is past the width");
        let index = line * self.stride() + at / WORD_BITS;
        let word = &mut self.words_mut()[index];
        let bit = at % WORD_BITS;
        *word = *word & !(1 << bit) | usize::from(value) << bit;
    }

    /// Sets a run of the bits of `line`.
    ///
    /// # Panics
    ///
    /// If there is no such line, or the run goes past the width.
    pub fn set_run(&mut self, line: usize, run: core::ops::Range<usize>) {
        let start = line * self.stride() * WORD_BITS;
        self.bits[start..][..self.width][run].fill(true);
    }

    /// The line and the place of each set bit, in order.
    #[inline]
    pub fn ones(&self) -> impl Iterator<Item = (usize, usize)> + Clone {
        let words = self.words();
        let stride = self.stride() as u32;
        // Which words are empty is too random to branch on, so a mask of the others is made first.
        let used = words
            .chunks(WORD_BITS)
            .enumerate()
            .flat_map(|(group, words)| {
                let used =
                    (words.iter().rev()).fold(0, |used, &word| used << 1 | usize::from(word != 0));
                bits::word_ones(used).map(move |word| (group * WORD_BITS + word) as u32)
            });
        used.flat_map(move |index| {
            let line = (index / stride) as usize;
            let first = (index % stride) as usize * WORD_BITS;
            bits::word_ones(words[index as usize]).map(move |bit| (line, first + bit))
        })
    }

    /// Makes `out` this matrix with lines and bits swapped, keeping `out`'s allocation.
    pub fn transpose_into(&self, out: &mut Self) {
        out.reset(self.width, self.lines);
        let stride = self.stride();
        let out_stride = out.stride();
        let source = self.words();
        let target = out.words_mut();
        for band in 0..out_stride {
            for word in 0..stride {
                let mut block = [0; WORD_BITS];
                let lines = source[band * WORD_BITS * stride..].chunks_exact(stride);
                block
                    .iter_mut()
                    .zip(lines)
                    .for_each(|(bits, line)| *bits = line[word]);
                transpose_block(&mut block);
                let lines = target[word * WORD_BITS * out_stride..].chunks_exact_mut(out_stride);
                lines.zip(block).for_each(|(line, bits)| line[band] = bits);
            }
        }
    }
}

/// Swaps the two off-diagonal quarters of the square, then of each quarter, down to single bits.
fn transpose_block(block: &mut [usize; WORD_BITS]) {
    if WORD_BITS > 32 {
        swap_quarters(block, WORD_BITS / 2);
    }
    // Written out so that each step has a constant size and is vectorised.
    swap_quarters(block, 16);
    swap_quarters(block, 8);
    swap_quarters(block, 4);
    swap_quarters(block, 2);
    swap_quarters(block, 1);
}

#[inline(always)]
fn swap_quarters(block: &mut [usize; WORD_BITS], half: usize) {
    // `half` ones, `half` zeros, and so on: 0x5555… for 1, 0x3333… for 2.
    let low_halves = usize::MAX / ((1 << half) + 1);
    for square in block.chunks_exact_mut(2 * half) {
        let (top, bottom) = square.split_at_mut(half);
        for (upper, lower) in top.iter_mut().zip(bottom) {
            let differing = (*upper >> half ^ *lower) & low_halves;
            *upper ^= differing << half;
            *lower ^= differing;
        }
    }
}
