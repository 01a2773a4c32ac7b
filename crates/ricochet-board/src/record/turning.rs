//! The fields that keep a game's progress under the rules on turning.

use grid_core::Axis;
use grid_text::Quoted;
use serde::{Deserialize, Serialize};

use super::values::Whole;
use crate::Board;

const AXES: [(&str, Axis); 2] = [
    ("horizontal", Axis::Horizontal),
    ("vertical", Axis::Vertical),
];

/// Each robot's axes, unless none has any.
pub(super) fn write_travelled(board: &Board) -> Option<Vec<Vec<&'static str>>> {
    let axes = |robot| {
        let axes = AXES.into_iter();
        axes.filter_map(move |(name, axis)| board.puzzle.has_travelled(robot, axis).then_some(name))
    };
    let robots = 0..board.robots().len();
    let has_progress = robots.clone().flat_map(axes).next().is_some();
    has_progress.then(|| robots.map(|robot| axes(robot).collect()).collect())
}

pub(super) fn read_travelled(board: &mut Board, travelled: &[Vec<String>]) -> Result<(), String> {
    let found = travelled.len();
    let robots = board.robots().len();
    if !board.rules().must_turn() && !board.rules().strict_turn() {
        return Err(
            "\"travelled\" goes only with the rule \"must_turn\" or \"strict_turn\"".into(),
        );
    } else if found != robots {
        return Err(format!(
            "\"travelled\" needs one list for each robot: expected {robots}, found {found}"
        ));
    }
    for (robot, names) in travelled.iter().enumerate() {
        for name in names {
            let axis = axis_named(name, "travelled")?;
            board.puzzle.set_travelled(robot, axis);
            // A board keeps no other robot's progress, so a change of target would lose it unseen.
            if !board.puzzle.has_travelled(robot, axis) {
                return Err(format!(
                    "\"travelled\" has an axis at index {robot}, but that robot is not the target; expected []"
                ));
            }
        }
    }
    Ok(())
}

#[derive(Deserialize, Serialize)]
pub(super) struct LastMove {
    robot: Whole,
    axis: String,
}

impl LastMove {
    pub(super) fn of(board: &Board) -> Option<Self> {
        let (robot, axis) = board.puzzle.last_move()?;
        Some(Self {
            robot: Whole(robot),
            axis: name_of(axis)?.into(),
        })
    }

    pub(super) fn apply(self, board: &mut Board) -> Result<(), String> {
        let Whole(robot) = self.robot;
        if !board.rules().strict_turn() {
            return Err("\"last_move\" goes only with the rule \"strict_turn\"".into());
        } else if robot >= board.robots().len() {
            return Err(format!(
                "\"last_move\" is by robot index {robot}, and there is no such robot"
            ));
        }
        board
            .puzzle
            .set_last_move(robot, axis_named(&self.axis, "last_move")?);
        Ok(())
    }
}

/// Each robot's last axis under the rule against rebounds, unless none has moved.
pub(super) fn write_last_axes(board: &Board) -> Option<Vec<Option<&'static str>>> {
    let axes = (0..board.robots().len()).map(|robot| name_of(board.puzzle.last_axis(robot)?));
    let has_moved = board.rules().no_rebound() && axes.clone().any(|axis| axis.is_some());
    has_moved.then(|| axes.collect())
}

pub(super) fn read_last_axes(board: &mut Board, axes: &[Option<String>]) -> Result<(), String> {
    let found = axes.len();
    let robots = board.robots().len();
    if !board.rules().no_rebound() {
        return Err("\"last_axes\" goes only with the rule \"no_rebound\"".into());
    } else if write_last_axes(board).is_some() {
        return Err("\"last_axes\" takes the place of \"last_move\"; leave out one of them".into());
    } else if found != robots {
        return Err(format!(
            "\"last_axes\" needs an axis or null for each robot: expected {robots}, found {found}"
        ));
    }
    for (robot, name) in axes.iter().enumerate() {
        if let Some(name) = name {
            (board.puzzle).set_last_move(robot, axis_named(name, "last_axes")?);
        }
    }
    Ok(())
}

fn name_of(axis: Axis) -> Option<&'static str> {
    let found = AXES.into_iter().find(|&(_, known)| known == axis);
    found.map(|(name, _)| name)
}

fn axis_named(name: &str, field: &str) -> Result<Axis, String> {
    let found = AXES.into_iter().find(|&(known, _)| known == name);
    found.map(|(_, axis)| axis).ok_or_else(|| {
        format!(
            "unknown axis {} in \"{field}\"; expected horizontal or vertical",
            Quoted(name)
        )
    })
}
