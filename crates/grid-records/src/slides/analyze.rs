//! `analyze`.

use std::fmt::Write;

use grid_draw::Picture;
use grid_input::{Result, counted, message};
use ricochet::{Analysis, Board, Budget, Coord, Dir, Limit, Solver};

use super::picture::draw;
use super::solve::{contest_answer, headline};
use crate::report::{Report, cell_names, check_drawable};
use crate::{Reply, Request};

const MOST_DISTANCES_LISTED: usize = 30;

impl Request<'_, Board> {
    /// Counts the shortest solutions, rates the difficulty, and maps the distances, the traps and the
    /// idle obstacles.
    ///
    /// # Errors
    ///
    /// If there is too much to draw, or it gives up and the format is not JSON.
    pub fn analyze(&self, solver: &mut Solver, budget: &mut Budget) -> Result<Reply> {
        self.attempt_search(solver, |board, solver| {
            let analysis = solver.analyze(board, budget)?;
            let headline = || headline(board, analysis.length(), analysis.solution_count());
            let report = Report {
                is_solved: analysis.is_solvable(),
                fields: &analysis,
                answer: &|| contest_answer(analysis.length()),
                text: &|| describe(board, &analysis, headline()),
                picture: &|| draw_analysis(board, &analysis, headline()),
                size: Some(board.size()),
            };
            let mut reply = self.reply_with_notes(report, solver, budget)?;
            if let Some(limit) = analysis
                .horizon_limit()
                .filter(|&it| it != Limit::Positions)
            {
                let (_, why) = self.options.limit_reached(limit.into());
                reply.note(message!["the map ends early: it ", why]);
            }
            Ok(reply)
        })
    }
}

/// The library's own text has the whole table, which on a huge board would be a flood.
fn describe(board: &Board, analysis: &Analysis, mut text: String) -> String {
    let stops = analysis.distances().iter().count();
    let touched = analysis.touched().count();
    if let Some(positions) = analysis.difficulty() {
        let _ = write!(
            text,
            "\ndifficulty, as the positions that are nearer than the goal: {positions}"
        );
    }
    text += &format!("\ncells to stop on, shown with the fewest moves to get there: {stops}");
    text += &format!("\ncells touched, shown as + if only in passing: {touched}");
    if let Some(traps) = analysis.traps() {
        let _ = write!(text, "\ntraps, shown with !: {}", traps.count());
        if traps.count() > 0 {
            let _ = write!(text, " ({})", cell_names(traps.iter()));
        }
    }
    if let Some(horizon) = analysis.horizon() {
        text += match analysis.horizon_limit() {
            Some(Limit::Positions) => "\ntraps: unknown, as the robots have too many positions",
            _ => "\ntraps: unknown",
        };
        text += "; the map ends after ";
        text += &counted(horizon, "move");
    }
    if let idle @ [_, ..] = &idle_obstacles(board, analysis)[..] {
        let cells = cell_names(idle.iter().copied());
        let _ = write!(
            text,
            "\nidle obstacles, shown with ▒: {} ({cells})",
            idle.len()
        );
    }
    if let Some(table) = analysis.goal_distances().filter(|_| analysis.is_solvable()) {
        let mut stops = Vec::from_iter(table.iter());
        stops.sort_by_key(|&(_, moves)| moves);
        let groups = stops
            .chunk_by(|one, next| one.1 == next.1)
            .filter(|group| group[0].1 > 0);
        for group in groups.take(MOST_DISTANCES_LISTED) {
            let cells = cell_names(group.iter().map(|it| it.0));
            let _ = write!(
                text,
                "\n{} from the goal: {cells}",
                counted(group[0].1, "move")
            );
        }
    }
    text
}

/// Those that a designer could take away, and so not the outer wall of a room.
fn idle_obstacles(board: &Board, analysis: &Analysis) -> Vec<Coord> {
    let size = board.size();
    let is_on_edge = |cell: &Coord| Dir::ALL.iter().any(|&dir| !size.contains(cell.step(dir)));
    let on_edge = board
        .terrain()
        .obstacles()
        .iter()
        .filter(is_on_edge)
        .count();
    let has_outer_wall = on_edge > size.rows() + size.cols();
    let idle = analysis
        .idle_obstacles()
        .into_iter()
        .flat_map(|cells| cells.iter());
    idle.filter(|cell| !(has_outer_wall && is_on_edge(cell)))
        .collect()
}

fn draw_analysis(board: &Board, analysis: &Analysis, mut caption: String) -> Result<Picture> {
    check_drawable(analysis.distances().iter().count(), "stops")?;
    let traps = analysis.traps();
    let horizon = analysis.horizon();
    caption.extend(traps.map(|traps| format!(", {}", counted(traps.count(), "trap"))));
    caption.extend(horizon.map(|moves| format!(", mapped to {}", counted(moves, "move"))));
    let mut picture = draw(board, &[], &caption);
    for cell in analysis.touched().iter() {
        picture.add_highlight(cell);
    }
    for (cell, distance) in analysis.distances().iter() {
        picture.add_heat(cell, distance.try_into().unwrap_or(u32::MAX));
    }
    for cell in traps.iter().flat_map(|traps| traps.iter()) {
        picture.add_mark(cell);
    }
    for cell in idle_obstacles(board, analysis) {
        picture.add_idle_obstacle(cell);
    }
    Ok(picture)
}
