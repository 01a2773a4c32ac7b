//! The rules a cell at a time, and search with no shortcuts.

use std::collections::{BTreeSet, HashMap, HashSet};
use std::ops::Deref;

use slide_search::{Coord, Dir, Move, Puzzle, Slant, Surface, Target};

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct State {
    /// Each robot's cell and the axes that it has used: 1 vertical, 2 horizontal. Under the strict
    /// turn, the robot that moved last also has `LAST` times the axis that it ended on. Without
    /// rebounds, every robot that has moved has.
    pub pieces: Vec<(Coord, u8)>,
    pub gems: BTreeSet<Coord>,
}

impl State {
    /// Robots with nothing to remember.
    pub fn of(cells: impl IntoIterator<Item = Coord>) -> Self {
        Self {
            pieces: cells.into_iter().map(|cell| (cell, 3)).collect(),
            gems: BTreeSet::new(),
        }
    }
}

impl Deref for State {
    type Target = [(Coord, u8)];

    fn deref(&self) -> &Self::Target {
        &self.pieces
    }
}

const LAST: u8 = 4;
/// A robot and a direction. A tilt is by robot 0.
pub type Push = (usize, Dir);

pub fn pushes(moves: &[Move]) -> Vec<Push> {
    let push = |next: &Move| (if next.is_tilt() { 0 } else { next.robot() }, next.dir());
    moves.iter().map(push).collect()
}

pub struct Naive<'a>(pub &'a Puzzle);

/// Every state that was reached, by number, in breadth-first order.
pub struct Graph {
    pub states: Vec<State>,
    pub depths: Vec<usize>,
    pub edges: Vec<Vec<(Push, usize)>>,
}

impl Naive<'_> {
    pub fn start(&self) -> State {
        let rules = self.0.rules();
        let must_turn = (rules.must_turn() || rules.strict_turn()) && self.0.goals().len() == 1;
        let axes = |robot| {
            if must_turn && self.is_target(robot) {
                0
            } else {
                3
            }
        };
        let robots = self.0.robots().enumerate();
        State {
            pieces: robots.map(|(robot, cell)| (cell, axes(robot))).collect(),
            gems: self.0.gems().collect(),
        }
    }

    pub fn is_target(&self, robot: usize) -> bool {
        match self.0.rules().tilt() {
            true => robot < self.0.red_marbles(),
            false if self.0.goals().len() != 1 => true,
            false => [Target::Any, Target::Robot(robot)].contains(&self.0.rules().target()),
        }
    }

    fn is_goal(&self, cell: Coord) -> bool {
        self.0.goals().any(|goal| goal == cell)
    }

    pub fn is_won(&self, state: &State) -> bool {
        let targets = || (0..state.len()).filter(|&robot| self.is_target(robot));
        if self.0.rules().tilt() {
            return targets().all(|red| self.is_goal(state[red].0));
        }
        let is_held =
            |goal| targets().any(|robot| (state[robot].0, state[robot].1 % LAST) == (goal, 3));
        state.gems.is_empty() && self.0.goals().all(is_held)
    }

    fn can_step(&self, from: Coord, dir: Dir) -> bool {
        let (terrain, to) = (self.0.terrain(), from.step(dir));
        terrain.size().contains(to)
            && !terrain.obstacles().contains(to)
            && !terrain.has_wall(from, dir)
    }

    /// The state after a legal push, and every cell that the pushed robot enters.
    pub fn push(&self, state: &State, push: Push) -> Option<(State, Vec<Coord>)> {
        match self.0.rules().tilt() {
            true => self.tilt(state, push.1).filter(|_| push.0 == 0),
            false => self.slide(state, push, &mut None),
        }
    }

    /// The obstacles that end a slide of a legal push.
    pub fn obstacles_hit(&self, state: &State, push: Push) -> Vec<Coord> {
        let mut ahead = None;
        let mut cells = Vec::new();
        if !self.0.rules().tilt() {
            cells.extend(self.slide(state, push, &mut ahead).and(ahead));
        } else if let Some((after, _)) = self.push(state, push) {
            let rolled = after
                .iter()
                .zip(&state.pieces)
                .filter(|(new, old)| new != old && !self.is_goal(new.0));
            cells.extend(rolled.map(|(new, _)| new.0.step(push.1)));
        }
        cells.retain(|&cell| self.0.terrain().obstacles().contains(cell));
        cells
    }

    /// `blocked` becomes the cell that the robot could not enter, if that is what ends the slide.
    fn slide(
        &self,
        state: &State,
        (robot, mut dir): Push,
        blocked: &mut Option<Coord>,
    ) -> Option<(State, Vec<Coord>)> {
        let ((mut cell, mut axes), mut entered) = (state[robot], Vec::new());
        let is_taken =
            |cell| (0..state.len()).any(|other| other != robot && state[other].0 == cell);
        let (terrain, rules) = (self.0.terrain(), self.0.rules());
        let size = terrain.size();
        let axis = |dir: Dir| if dir.is_horizontal() { 2 } else { 1 };
        if axes / LAST == axis(dir) {
            return None;
        }
        loop {
            let Coord { row, col } = cell.step(dir);
            let ahead = Coord::new(
                row.rem_euclid(size.rows() as i32),
                col.rem_euclid(size.cols() as i32),
            );
            let is_open = match size.contains(cell.step(dir)) {
                true => self.can_step(cell, dir),
                false if rules.open_edges() => return None,
                false => rules.wrap() && !terrain.obstacles().contains(ahead),
            };
            let exit = terrain
                .portals()
                .find(|it| it.from == ahead)
                .map(|it| it.to);
            if !is_open || is_taken(ahead) || exit.is_some_and(is_taken) {
                *blocked = Some(if rules.wrap() { ahead } else { cell.step(dir) });
                break;
            }
            cell = exit.unwrap_or(ahead);
            axes |= axis(dir);
            entered.push(ahead);
            entered.extend(exit);
            match terrain.surface(cell) {
                Surface::Pit => return None,
                Surface::Ground => break,
                _ if rules.goal_stops() && self.is_goal(cell) => break,
                _ => {}
            }
            if entered.len() > 8 * size.area() {
                return None;
            }
            if let Some(mirror) = self
                .0
                .terrain()
                .mirror(cell)
                .filter(|m| m.passes != Some(robot))
            {
                let rising = match dir {
                    Dir::Up => Dir::Right,
                    Dir::Right => Dir::Up,
                    Dir::Down => Dir::Left,
                    Dir::Left => Dir::Down,
                };
                dir = if mirror.slant == Slant::Rising {
                    rising
                } else {
                    rising.opposite()
                };
            }
        }
        let mut after = state.clone();
        after.gems.retain(|gem| !entered.contains(gem));
        let pieces = &mut after.pieces;
        pieces[robot] = (cell, axes % LAST);
        if rules.strict_turn() && self.is_goal(cell) && pieces[robot].1 != 3 {
            return None;
        }
        if !rules.no_rebound() {
            pieces.iter_mut().for_each(|(_, axes)| *axes %= LAST);
        }
        if rules.strict_turn() || rules.no_rebound() {
            pieces[robot].1 += LAST * axis(dir);
        }
        (cell != state[robot].0 && self.0.terrain().mirror(cell).is_none())
            .then_some((after, entered))
    }

    fn tilt(&self, state: &State, dir: Dir) -> Option<(State, Vec<Coord>)> {
        let (mut after, mut entered) = (state.clone(), Vec::new());
        while let Some(marble) = (0..after.len()).find(|&marble| {
            let (cell, ahead) = (after[marble].0, after[marble].0.step(dir));
            let is_free = self.is_goal(ahead) || after.iter().all(|other| other.0 != ahead);
            !self.is_goal(cell) && self.can_step(cell, dir) && is_free
        }) {
            after.pieces[marble].0 = after[marble].0.step(dir);
            match self.is_target(marble) {
                true => entered.push(after[marble].0),
                false if self.is_goal(after[marble].0) => return None,
                false => {}
            }
        }
        (!self.is_won(state) && after != *state).then_some((after, entered))
    }

    pub fn successors(&self, state: &State) -> Vec<(Push, State)> {
        let all = (0..state.len()).flat_map(|robot| Dir::ALL.map(|dir| (robot, dir)));
        all.filter_map(|push| Some((push, self.push(state, push)?.0)))
            .collect()
    }

    /// Everything in reach, or if `stops_at_win`, as far as the first win or `max_moves`.
    pub fn explore(&self, stops_at_win: bool) -> Graph {
        let mut graph = Graph {
            states: vec![self.start()],
            depths: vec![0],
            edges: Vec::new(),
        };
        let mut numbers = HashMap::from([(self.start(), 0)]);
        let mut limit = self
            .0
            .rules()
            .max_moves()
            .filter(|_| stops_at_win)
            .unwrap_or(usize::MAX);
        if stops_at_win && self.is_won(&self.start()) {
            limit = 0;
        }
        while let Some(&depth) = graph.depths.get(graph.edges.len()) {
            let mut edges = Vec::new();
            if depth < limit {
                for (push, child) in self.successors(&graph.states[graph.edges.len()]) {
                    if stops_at_win && self.is_won(&child) {
                        limit = depth + 1;
                    }
                    let number = *numbers.entry(child.clone()).or_insert_with(|| {
                        graph.states.push(child);
                        graph.depths.push(depth + 1);
                        graph.states.len() - 1
                    });
                    edges.push((push, number));
                }
            }
            graph.edges.push(edges);
        }
        graph
    }

    /// How many shortest solutions there are, and the first `most` of them.
    pub fn solutions(&self, most: usize) -> (u128, Vec<Vec<Push>>) {
        let graph = self.explore(true);
        let onwards = |from: usize| {
            let depths = &graph.depths;
            graph.edges[from]
                .iter()
                .filter(move |&&(_, to)| depths[to] == depths[from] + 1)
        };
        let mut ways = vec![0u128; graph.states.len()];
        for from in (0..ways.len()).rev() {
            let is_won = u128::from(self.is_won(&graph.states[from]));
            ways[from] = is_won + onwards(from).map(|&(_, to)| ways[to]).sum::<u128>();
        }
        let (mut listed, mut pending) = (Vec::new(), vec![(0, Vec::new())]);
        while let Some((from, route)) = pending.pop().filter(|_| listed.len() < most) {
            for &(push, to) in onwards(from).rev().filter(|&&(_, to)| ways[to] > 0) {
                pending.push((to, [&route[..], &[push]].concat()));
            }
            listed.extend(self.is_won(&graph.states[from]).then_some(route));
        }
        (ways[0], listed)
    }

    /// The states of a whole graph from which no play wins.
    pub fn doomed(&self, graph: &Graph) -> HashSet<usize> {
        let all = 0..graph.states.len();
        let mut doomed: HashSet<_> = all
            .clone()
            .filter(|&n| !self.is_won(&graph.states[n]))
            .collect();
        loop {
            let before = doomed.len();
            for from in all.clone().rev() {
                if graph.edges[from].iter().any(|(_, to)| !doomed.contains(to)) {
                    doomed.remove(&from);
                }
            }
            if doomed.len() == before {
                return doomed;
            }
        }
    }

    /// The states of a whole graph that play gets to without winning first.
    pub fn in_play(&self, graph: &Graph) -> HashSet<usize> {
        let (mut in_play, mut pending) = (HashSet::from([0]), vec![0]);
        while let Some(from) = pending.pop() {
            if !self.is_won(&graph.states[from]) {
                pending.extend(
                    graph.edges[from]
                        .iter()
                        .map(|&(_, to)| to)
                        .filter(|&to| in_play.insert(to)),
                );
            }
        }
        in_play
    }

    /// The obstacles that end no slide that can be played before the game is won.
    pub fn idle_obstacles(&self, graph: &Graph) -> BTreeSet<Coord> {
        let mut idle = BTreeSet::from_iter(self.0.terrain().obstacles().iter());
        for from in self
            .in_play(graph)
            .into_iter()
            .filter(|&it| !self.is_won(&graph.states[it]))
        {
            for &(push, _) in &graph.edges[from] {
                for hit in self.obstacles_hit(&graph.states[from], push) {
                    idle.remove(&hit);
                }
            }
        }
        idle
    }

    pub fn traps(&self, graph: &Graph) -> BTreeSet<Coord> {
        let in_play = self.in_play(graph);
        let doomed = self.doomed(graph);
        let pieces = doomed
            .intersection(&in_play)
            .flat_map(|&n| graph.states[n].iter().enumerate());
        pieces
            .filter(|&(robot, _)| self.is_target(robot))
            .map(|(_, &(cell, _))| cell)
            .collect()
    }
}
