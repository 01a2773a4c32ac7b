//! The two methods against each other. The tests of `slide-search` hold whichever is chosen to a naive
//! search, but that can take only puzzles so small that few get to branch.

use grid_core::{BitGrid, Coord, Size, SplitMix64};
use slide_model::{Portal, Rules, Setup, Surface, Terrain};

use super::*;

fn random_puzzle(random: &mut SplitMix64) -> Option<Puzzle> {
    let size = Size::new(5 + random.below(9), 5 + random.below(9)).unwrap();
    let mut terrain = Terrain::from_obstacles(BitGrid::from_fn(size, |_| random.below(5) == 0));
    let mut cells = Vec::from_iter(size.cells().filter(|&it| !terrain.obstacles().contains(it)));
    random.shuffle(&mut cells);
    let mut take = |count: usize| cells.split_off(cells.len().saturating_sub(count));
    for cell in take(random.below(8)) {
        terrain.set_surface(cell, Surface::Ground);
    }
    let setup = Setup::new()
        .with_robots(take(1))
        .with_goals(take(random.below(2)))
        .with_gems(take(3 + random.below(10)));
    let ends = take(2 * random.below(2));
    let portal = |ends: &[Coord]| Portal {
        from: ends[0],
        to: ends[1],
    };
    let rules = Rules::default()
        .with_portals(ends.chunks_exact(2).map(portal))
        .with_no_rebound(random.below(5) == 0)
        .with_wrap(random.below(4) == 0);
    Puzzle::from_setup(terrain, &setup, rules).ok()
}

#[test]
fn the_program_agrees_with_the_table() {
    let random = &mut SplitMix64::new(1);
    let budget = &mut Budget::new();
    let mut shortened = 0;
    while shortened < 400 {
        let Some(puzzle) = random_puzzle(random) else {
            continue;
        };
        let Some(mut tour) = Tour::find(&puzzle, 0, budget).unwrap() else {
            continue;
        };
        let first_length = tour.route.len();
        let Ok(Method::Program(mut program)) = tour.shorten_by_program(usize::MAX, budget) else {
            panic!("{puzzle:?}");
        };
        let Tour {
            graph,
            route,
            least,
        } = &mut tour;
        let table = Table::new(graph, budget).unwrap();
        let program = &mut *program;
        Shortest { graph, program }
            .make_first(route, budget)
            .unwrap();
        assert_eq!(*route, table.first_route(graph), "{puzzle:?}");
        assert!(*least <= route.len());
        shortened += usize::from(route.len() < first_length);

        // Both guides allow the same moves, all the way along a random shortest route.
        let by_table = TableGuide(&table, graph);
        let by_program = Shortest { graph, program }.states(route, budget).unwrap();
        let mut position = puzzle.start.clone();
        for left in (0..route.len()).rev() {
            let allowed = |guide: &dyn Guide| {
                let children = puzzle
                    .moves(&position)
                    .map(|it| puzzle.after(&position, &it));
                Vec::from_iter(children.filter(|child| guide.is_on_route(&puzzle, child, left)))
            };
            let mut children = allowed(&by_table);
            assert_eq!(allowed(&by_program), children, "{puzzle:?}");
            position = children.swap_remove(random.below(children.len()));
        }
        assert!(puzzle.wins(&position));
    }
}
