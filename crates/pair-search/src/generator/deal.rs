//! Deals that can be cleared, yet look shuffled.
//!
//! The tiles are shuffled and the game is played. Only when it is stuck is the deal touched: two
//! tiles that a path joins are made to match, by swapping one of them with a match of the other.
//! Each tile remembers the cell where it was dealt, so the swap reaches back to the deal, and no
//! earlier move is harmed, since paths and gravity do not depend on the kinds of other tiles.
//!
//! A seed must give the same deal in every release, so each draw from `random`, each constant and
//! the order of the steps here, and the numbering of [`Links`](crate::connect::links::Links), are
//! part of the contract. `cargo xtask compat` fails if any of them changes.

use alloc::vec::Vec;

use grid_core::{Budget, Coord, Dir, GaveUp, SplitMix64, Spot};
use itertools::Itertools;
use pair_links::{Connectivity, LinkSet, SearchState, with_state};
use pair_model::{Cell, Move, Order, Position, Rules, Tiles};
use smallvec::SmallVec;

use crate::search::choose::{Engines, Wanted};
use crate::search::refute;

/// The game is played with classes cut to this size, which keeps it linear in the tiles.
const SUBCLASS: usize = 4;
/// Games to try before asking the solver whether the shape can be cleared at all.
const GAMES: usize = 256;
/// Random walks to try before looking for a pair one tile at a time.
const WALKS: usize = 64;
/// With no more tiles left than this, any walk will do.
const FEW_TILES: usize = 16;
/// Looking for legal pairs after every swap would be quadratic on a large board. So swaps are made
/// in runs of the square of the tiles left over this, up to the square of `MOST_SWAPS_ROOT`.
const TILES_PER_SWAP_ROOT: usize = 256;
const MOST_SWAPS_ROOT: usize = 4096;
/// A walk may start beside the gap of one of this many last moves.
const RECENT_MOVES: usize = 256;
/// Its spot, its kind, its origin, its place in the pool, and half a move in two orders.
const BYTES_A_TILE: usize = 24;
const SHUFFLED_PER_WORK: u64 = 4;

/// A board with an order that clears it.
pub(crate) struct Deal {
    pub(crate) position: Position,
    pub(crate) order: Order,
    /// The cells in which the tiles of each move were dealt.
    pub(crate) origins: Order,
}

/// The tiles of `position` in a random arrangement.
pub(crate) fn any(
    position: &Position,
    random: &mut SplitMix64,
    budget: &mut Budget,
) -> Result<Position, GaveUp> {
    // A kind for each cell of both positions, and the spots.
    let spots = size_of::<Spot>() * position.tile_count();
    budget.allow_memory(2 * size_of::<u32>() * position.size().area() + spots)?;
    let mut spots = position.spots().collect_vec();
    let mut dealt = position.clone();
    shuffle(&mut spots, random, budget)?;
    for ((spot, (_, kind)), count) in spots.into_iter().zip(position.tiles()).zip(1u64..) {
        dealt.set(spot.coord(), Cell::Tile(kind));
        budget.spend(count.is_multiple_of(SHUFFLED_PER_WORK).into())?;
    }
    Ok(dealt)
}

/// The draws of [`SplitMix64::shuffle`], in a loop that can be cancelled.
fn shuffle(spots: &mut [Spot], random: &mut SplitMix64, budget: &mut Budget) -> Result<(), GaveUp> {
    for last in (1..spots.len()).rev() {
        spots.swap(last, random.below(last + 1));
        budget.poll_after(1)?;
    }
    Ok(())
}

/// The tiles of `position` in an arrangement that can be cleared, if there is one.
pub(crate) fn solvable(
    engines: &mut Engines,
    position: &Position,
    random: &mut SplitMix64,
    budget: &mut Budget,
) -> Result<Option<Deal>, GaveUp> {
    budget.allow_memory(BYTES_A_TILE * position.tile_count())?;
    let mut subclasses = Tiles::default();
    subclasses.load(position);
    budget.poll_after(subclasses.len())?;
    if subclasses.unpaired().is_some() {
        return Ok(None);
    }
    subclasses.split_classes(SUBCLASS);
    budget.poll_after(subclasses.len())?;
    let kinds = subclasses
        .spots
        .iter()
        .map(|&spot| position.kind(spot))
        .collect_vec();
    let mut attempt = |script: Option<&Order>, budget: &mut Budget| {
        shuffle(&mut subclasses.spots, random, budget)?;
        with_state!(position, &subclasses, budget, |state| {
            let mut dealer = Dealer::new(state, position.rules(), random);
            let is_cleared = match script {
                Some(order) => dealer.follow(order, budget)?,
                None => dealer.play(budget)?,
            };
            Ok(is_cleared.then(|| dealer.finish(position, &kinds)))
        })
    };
    if let Some(deal) = attempt(None, budget)? {
        return Ok(Some(deal));
    }

    // Any order that clears the shape can be dealt, so some arrangement is solvable exactly if
    // the board with a single kind is.
    let mut one_kind = position.clone();
    position
        .spots()
        .for_each(|spot| one_kind.set(spot.coord(), Cell::Tile(0)));
    if refute::has_odd_room(&one_kind, &mut engines.router, budget)? {
        return Ok(None);
    }
    for _ in 1..GAMES {
        if let Some(deal) = attempt(None, budget)? {
            return Ok(Some(deal));
        }
    }
    // Only the first order is the same in every release.
    match engines.moves(&one_kind, Wanted::FirstSolution, budget)? {
        Some(moves) => attempt(Some(&moves.iter().map(Move::spots).collect()), budget),
        None => Ok(None),
    }
}

struct Dealer<'a, 'b, T> {
    state: &'a mut SearchState<'b, T>,
    rules: &'a Rules,
    random: &'a mut SplitMix64,
    /// The cell in which each tile was dealt.
    origins: Vec<Spot>,
    /// The tiles on the board, and some that have gone since.
    pool: Vec<u32>,
}

impl<'a, 'b, T: Connectivity> Dealer<'a, 'b, T> {
    fn new(
        state: &'a mut SearchState<'b, T>,
        rules: &'a Rules,
        random: &'a mut SplitMix64,
    ) -> Self {
        Self {
            origins: state.tiles.spots.clone(),
            pool: (0..state.tiles.len() as u32).collect(),
            state,
            rules,
            random,
        }
    }

    /// Returns false if tiles are left of which no two can be joined, whatever their kinds.
    fn play(&mut self, budget: &mut Budget) -> Result<bool, GaveUp> {
        let mut legal = LinkSet::default();
        while self.state.tiles_left() > 0 {
            let left = self.state.tiles_left();
            self.state.list_legal(&mut legal, budget)?;
            for link in legal.iter() {
                let ends = self.state.links().spots_of(link);
                if self.state.live.contains(link)
                    && (self.rules.moves_commute()
                        || self.state.layout.paths.joins(ends, budget)?)
                {
                    self.state.play_for_good(link, budget)?;
                }
            }
            let swaps = 1 + (left / TILES_PER_SWAP_ROOT).min(MOST_SWAPS_ROOT).pow(2);
            if left - self.state.tiles_left() >= swaps {
                continue;
            }
            for _ in 0..swaps.min(self.state.tiles_left() / 2) {
                let Some(pair) = self.joined_tiles(budget)? else {
                    return Ok(false);
                };
                self.match_and_play(pair, budget)?;
            }
        }
        Ok(true)
    }

    /// Plays an order that is legal if every kind matches.
    fn follow(&mut self, order: &Order, budget: &mut Budget) -> Result<bool, GaveUp> {
        for pair in order {
            if let [Some(a), Some(b)] = pair.map(|spot| self.tile_at(spot.coord())) {
                self.match_and_play([a, b], budget)?;
            }
        }
        Ok(self.state.tiles_left() == 0)
    }

    fn match_and_play(
        &mut self,
        [tile, other]: [usize; 2],
        budget: &mut Budget,
    ) -> Result<(), GaveUp> {
        let links = self.state.links().of_tile(tile);
        let matches: SmallVec<[_; SUBCLASS]> = links
            .filter(|&(_, mate)| !self.state.is_gone(mate))
            .collect();
        let as_dealt = matches.iter().position(|&(_, mate)| mate == other);
        let (link, mate) = matches[as_dealt.unwrap_or_else(|| self.random.below(matches.len()))];
        self.state.layout.swap(mate, other);
        self.origins.swap(mate, other);
        self.state.play_for_good(link, budget)
    }

    /// Two tiles that a path joins, if possible not side by side.
    fn joined_tiles(&mut self, budget: &mut Budget) -> Result<Option<[usize; 2]>, GaveUp> {
        for walk in 0..WALKS {
            budget.spend(2)?;
            let near_a_gap = if walk % 2 == 1 {
                self.tile_near_a_gap()
            } else {
                None
            };
            // Straight walks succeed most often, and would leave matching tiles in line.
            let is_winding = walk < WALKS * 3 / 4 && self.state.tiles_left() > FEW_TILES;
            let tile = near_a_gap.unwrap_or_else(|| self.random_tile());
            if let Some(other) = self.walk_from(tile, is_winding) {
                return Ok(Some([tile, other]));
            }
        }
        let offset = self.random.below(self.pool.len());
        let (before, after) = self.pool.split_at(offset);
        let left = after.iter().chain(before).map(|&tile| tile as usize);
        for tile in left.clone().filter(|&tile| !self.state.is_gone(tile)) {
            let cell = self.state.layout.spots[tile].coord();
            let mut in_line = Dir::ALL
                .into_iter()
                .filter_map(|dir| self.tile_ahead(cell, dir));
            if let Some(other) = in_line.next() {
                return Ok(Some([tile, other]));
            }
            budget.spend(4)?;
        }
        let left = left.filter(|&tile| !self.state.is_gone(tile)).collect_vec();
        for (&tile, &other) in left.iter().tuple_combinations() {
            let layout = &mut self.state.layout;
            if layout
                .paths
                .joins([layout.spots[tile], layout.spots[other]], budget)?
            {
                return Ok(Some([tile, other]));
            }
        }
        Ok(None)
    }

    fn random_tile(&mut self) -> usize {
        loop {
            let index = self.random.below(self.pool.len());
            let tile = self.pool[index] as usize;
            if !self.state.is_gone(tile) {
                return tile;
            }
            self.pool.swap_remove(index);
        }
    }

    /// On a large board nearly every tile is enclosed, but not those that face a recent move.
    fn tile_near_a_gap(&mut self) -> Option<usize> {
        let moves_back = self.random.below(self.state.moves_made().min(RECENT_MOVES));
        let link = self.state.played().nth_back(moves_back)?;
        let gap = self.state.links().spots_of(link)[self.random.below(2)];
        let dir = Dir::ALL[self.random.below(4)];
        self.tile_ahead(gap.coord(), dir)
    }

    /// The tile that a random path from `tile` runs into, unless it is a neighbour.
    fn walk_from(&mut self, tile: usize, is_winding: bool) -> Option<usize> {
        let start = self.state.layout.spots[tile].coord();
        let exits = Dir::ALL
            .into_iter()
            .filter(|&dir| self.is_free(start.step(dir)));
        let exits: SmallVec<[Dir; 4]> = exits.collect();
        let mut cell = start;
        let mut dir = *exits.get(self.random.below(exits.len()))?;
        let most_turns = self.rules.turns().min(2) as usize;
        let turns = if is_winding {
            most_turns
        } else {
            self.random.below(most_turns + 1)
        };
        for _ in 0..turns {
            let room = self.free_steps(cell, dir).checked_sub(1)?;
            cell = cell.steps(dir, 1 + self.random.below(room + 1) as i32);
            let quarter_turns = [1, 3][self.random.below(2)];
            dir = Dir::ALL[(dir as usize + quarter_turns) % 4];
        }
        let other = self.tile_ahead(cell, dir)?;
        let end = self.state.layout.spots[other].coord();
        (start.row.abs_diff(end.row) + start.col.abs_diff(end.col) > 1).then_some(other)
    }

    fn is_free(&self, cell: Coord) -> bool {
        match self.state.occupant(cell) {
            Some(occupant) => occupant == Cell::Empty,
            None => self.rules.outside() && self.state.is_on_ring(cell),
        }
    }

    fn free_steps(&self, from: Coord, dir: Dir) -> usize {
        (1..)
            .take_while(|&steps| self.is_free(from.steps(dir, steps)))
            .count()
    }

    fn tile_ahead(&self, from: Coord, dir: Dir) -> Option<usize> {
        self.tile_at(from.steps(dir, self.free_steps(from, dir) as i32 + 1))
    }

    fn tile_at(&self, cell: Coord) -> Option<usize> {
        match self.state.occupant(cell)? {
            Cell::Tile(tile) => Some(tile as usize),
            Cell::Empty | Cell::Obstacle => None,
        }
    }

    fn finish(&self, undealt: &Position, kinds: &[u32]) -> Deal {
        let mut position = undealt.clone();
        for (&origin, &kind) in self.origins.iter().zip(kinds) {
            position.set_kind(origin, kind);
        }
        let pairs = self
            .state
            .played()
            .map(|link| self.state.links().tiles_of(link));
        Deal {
            position,
            order: self.state.order(),
            origins: pairs
                .map(|pair| pair.map(|tile| self.origins[tile]))
                .collect(),
        }
    }
}
