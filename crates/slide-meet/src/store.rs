use alloc::vec::Vec;
use core::ops::Range;

use grid_cpu::{accelerated, prefetch};

use super::bitboard::Bitboard;
use super::group::{Group, Placement};
use super::index::Index;

/// Groups that are looked up together, so that their cache misses overlap.
const STRIDE: usize = 64;
/// Numbers have 31 bits, and a round may add many before this is checked.
const MOST_ENTRIES: usize = 1 << 30;

/// Everything reached with one placement: 64 bytes on a board of up to 256 cells.
#[derive(Clone, Copy, Debug)]
#[repr(C)]
struct Node<const W: usize> {
    group: Group<W>,
    /// Its newest entry, or 0.
    latest: u32,
}

/// The targets that a node gained in one layer.
#[derive(Clone, Copy, Debug)]
pub(super) struct Entry<const W: usize> {
    pub(super) targets: Bitboard<W>,
    pub(super) node: u32,
    /// The node's entry before this one, or 0.
    earlier: u32,
}

/// The positions of a breadth-first search, by placement and by depth.
#[derive(Debug, Default)]
#[repr(align(128))] // No two threads share a cache line.
pub(super) struct Store<const W: usize> {
    index: Index,
    /// Node 0 and entry 0 are empty, and stand for none.
    nodes: Vec<Node<W>>,
    /// For each node, its targets in the layers that are closed.
    closed: Vec<Bitboard<W>>,
    entries: Vec<Entry<W>>,
    /// Where each layer's entries start, and then where the last one's end.
    bounds: Vec<u32>,
}

impl<const W: usize> Store<W> {
    /// What a node can cost by the time that its layer is closed.
    pub(super) const NODE_BYTES: usize =
        size_of::<Node<W>>() + size_of::<Entry<W>>() + size_of::<Bitboard<W>>();

    pub(super) fn clear(&mut self) {
        self.index.reset(0);
        self.nodes.clear();
        self.nodes.push(Node {
            group: Group::nothing(),
            latest: 0,
        });
        self.closed.clear();
        self.entries.clear();
        self.entries.push(Entry {
            targets: Bitboard::EMPTY,
            node: 0,
            earlier: 0,
        });
        self.bounds.clear();
        self.bounds.push(1);
    }

    /// The memory in use, and what the open layer may take before anything more is added.
    pub(super) fn bytes(&self) -> usize {
        self.nodes.len() * Self::NODE_BYTES + size_of_val(&self.entries[..]) + self.index.bytes()
    }

    /// Whether entries are close to outgrowing their numbers.
    pub(super) fn is_full(&self) -> bool {
        self.entries.len() + self.nodes.len() > MOST_ENTRIES
    }

    /// Adds groups to the open layer.
    #[inline(never)]
    pub(super) fn add(&mut self, groups: &[Group<W>]) {
        accelerated(
            #[inline(always)]
            || self.add_own(groups, |_| true, |_| ()),
        );
    }

    /// Adds the groups whose key `is_own` to the open layer, and hands the others to `pass_on`.
    #[inline(always)]
    pub(super) fn add_own(
        &mut self,
        groups: &[Group<W>],
        is_own: impl Fn(u64) -> bool,
        mut pass_on: impl FnMut(&Group<W>),
    ) {
        for groups in groups.chunks(STRIDE) {
            if self.nodes.len() + groups.len() > self.index.capacity() {
                self.grow();
            }
            let (index, nodes, mut guesses) = (self.index.view(), &mut self.nodes[..], [0; STRIDE]);
            for (guess, group) in guesses.iter_mut().zip(groups) {
                let key = group.placement.key;
                // Any one key will do for those that cannot be here, and costs no cache miss.
                *guess = index
                    .guess(core::hint::select_unpredictable(is_own(key), key, 0))
                    .0 as u32;
                prefetch(nodes.as_ptr().wrapping_add(*guess as usize));
            }
            // Most groups meet their node, so the others are set aside without a branch.
            let (mut missed, mut misses) = ([&groups[0]; STRIDE], 0);
            for (&guess, group) in guesses.iter().zip(groups) {
                let node = &mut nodes[guess as usize].group;
                let is_right = node.placement.key == group.placement.key;
                node.targets |=
                    *core::hint::select_unpredictable(is_right, &group.targets, &Bitboard::EMPTY);
                missed[misses % STRIDE] = group;
                misses += usize::from(!is_right);
            }
            let (mut foreign, mut own) = ([&groups[0]; STRIDE], 0);
            for index in 0..misses {
                let group = missed[index % STRIDE];
                missed[own % STRIDE] = group;
                foreign[(index - own) % STRIDE] = group;
                own += usize::from(is_own(group.placement.key));
            }
            foreign[..misses - own]
                .iter()
                .for_each(|group| pass_on(group));
            for &group in &missed[..own] {
                let key = group.placement.key;
                let nodes = &mut self.nodes;
                let node = self.index.find_or_insert(key, nodes.len(), |node| {
                    nodes[node].group.placement.key == key
                });
                match nodes.get_mut(node) {
                    Some(node) => node.group.targets |= group.targets,
                    None => nodes.push(Node {
                        group: *group,
                        latest: 0,
                    }),
                }
            }
        }
    }

    /// Makes a layer of whatever is new since the last one.
    #[inline(always)]
    pub(super) fn close_layer(&mut self) {
        self.closed.resize(self.nodes.len(), Bitboard::EMPTY);
        for (number, (node, closed)) in self.nodes.iter_mut().zip(&mut self.closed).enumerate() {
            let targets = node.group.targets - *closed;
            if !targets.is_empty() {
                *closed = node.group.targets;
                let earlier = core::mem::replace(&mut node.latest, self.entries.len() as u32);
                self.entries.push(Entry {
                    targets,
                    node: number as u32,
                    earlier,
                });
            }
        }
        self.bounds.push(self.entries.len() as u32);
    }

    /// The depth of the last closed layer.
    pub(super) fn depth(&self) -> usize {
        self.bounds.len() - 2
    }

    /// The last closed layer.
    #[inline(always)]
    pub(super) fn frontier(&self) -> &[Entry<W>] {
        &self.entries[self.bounds[self.depth()] as usize..]
    }

    pub(super) fn frontier_mut(&mut self) -> &mut [Entry<W>] {
        let start = self.bounds[self.depth()] as usize;
        &mut self.entries[start..]
    }

    pub(super) fn node_count(&self) -> usize {
        self.nodes.len()
    }

    #[inline(always)]
    pub(super) fn placement(&self, node: usize) -> &Placement {
        &self.nodes[node].group.placement
    }

    #[inline(always)]
    pub(super) fn group(&self, entry: &Entry<W>) -> Group<W> {
        Group {
            targets: entry.targets,
            placement: *self.placement(entry.node as usize),
        }
    }

    /// Every target that has been added with `key`.
    #[inline(always)]
    pub(super) fn targets(&self, key: u64) -> Bitboard<W> {
        self.node(key).group.targets
    }

    /// Those of `wanted` that `key` has in the layers of these depths.
    #[inline(always)]
    pub(super) fn targets_in(
        &self,
        key: u64,
        wanted: Bitboard<W>,
        depths: Range<usize>,
    ) -> Bitboard<W> {
        let node = self.node(key);
        if (node.group.targets & wanted).is_empty() {
            return Bitboard::EMPTY;
        }
        let [start, end] = [depths.start, depths.end].map(|depth| self.bounds[depth]);
        let mut targets = Bitboard::EMPTY;
        let mut next = node.latest;
        while next >= start {
            let entry = &self.entries[next as usize];
            targets |= entry.targets.kept_if(next < end);
            next = entry.earlier;
        }
        targets & wanted
    }

    #[inline(always)]
    fn node(&self, key: u64) -> &Node<W> {
        let index = self.index.view();
        let (mut guess, has_overflowed) = index.guess(key);
        if has_overflowed {
            guess = index.find(key, |node| self.nodes[node].group.placement.key == key);
        }
        let node = &self.nodes[guess];
        core::hint::select_unpredictable(node.group.placement.key == key, node, &self.nodes[0])
    }

    #[cold]
    fn grow(&mut self) {
        self.index.reset(self.nodes.len() + STRIDE);
        for (number, node) in self.nodes.iter().enumerate().skip(1) {
            self.index
                .find_or_insert(node.group.placement.key, number, |_| false);
        }
    }
}
