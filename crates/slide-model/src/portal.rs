use alloc::collections::BTreeMap;
use alloc::vec::Vec;

use grid_core::{BitGrid, Coord, Size};

/// A way from one cell to another. A robot that enters `from` is put on `to`, and slides on from
/// there in the same direction, unless `to` is ground.
///
/// Arriving on a cell does not enter its portal. A robot on either end blocks the way in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(deny_unknown_fields)
)]
#[doc(alias("teleporter", "tunnel"))]
pub struct Portal {
    /// The way in.
    pub from: Coord,
    /// The way out.
    pub to: Coord,
}

/// One of the two pairs of cells that a terrain can join both ways. More go in the rules, as two
/// [one-way portals](crate::Rules::with_portals) each.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum PortalPair {
    /// Written as `@`.
    First,
    /// Written as `&`.
    Second,
}

impl PortalPair {
    /// Both, in order.
    pub const BOTH: [Self; 2] = [Self::First, Self::Second];
}

/// The ends of each [`PortalPair`], in reading order.
pub(crate) type Pairs = [Option<[Coord; 2]>; 2];

/// Both ways through each pair.
pub(crate) fn both_ways(pairs: Pairs) -> impl Iterator<Item = Portal> + Clone {
    let ways = |[one, other]: [Coord; 2]| [(one, other), (other, one)];
    (pairs.into_iter().flatten().flat_map(ways)).map(|(from, to)| Portal { from, to })
}

/// The portals of a terrain, as they were given and as a slide looks them up.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Portals {
    pub(crate) pairs: Pairs,
    pub(crate) one_way: Vec<Portal>,
    pub(crate) exits: BTreeMap<Coord, Coord>,
    /// The keys of `exits`, for scanning.
    pub(crate) entries: BitGrid,
}

impl Portals {
    /// `None` if there are none.
    pub(crate) fn new(size: Size, pairs: Pairs, one_way: Vec<Portal>) -> Option<Self> {
        let portals = one_way.iter().copied().chain(both_ways(pairs));
        let exits = BTreeMap::from_iter(portals.map(|portal| (portal.from, portal.to)));
        (!exits.is_empty()).then(|| {
            let mut entries = BitGrid::new(size);
            exits.keys().for_each(|&cell| entries.set(cell, true));
            Self {
                pairs,
                one_way,
                exits,
                entries,
            }
        })
    }
}
