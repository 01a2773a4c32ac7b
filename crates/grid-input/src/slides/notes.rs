//! Notes on a reading that is legal, but probably not what was meant.

use std::collections::BTreeSet;

use ricochet::{Board, Coord, Target};

use super::COLOURS;
use crate::read::find_field;
use crate::{Message, Options, message, option};

const ROBOT_SYMBOLS: &str = "Rr12345678";

/// On a board that was given as a game ID.
pub(super) fn on_game_id(board: &Board, has_new_goal: bool) -> Option<Message> {
    let refused = "DriftingDroids would refuse this game ID; it needs a printed goal of the target's colour, at most five robots, and none in the centre";
    let on_goal = has_new_goal.then(|| on_unprinted_goal(board)).flatten();
    on_goal.or_else(|| board.game_id().is_none().then(|| refused.into()))
}

/// Lists the printed goals.
fn on_unprinted_goal(board: &Board) -> Option<Message> {
    let printed = board.classic_board()?.goals();
    let goal = board.goal();
    let name = |(cell, target)| match target {
        Target::Robot(robot) => format!("{cell:#} {}", COLOURS[robot]),
        _ => format!("{cell:#} any"),
    };
    printed.clone().all(|(cell, _)| cell != goal).then(|| {
        let names = Vec::from_iter(printed.map(name)).join(", ");
        format!("{goal:#} is not a printed goal; those are {names}").into()
    })
}

/// On a board of the physical game that lacks its barriers.
pub fn on_barriers(board: &Board) -> Option<Message> {
    let left_out = "this board leaves out the diagonal barriers that are printed on quarters C to F, as DriftingDroids does";
    let remedy = || message!["to play with them, use ", option("barriers").set_to(true)];
    let has_printed_ones = |board: ricochet::ClassicBoard| board.barriers().next().is_some();
    (board.terrain().mirrors().len() == 0 && board.classic_board().is_some_and(has_printed_ones))
        .then(|| Message::from(left_out).with_remedy(remedy()))
}

/// On a `record` whose `goals` or `gems` are not those of its board, or that leaves nothing to win.
pub(super) fn on_cell_lists(board: &Board, record: &str) -> Vec<Message> {
    let is_ignored = |name, cells: BTreeSet<Coord>| {
        let listed = find_field(record, &[name]).and_then(|it| serde_json::from_str(it.get()).ok());
        listed.is_some_and(|listed: BTreeSet<Coord>| listed != cells)
    };
    let is_bare = board.goals().len() == 0 && board.gems().next().is_none();
    let notes = [
        (
            is_ignored("goals", board.goals().collect()),
            "ignored \"goals\", since the record has a goal already; give all the goals in one way",
        ),
        (
            is_ignored("gems", board.gems().collect()),
            "ignored \"gems\"; write each gem as $ in the \"board\"",
        ),
        (
            is_bare && !board.rules().paint(),
            "this board has no goal and no gem left, so it is won already",
        ),
    ];
    let holding = notes.into_iter().filter(|&(holds, _)| holds);
    holding.map(|(_, note)| note.into()).collect()
}

/// On robots that come from their usual symbols, though `symbols` names others. The board does not
/// know how its cells were spelt, so a reading `with_symbols` that makes those ice has to tell.
pub(super) fn on_unlisted_robots(
    board: &Board,
    options: &Options,
    with_symbols: impl Fn(&str) -> Option<Board>,
) -> Option<Message> {
    if options.symbols.is_none() || board.robots().len() == 1 {
        return None;
    }
    let as_ice = ROBOT_SYMBOLS.chars().map(|symbol| format!("{symbol}=ice"));
    // A symbol that is listed already cannot be listed again.
    let is_unlisted = |entry: &String| {
        options
            .symbols_and(entry)
            .parse::<ricochet::Legend>()
            .is_ok()
    };
    let entries = Vec::from_iter(as_ice.filter(is_unlisted)).join(",");
    let listed = with_symbols(&options.symbols_and(&entries))?;
    let robot = (board.robots()).position(|cell| listed.robots().all(|other| other != cell))?;
    let symbol = board.robot_symbol(robot)?;
    let reason = format!("read `{symbol}` as a robot too, its usual meaning");
    let remedy = message![
        format!("if it is none, add {symbol}=ROLE to "),
        option("symbols")
    ];
    Some(Message::from(reason).with_remedy(remedy))
}
