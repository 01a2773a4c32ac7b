use std::ops::ControlFlow;

use grid_core::{Size, SplitMix64};
use pair_search::{
    Budget, GaveUp, GenerateError, Generator, Gravity, Limit, Position, Rules, Solver,
};

use crate::boards::{full, small_boards};

type Search = fn(&Position, &mut Budget) -> Result<(), GaveUp>;

const SEARCHES: [Search; 6] = [
    |position, budget| Solver::new().solve(position, budget).decided().map(drop),
    |position, budget| {
        Solver::new()
            .solve_first(position, budget)
            .decided()
            .map(drop)
    },
    |position, budget| Solver::new().hint(position, budget).decided().map(drop),
    |position, budget| Solver::new().analyze(position, budget).map(drop),
    |position, budget| {
        Solver::new()
            .shuffle(position, 1, budget)
            .decided()
            .map(drop)
    },
    |position, budget| match Generator::from_shape(position.clone()).level(1, 0, budget) {
        Err(GenerateError::GaveUp(gave_up)) => Err(gave_up),
        _ => Ok(()),
    },
];

/// One board for each way of searching, none of them quick.
fn slow_boards() -> Vec<Position> {
    let (mut random, rules) = (SplitMix64::new(1), Rules::shisen_sho());
    let down = rules.clone().with_gravity([Gravity::Down]);
    let both = rules.clone().with_gravity([Gravity::Down, Gravity::Left]);
    let level = |copies| {
        let generator =
            Generator::new(pair_search::Size::new(80, 80).unwrap()).with_rules(rules.clone());
        generator
            .with_copies(copies)
            .level(1, 0, &mut Budget::new())
            .unwrap()
            .into_parts()
            .0
    };
    vec![
        level(2),
        level(4),
        full(&mut random, [120, 120], 1200, rules.clone()),
        full(&mut random, [40, 40], 8, down),
        full(&mut random, [30, 30], 4, both),
    ]
}

#[test]
fn work_limits_and_cancelling_stop_every_search_soon() {
    for (position, search) in itertools::iproduct!(&slow_boards(), SEARCHES) {
        let mut limited = Budget::new().with_work_limit(3000);
        assert_eq!(search(position, &mut limited), Err(Limit::Work.into()));
        let mut cancelled = Budget::new().on_progress(|_| ControlFlow::Break(()));
        assert_eq!(
            search(position, &mut cancelled),
            Err(Limit::Cancelled.into())
        );
        assert!(limited.progress().work < 20_000 && cancelled.progress().work < 20_000);
    }
}

#[test]
fn memory_limits_hold() {
    let mut refusals = 0;
    for (position, search, limit) in
        itertools::iproduct!(&slow_boards(), SEARCHES, [100_000, 1_000_000])
    {
        let mut budget = Budget::new()
            .with_memory_limit(limit)
            .with_work_limit(400_000);
        let peak = allocation_counter::measure(|| {
            refusals += usize::from(search(position, &mut budget) == Err(Limit::Memory.into()));
        });
        // A vector reserves up to twice what it holds, and the counter sees both while it moves.
        assert!(
            peak.bytes_max < 2 * limit as u64 + 100_000,
            "{} of {limit}",
            peak.bytes_max
        );
    }
    assert!(refusals > 10);
}

#[test]
fn giving_up_never_changes_a_verdict() {
    let mut solver = Solver::new();
    for position in small_boards(2, 300) {
        let expected = solver.solve(&position, &mut Budget::new()).decided();
        for limit in [0, 3, 10, 30, 100, 300] {
            let found = solver
                .solve(&position, &mut Budget::new().with_work_limit(limit))
                .decided();
            assert!(found == expected || found == Err(Limit::Work.into()));
        }
    }
}

#[test]
fn a_plain_shuffle_keeps_to_both_limits() {
    let generator = Generator::new(Size::new(1024, 1024).unwrap()).with_any(true);
    let limit = |budget: &mut Budget| match generator.level(1, 0, budget) {
        Err(GenerateError::GaveUp(gave_up)) => Some(gave_up.limit),
        _ => None,
    };
    assert_eq!(
        limit(&mut Budget::new().with_memory_limit(1 << 20)),
        Some(Limit::Memory)
    );
    // It is asked again as it goes, not only at the start.
    let mut calls = 0;
    let stop = |_| {
        calls += 1;
        if calls < 3 {
            ControlFlow::Continue(())
        } else {
            ControlFlow::Break(())
        }
    };
    assert_eq!(
        limit(&mut Budget::new().on_progress(stop)),
        Some(Limit::Cancelled)
    );
}

#[test]
fn a_huge_deal_can_be_cancelled_before_any_work_is_counted() {
    for is_any in [false, true] {
        let generator = Generator::new(Size::new(512, 512).unwrap()).with_any(is_any);
        let mut polls = 0;
        let mut budget = Budget::new().on_progress(|progress| {
            polls += usize::from(progress.work == 0);
            match progress.work {
                0 => ControlFlow::Continue(()),
                _ => ControlFlow::Break(()),
            }
        });
        assert!(generator.level(1, 0, &mut budget).is_err());
        drop(budget);
        // The tiles are laid out and then shuffled, each in four stretches.
        assert!(polls >= 7, "{polls}");
    }
}
