//! Puts slides into an order in which they can be played.

use alloc::vec::Vec;

use crate::graph::{Graph, State};

/// A route from `state` that wins, and uses no slide more often than `uses` says.
///
/// This is Hierholzer's algorithm. It finds an Euler trail of all the slides that can be reached, if
/// there is one.
pub(crate) fn winning_trail(
    graph: &Graph,
    state: &State,
    mut uses: Vec<usize>,
) -> Option<Vec<usize>> {
    let mut trail = Vec::new();
    let mut path: Vec<usize> = Vec::new();
    loop {
        let stop = path
            .last()
            .map_or(state.stop, |&slide| graph.slides[slide].to);
        if let Some(slide) = graph.slides_from(stop).find(|&slide| uses[slide] > 0) {
            uses[slide] -= 1;
            path.push(slide);
        } else if let Some(slide) = path.pop() {
            trail.push(slide);
        } else {
            break;
        }
    }
    trail.reverse();
    let mut stop = state.stop;
    let follows = |&slide: &usize| {
        core::mem::replace(&mut stop, graph.slides[slide].to) == graph.slides[slide].from
    };
    if !trail.iter().all(follows) {
        return None;
    }
    trail.truncate(graph.winning_length(state, &trail)?);
    Some(trail)
}
