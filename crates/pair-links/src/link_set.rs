use alloc::vec::Vec;

/// A set of links. Its words are 64 bits on every platform, so that work is counted alike.
#[derive(Debug, Default)]
pub struct LinkSet {
    /// A bit for each link.
    pub words: Vec<u64>,
}

impl Clone for LinkSet {
    fn clone(&self) -> Self {
        Self {
            words: self.words.clone(),
        }
    }

    #[inline]
    fn clone_from(&mut self, source: &Self) {
        self.words.clone_from(&source.words);
    }
}

impl LinkSet {
    /// Becomes empty, with room for `links`.
    pub fn reset(&mut self, links: usize) {
        self.words.clear();
        self.words.resize(links.div_ceil(64), 0);
    }

    /// Becomes the set of all of `links`.
    pub fn fill(&mut self, links: usize) {
        self.words.clear();
        self.words.resize(links / 64, u64::MAX);
        if !links.is_multiple_of(64) {
            self.words.push((1 << (links % 64)) - 1);
        }
    }

    /// Whether `link` is in the set.
    #[inline]
    pub fn contains(&self, link: usize) -> bool {
        self.words[link / 64] >> (link % 64) & 1 == 1
    }

    #[inline]
    pub(crate) fn set(&mut self, link: usize, is_member: bool) {
        let word = &mut self.words[link / 64];
        *word = *word & !(1 << (link % 64)) | u64::from(is_member) << (link % 64);
    }

    /// Adds `link`.
    #[inline]
    pub fn insert(&mut self, link: usize) {
        self.words[link / 64] |= 1 << (link % 64);
    }

    /// Takes `link` out.
    #[inline]
    pub fn remove(&mut self, link: usize) {
        self.words[link / 64] &= !(1 << (link % 64));
    }

    /// Replaces each word by `combine` of it and `other`'s.
    #[inline]
    pub fn merge(&mut self, other: &Self, combine: impl Fn(u64, u64) -> u64) {
        for (word, &other) in self.words.iter_mut().zip(&other.words) {
            *word = combine(*word, other);
        }
    }

    /// The number of links in the set.
    #[inline]
    pub fn len(&self) -> usize {
        let counts = self.words.iter().map(|word| word.count_ones() as usize);
        counts.sum()
    }

    /// Whether there are no links.
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// The links, in order.
    #[inline]
    pub fn iter(&self) -> impl Iterator<Item = usize> + Clone {
        let words = self.words.iter().enumerate();
        words.flat_map(|(index, &word)| members(index, word))
    }
}

/// The links in the word at `index` of a set, lowest first.
#[inline]
pub fn members(index: usize, mut word: u64) -> impl Iterator<Item = usize> + Clone {
    core::iter::from_fn(move || {
        let lowest = (word != 0).then(|| word.trailing_zeros() as usize)?;
        word &= word - 1;
        Some(index * 64 + lowest)
    })
}
