//! Which tiles a deal has.

use alloc::vec::Vec;
use core::iter::repeat_n;

use grid_core::{Budget, GaveUp};
use pair_model::{Position, Tiles};

use crate::GenerateError;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Bag {
    /// This many of each kind.
    Copies(u32),
    /// This many kinds, as evenly as pairs allow.
    Kinds(u32),
    /// Sorted.
    Tiles(Vec<u32>),
}

impl Bag {
    /// `shape`, filled with each kind in turn.
    pub(super) fn fill(
        &self,
        shape: &Position,
        budget: &mut Budget,
    ) -> Result<Position, GenerateError> {
        let places = shape.tile_count();
        match *self {
            Self::Copies(copies) if copies == 0 || copies % 2 == 1 => {
                Err(GenerateError::OddCopies { copies })
            }
            _ if places == 0 => Err(GenerateError::NoPlaces),
            Self::Copies(copies) if !(places as u32).is_multiple_of(copies) => {
                Err(GenerateError::PlacesLeftOver { places, copies })
            }
            Self::Copies(copies) => Ok(filled(shape, (0..).map(|tile| 1 + tile / copies), budget)?),
            Self::Kinds(kinds)
                if places % 2 == 1 || !(1..=places / 2).contains(&(kinds as usize)) =>
            {
                Err(GenerateError::KindsDoNotFit { places, kinds })
            }
            Self::Kinds(kinds) => {
                let pairs = places as u32 / 2;
                let pairs_of = |kind| pairs / kinds + u32::from(kind <= pairs % kinds);
                let tiles =
                    (1..=kinds).flat_map(|kind| repeat_n(kind, 2 * pairs_of(kind) as usize));
                Ok(filled(shape, tiles, budget)?)
            }
            Self::Tiles(ref bag) => filled_with_bag(shape, bag, budget),
        }
    }
}

fn filled_with_bag(
    shape: &Position,
    bag: &[u32],
    budget: &mut Budget,
) -> Result<Position, GenerateError> {
    let places = shape.tile_count();
    let tiles = bag.len();
    if tiles != places {
        return Err(GenerateError::BagDoesNotFit { places, tiles });
    } else if let Some(&kind) = bag
        .iter()
        .find(|&&kind| kind == 0 || i32::try_from(kind).is_err())
    {
        return Err(GenerateError::KindOutOfRange { kind });
    }
    let position = filled(shape, bag.iter().copied(), budget)?;
    let mut classes = Tiles::default();
    classes.load(&position);
    match classes.unpaired() {
        Some(spot) => Err(GenerateError::Unpaired {
            kind: position.kind(spot),
        }),
        None => Ok(position),
    }
}

fn filled(
    shape: &Position,
    kinds: impl Iterator<Item = u32>,
    budget: &mut Budget,
) -> Result<Position, GaveUp> {
    let mut position = shape.clone();
    for (spot, kind) in shape.spots().zip(kinds) {
        position.set_kind(spot, kind);
        budget.poll_after(1)?;
    }
    Ok(position)
}
