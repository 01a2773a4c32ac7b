use alloc::vec::Vec;
use core::ops::Range;

use super::cells::Cells;
use super::cpu::prefetch;
use super::group::{Group, Placement};
use super::index::Index;

/// Groups that are looked up together, so that their cache misses overlap.
const STRIDE: usize = 64;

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
    pub(super) targets: Cells<W>,
    pub(super) node: u32,
    /// The node's entry before this one, or 0.
    earlier: u32,
}

/// The positions of a breadth-first search, by placement and by depth.
#[derive(Debug, Default)]
#[repr(align(128))]
pub(super) struct Store<const W: usize> {
    index: Index,
    /// Node 0 and entry 0 are empty, and stand for none.
    nodes: Vec<Node<W>>,
    /// For each node, its targets in the layers that are closed.
    closed: Vec<Cells<W>>,
    entries: Vec<Entry<W>>,
    /// Where each layer's entries start, and then where the last one's end.
    bounds: Vec<u32>,
}

impl<const W: usize> Store<W> {
    /// What a node can cost by the time that its layer is closed and covered.
    pub(super) const NODE_BYTES: usize =
        size_of::<Node<W>>() + size_of::<Entry<W>>() + 2 * size_of::<Cells<W>>();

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
            targets: Cells::EMPTY,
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

    /// Whether entries are close to outgrowing their 32-bit numbers.
    pub(super) fn is_full(&self) -> bool {
        self.entries.len() + self.nodes.len() > 1 << 31
    }

    /// Adds groups to the open layer.
    #[inline(always)]
    pub(super) fn add(&mut self, groups: &[Group<W>]) {
        for groups in groups.chunks(STRIDE) {
            if self.nodes.len() + groups.len() > self.index.capacity() {
                self.grow();
            }
            let mut guesses = [0; STRIDE];
            for (guess, group) in guesses.iter_mut().zip(groups) {
                *guess = self.index.guess(group.placement.key).0;
                prefetch(self.nodes.as_ptr().wrapping_add(*guess));
            }
            // Most groups meet a node, so the others are set aside without a branch.
            let (mut missed, mut misses) = ([0u8; STRIDE], 0);
            for (index, (&guess, group)) in guesses.iter().zip(groups).enumerate() {
                let node = &mut self.nodes[guess].group;
                let is_right = node.placement.key == group.placement.key;
                node.targets |= group.targets.kept_if(is_right);
                missed[misses % STRIDE] = index as u8;
                misses += usize::from(!is_right);
            }
            for group in missed[..misses]
                .iter()
                .map(|&index| &groups[usize::from(index)])
            {
                match self.find(group.placement.key) {
                    0 => {
                        self.index.insert(group.placement.key, self.nodes.len());
                        self.nodes.push(Node {
                            group: *group,
                            latest: 0,
                        });
                    }
                    node => self.nodes[node].group.targets |= group.targets,
                }
            }
        }
    }

    /// Makes a layer of whatever is new since the last one.
    #[inline(always)]
    pub(super) fn close_layer(&mut self) {
        self.closed.resize(self.nodes.len(), Cells::EMPTY);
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
    pub(super) fn targets(&self, key: u64) -> Cells<W> {
        self.node(key).group.targets
    }

    /// The targets that `key` has in the layers of these depths.
    #[inline(always)]
    pub(super) fn targets_in(&self, key: u64, depths: Range<usize>) -> Cells<W> {
        let [start, end] = [depths.start, depths.end].map(|depth| self.bounds[depth]);
        let (mut targets, mut next) = (Cells::EMPTY, self.node(key).latest);
        while next >= start {
            let entry = &self.entries[next as usize];
            targets |= entry.targets.kept_if(next < end);
            next = entry.earlier;
        }
        targets
    }

    #[inline(always)]
    fn node(&self, key: u64) -> &Node<W> {
        let (guess, is_absent) = self.index.guess(key);
        let node = &self.nodes[guess];
        // One test, as the compiler would make a branch of each half of an `||`.
        let mismatch = (node.group.placement.key ^ key) & u64::from(is_absent).wrapping_sub(1);
        if mismatch == 0 {
            node
        } else {
            self.misguessed_node(key)
        }
    }

    #[cold]
    #[inline(never)]
    fn misguessed_node(&self, key: u64) -> &Node<W> {
        &self.nodes[self.find(key)]
    }

    #[inline(always)]
    fn find(&self, key: u64) -> usize {
        self.index.find(key, |node| self.placement(node).key == key)
    }

    #[cold]
    fn grow(&mut self) {
        self.index.reset(self.nodes.len() + STRIDE);
        for (number, node) in self.nodes.iter().enumerate().skip(1) {
            self.index.insert(node.group.placement.key, number);
        }
    }
}
