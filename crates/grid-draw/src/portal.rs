//! The labels that say where each portal leads.

use std::collections::BTreeMap;

use grid_core::Coord;

/// A cell that is an end of some portals.
pub(crate) struct PortalEnd {
    /// `@a` on both ends of a two-way pair. Otherwise `>a` leads to the cell that has `a>`.
    pub(crate) label: String,
    /// The number of its letter: that of its way in, if it has one.
    pub(crate) number: usize,
    pub(crate) is_way_in: bool,
}

pub(crate) fn ends(exits: &BTreeMap<Coord, Coord>) -> BTreeMap<Coord, PortalEnd> {
    let is_paired = |cell: &Coord| exits.get(cell).and_then(|exit| exits.get(exit)) == Some(cell);
    let mut numbers = BTreeMap::new();
    let mut count = 0;
    for (from, &to) in exits {
        if numbers.contains_key(&to) {
            continue;
        }
        numbers.extend(
            [(to, count)]
                .into_iter()
                .chain(is_paired(from).then_some((*from, count))),
        );
        count += 1;
    }
    let end = |cell: &Coord| {
        let own = numbers.get(cell).copied();
        let leads_to = exits.get(cell).map(|exit| numbers[exit]);
        let [own_name, exit_name] = [own, leads_to].map(|it| it.map(name).unwrap_or_default());
        let label = match own == leads_to {
            true => format!("@{own_name}"),
            false => format!("{own_name}>{exit_name}"),
        };
        let end = PortalEnd {
            label,
            number: leads_to.or(own).unwrap_or_default(),
            is_way_in: leads_to.is_some(),
        };
        (*cell, end)
    };
    exits.keys().chain(exits.values()).map(end).collect()
}

/// `a` to `z`, then `aa`. Numbers would pass for those of the steps.
fn name(number: usize) -> String {
    let before = (number / 26).checked_sub(1).map(name).unwrap_or_default();
    format!("{before}{}", char::from(b'a' + (number % 26) as u8))
}
