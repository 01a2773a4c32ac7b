//! `edits`.

use std::cmp::Reverse;
use std::fmt::Write;
use std::ops::RangeInclusive;

use grid_draw::Picture;
use grid_input::slides::is_in_mid_play;
use grid_input::{Result, counted};
use ricochet::{Board, Budget, Coord, Edit, Solver};
use serde::{Deserialize, Serialize};

use super::picture::draw;
use super::solve::headline;
use crate::report::{Report, check_drawable, needs_format};
use crate::{Format, Reply, Request};

const MOST_LISTED: usize = 12;

/// Which edits to give. Each field is the command's flag of that name.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Editing {
    /// Keeps only the edits after which the shortest solution has this length, or one in this range.
    #[serde(deserialize_with = "crate::operation::range")]
    pub moves: Option<RangeInclusive<usize>>,
}

/// A board as it is, and after each edit.
#[derive(Serialize)]
struct EditMap {
    /// The moves of a shortest solution now.
    length: Option<usize>,
    /// How many shortest solutions there are now.
    solution_count: u128,
    /// In reading order.
    edits: Vec<ObstacleEdit>,
}

/// What adding or removing one obstacle would do.
#[derive(Serialize)]
struct ObstacleEdit {
    at: Coord,
    edit: EditKind,
    /// The moves of a shortest solution afterwards. It is null if there is none.
    length: Option<usize>,
    /// How many shortest solutions there are afterwards.
    solution_count: u128,
}

#[derive(Clone, Copy, Serialize)]
#[serde(rename_all = "lowercase")]
enum EditKind {
    Add,
    Remove,
}

impl Request<'_, Board> {
    /// Gives the length and the number of the shortest solutions after adding or removing each single obstacle.
    ///
    /// # Errors
    ///
    /// If the format has no place for them, or it gives up and the format is not JSON.
    pub fn edits(
        &self,
        wanted: &Editing,
        solver: &mut Solver,
        budget: &mut Budget,
    ) -> Result<Reply> {
        if self.options.reply_format() == Format::Answer {
            let reason = "a contest answer has no place for a list of edits";
            return Err(needs_format(reason, &["text", "json", "svg"]));
        }
        self.attempt(|board| {
            let map = EditMap::new(board, wanted, solver, budget)?;
            let shown = match wanted.moves {
                Some(_) => Vec::from_iter(&map.edits),
                None => Vec::from_iter(map.edits.iter().filter(|it| map.is_changed_by(it))),
            };
            let now = format!("now {}", headline(board, map.length, map.solution_count));
            self.reply(Report {
                is_solved: map.length.is_some(),
                fields: &map,
                answer: &String::new,
                text: &|| describe(board, &shown, now.clone()),
                picture: &|| draw_edits(board, &shown, &now),
                size: Some(board.size()),
            })
        })
    }
}

impl EditMap {
    fn new(
        board: &Board,
        wanted: &Editing,
        solver: &mut Solver,
        budget: &mut Budget,
    ) -> Result<Self> {
        let now = solver.solve_all(board, budget).decided()?;
        // A cap spares each search the proof that there is no solution at all.
        let most = wanted
            .moves
            .as_ref()
            .filter(|_| !is_in_mid_play(board))
            .map(|it| *it.end());
        let cap = most.into_iter().chain(board.rules().max_moves()).min();
        let capped = most.and_then(|_| {
            (board
                .clone()
                .with_rules(board.rules().clone().with_max_moves(cap)))
            .ok()
        });
        let is_wanted = |edit: &Edit| {
            (wanted.moves.as_ref())
                .is_none_or(|moves| edit.length.is_some_and(|it| moves.contains(&it)))
        };
        let edits = solver.edits(capped.as_ref().unwrap_or(board), budget)?;
        Ok(Self {
            length: now.as_ref().map(|all| all.length()),
            solution_count: now.map_or(0, |all| all.count()),
            edits: edits
                .into_iter()
                .filter(is_wanted)
                .map(ObstacleEdit::from)
                .collect(),
        })
    }

    fn is_changed_by(&self, edit: &ObstacleEdit) -> bool {
        (edit.length, edit.solution_count) != (self.length, self.solution_count)
    }
}

impl From<Edit> for ObstacleEdit {
    fn from(edit: Edit) -> Self {
        Self {
            at: edit.at,
            edit: if edit.is_removal {
                EditKind::Remove
            } else {
                EditKind::Add
            },
            length: edit.length,
            solution_count: edit.solution_count,
        }
    }
}

fn describe(board: &Board, edits: &[&ObstacleEdit], mut text: String) -> String {
    let (mut solvable, unsolvable): (Vec<&ObstacleEdit>, Vec<_>) =
        edits.iter().partition(|it| it.length.is_some());
    if !unsolvable.is_empty() {
        let _ = write!(
            text,
            "\nedits that leave no solution, shown with !: {}",
            unsolvable.len()
        );
    }
    let _ = write!(
        text,
        "\nedits shown with their new length: {}",
        solvable.len()
    );
    solvable.sort_by_key(|it| (Reverse(it.length), it.solution_count));
    for it in solvable.iter().take(MOST_LISTED) {
        let verb = match it.edit {
            EditKind::Add => "add",
            EditKind::Remove => "remove",
        };
        let _ = write!(
            text,
            "\n{verb} {:#}: {}",
            it.at,
            headline(board, it.length, it.solution_count)
        );
    }
    if let more @ 1.. = solvable.len().saturating_sub(MOST_LISTED) {
        let _ = write!(text, "\nand {more} more, none longer");
    }
    text
}

fn draw_edits(board: &Board, edits: &[&ObstacleEdit], now: &str) -> Result<Picture> {
    check_drawable(edits.len(), "edits")?;
    let mut picture = draw(
        board,
        &[],
        &format!("{now}; {}", counted(edits.len(), "edit")),
    );
    for edit in edits {
        match edit.length {
            Some(length) => picture.add_heat(edit.at, length.try_into().unwrap_or(u32::MAX)),
            None => picture.add_mark(edit.at),
        }
    }
    Ok(picture)
}
