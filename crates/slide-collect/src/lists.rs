use alloc::vec::Vec;
use core::ops::Index;

/// Many short lists of numbers, in one allocation.
#[derive(Clone, Debug, Default)]
pub(crate) struct Lists {
    items: Vec<usize>,
    ends: Vec<usize>,
}

impl Lists {
    pub(crate) fn push(&mut self, list: impl IntoIterator<Item = usize>) {
        self.items.extend(list);
        self.ends.push(self.items.len());
    }

    /// For each key below `keys`, the values that are paired with it, in the order given.
    pub(crate) fn grouped(
        keys: usize,
        pairs: impl Iterator<Item = (usize, usize)> + Clone,
    ) -> Self {
        let mut ends = alloc::vec![0; keys];
        pairs.clone().for_each(|(key, _)| ends[key] += 1);
        let mut total = 0;
        for end in &mut ends {
            total += core::mem::replace(end, total);
        }
        let mut items = alloc::vec![0; total];
        for (key, value) in pairs {
            items[ends[key]] = value;
            ends[key] += 1;
        }
        Self { items, ends }
    }

    /// For each number below `items`, the lists that have it.
    pub(crate) fn transposed(&self, items: usize) -> Self {
        let pairs = (0..self.len()).flat_map(|list| self[list].iter().map(move |&it| (it, list)));
        Self::grouped(items, pairs)
    }

    pub(crate) fn len(&self) -> usize {
        self.ends.len()
    }

    pub(crate) fn bytes(&self) -> usize {
        (self.items.capacity() + self.ends.capacity()) * size_of::<usize>()
    }
}

impl Index<usize> for Lists {
    type Output = [usize];

    #[inline]
    fn index(&self, list: usize) -> &[usize] {
        let start = list.checked_sub(1).map_or(0, |before| self.ends[before]);
        &self.items[start..self.ends[list]]
    }
}
