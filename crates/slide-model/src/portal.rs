use alloc::collections::BTreeMap;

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

/// The portals of a terrain, as a slide looks them up.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Portals {
    pub(crate) exits: BTreeMap<Coord, Coord>,
    /// The keys of `exits`, for scanning.
    pub(crate) entries: BitGrid,
}

impl Portals {
    pub(crate) fn new(size: Size, portals: impl Iterator<Item = Portal>) -> Self {
        let exits = BTreeMap::from_iter(portals.map(|portal| (portal.from, portal.to)));
        let mut entries = BitGrid::new(size);
        exits.keys().for_each(|&cell| entries.set(cell, true));
        Self { exits, entries }
    }
}
