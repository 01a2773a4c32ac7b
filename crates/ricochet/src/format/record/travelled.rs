//! The field that keeps a must-turn game's progress.

use grid_text::Quoted;
use slide_search::Axis;

use crate::Board;

const AXES: [(&str, Axis); 2] = [
    ("horizontal", Axis::Horizontal),
    ("vertical", Axis::Vertical),
];

/// Each robot's axes, unless none has any.
pub(super) fn write(board: &Board) -> Option<Vec<Vec<&'static str>>> {
    let axes = |robot| {
        let axes = AXES.into_iter();
        axes.filter_map(move |(name, axis)| board.puzzle.has_travelled(robot, axis).then_some(name))
    };
    let robots = 0..board.robots().len();
    let has_progress = robots.clone().flat_map(axes).next().is_some();
    has_progress.then(|| robots.map(|robot| axes(robot).collect()).collect())
}

pub(super) fn read(board: &mut Board, travelled: &[Vec<String>]) -> Result<(), String> {
    let (found, robots) = (travelled.len(), board.robots().len());
    if !board.rules().must_turn() {
        return Err("\"travelled\" goes only with the rule \"must_turn\"".into());
    } else if found != robots {
        return Err(format!(
            "\"travelled\" needs one list for each robot: expected {robots}, found {found}"
        ));
    }
    for (robot, names) in travelled.iter().enumerate() {
        for name in names {
            let (_, axis) = AXES
                .into_iter()
                .find(|(known, _)| known == name)
                .ok_or_else(|| {
                    let name = Quoted(name);
                    format!("unknown axis {name} in \"travelled\"; expected horizontal or vertical")
                })?;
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
