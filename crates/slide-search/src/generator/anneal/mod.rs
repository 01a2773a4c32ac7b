//! Simulated annealing, for levels in a room, with a range, or tidy.
//!
//! A round starts from a random draft, and changes it until it has the length that is aimed at. A tidy
//! level is then changed for a fixed number of steps more, now paying for its looks too, and the best
//! draft that keeps every promise wins. Idle obstacles are free until then, since a longer route is
//! most often found by running into one.

mod appraise;
mod draft;
mod lengths;
mod plan;
mod style;

use grid_core::{Budget, GaveUp, SplitMix64};

use self::appraise::{Aim, Appraisal, Appraiser};
use self::draft::Draft;
use self::plan::Plan;
pub(super) use self::plan::Room;
use super::{GenerateError, Generator, Level};

/// A stage has this many steps times the square of the moves that are aimed at, since a long route is
/// both harder to find and harder to change. From `LONG` moves on, the steps grow only in proportion.
const STEPS: usize = 48;
const LONG: usize = 15;
/// The same where a step takes a search among several pieces, or for gems.
const COSTLY_STEPS: usize = 15;
/// At these temperatures a change that costs so much more is kept half of the time.
const ROUGH_TEMPERATURE: u64 = 20;
const FIRST_TIDY_TEMPERATURE: u64 = 50;

/// `turn` picks the length to aim at.
pub(super) fn level(
    settings: &Generator,
    turn: u64,
    random: &mut SplitMix64,
    budget: &mut Budget,
    on_length: &mut dyn FnMut(Option<usize>),
) -> Result<Level, GenerateError> {
    let plan = Plan::new(settings, budget)?;
    let mut lengths = lengths::worth_trying(&plan, budget)?;
    let first = (turn % lengths.len() as u64) as usize;
    lengths.rotate_left(first);
    let mut search = Search {
        plan: &plan,
        appraiser: Appraiser::new(&plan, random.next_u64(), on_length),
        random,
    };
    for &moves in lengths.iter().cycle() {
        if let Some(draft) = search.round(moves, budget)? {
            return Ok(search.appraiser.level(&draft, budget)?);
        } else if plan.has_one_layout() {
            break;
        }
    }
    let reason = "there is nothing to place, and the room is no such level as it stands";
    Err(GenerateError::Impossible { reason })
}

struct Search<'a> {
    plan: &'a Plan<'a>,
    appraiser: Appraiser<'a>,
    random: &'a mut SplitMix64,
}

impl Search<'_> {
    fn round(&mut self, moves: usize, budget: &mut Budget) -> Result<Option<Draft>, GaveUp> {
        let mut draft = Draft::random(self.plan, moves, self.random, budget)?;
        let rough = self.stage(
            &mut draft,
            Aim {
                moves,
                is_tidy: false,
            },
            budget,
        )?;
        match rough {
            Some(mut draft) if self.plan.settings.is_tidy => self.stage(
                &mut draft,
                Aim {
                    moves,
                    is_tidy: true,
                },
                budget,
            ),
            _ => Ok(rough),
        }
    }

    /// Changes `draft`, and returns the best that it has been while it kept the promises of `aim`.
    fn stage(
        &mut self,
        draft: &mut Draft,
        aim: Aim,
        budget: &mut Budget,
    ) -> Result<Option<Draft>, GaveUp> {
        let steps = match self.plan.settings.is_simple() {
            _ if self.plan.has_one_layout() => 0,
            true => STEPS,
            false => COSTLY_STEPS,
        };
        let steps = aim.moves.saturating_mul(steps * aim.moves.min(LONG)) as u64;
        let appraisal = self.appraiser.appraise(draft, aim, u64::MAX, budget)?;
        let mut appraisal = appraisal.unwrap_or_default();
        let mut best = Best::default();
        best.offer(draft, &appraisal);
        for steps_left in (0..steps).rev() {
            if appraisal.is_accepted && !aim.is_tidy && appraisal.length == aim.moves {
                return Ok(Some(draft.clone()));
            }
            let temperature = match aim.is_tidy {
                true => 1 + FIRST_TIDY_TEMPERATURE.saturating_mul(steps_left) / steps,
                false => ROUGH_TEMPERATURE,
            };
            // Drawn first, so that most changes are refused before their appraisal is complete.
            let limit = appraisal.cost + tolerance(temperature, self.random);
            let changed = draft.changed(self.plan, &appraisal, self.random);
            if changed != *draft
                && let Some(kept) = self.appraiser.appraise(&changed, aim, limit, budget)?
            {
                *draft = changed;
                appraisal = kept;
                best.offer(draft, &appraisal);
            }
        }
        Ok(best.0.map(|(_, draft)| draft))
    }
}

/// The cheapest draft that has kept every promise, with its cost.
#[derive(Default)]
struct Best(Option<(u64, Draft)>);

impl Best {
    fn offer(&mut self, draft: &Draft, appraisal: &Appraisal) {
        if appraisal.is_accepted && self.0.as_ref().is_none_or(|best| appraisal.cost < best.0) {
            self.0 = Some((appraisal.cost, draft.clone()));
        }
    }
}

/// An exponential draw with `temperature` as its median. It has no floating point, so that it is the
/// same on every platform.
fn tolerance(temperature: u64, random: &mut SplitMix64) -> u64 {
    let halvings = u64::from(random.next_u64().leading_zeros());
    temperature * halvings + random.below(temperature as usize) as u64
}
