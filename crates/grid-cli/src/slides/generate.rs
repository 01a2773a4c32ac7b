//! `ricochet generate`.

use std::io::Write;

use ricochet::{GenerateError, Generator, Size};

use super::args::Generate;
use super::reports::Solved;
use crate::args::Format;
use crate::failure::{Failure, Status};
use crate::levels;
use crate::reply::{Both, Field};
use crate::report::Report;

const CLASSIC_SIDE: usize = 16;
const CLASSIC_ROBOTS: usize = 4;

pub(super) fn run(args: &Generate) -> Result<Status, Failure> {
    let (format, limits) = (args.output.format, &args.limits);
    let generator = generator(args)?;
    levels::run(args.series, format, limits, |name, out| {
        let level = match generator.level(name.seed, name.level, &mut limits.budget()) {
            Ok(level) => level,
            Err(GenerateError::GaveUp(cause)) => return Err(name.gave_up(limits.explain(cause))),
            Err(impossible) => return Err(Failure::bad(impossible)),
        };
        let (board, optimal) = (level.board(), level.solution().moves().len());
        let _ = match format {
            Format::Text => levels::write_text(out, board),
            Format::Answer => writeln!(out, "{optimal}"),
            Format::Json => {
                // Not `game_id`, since a record gives its board in one way only.
                let game_id = args.classic.then(|| Field("classic_id", board.game_id()));
                name.write_record(out, Both(board, Both(Field("optimal", optimal), game_id)));
                Ok(())
            }
            Format::Svg => {
                let (board, found) = (board.clone(), Some(level.solution().clone().into()));
                write!(out, "{}", Solved { board, found }.picture()?.to_svg())
            }
        };
        Ok(())
    })
}

fn generator(args: &Generate) -> Result<Generator, Failure> {
    let (generator, usual_robots) = if args.classic {
        if [args.rows, args.cols]
            .into_iter()
            .flatten()
            .any(|side| side != CLASSIC_SIDE)
        {
            return Err(Failure::bad(format!(
                "the size contradicts --classic, whose board is {CLASSIC_SIDE} by {CLASSIC_SIDE}"
            )));
        }
        (Generator::classic(args.moves), CLASSIC_ROBOTS)
    } else {
        let size = Size::new(args.rows.unwrap_or(0), args.cols.unwrap_or(0));
        (Generator::new(size.map_err(Failure::bad)?, args.moves), 1)
    };
    let mut rules = args.rules.rules();
    if let Some(target) = args.rules.target {
        let symbols = match args.robots.unwrap_or(usual_robots) {
            1 => "R",
            robots => &"12345678"[..robots],
        };
        rules = rules.with_target(target.among(symbols).map_err(Failure::bad)?);
    }
    let generator = args
        .robots
        .into_iter()
        .fold(generator, Generator::with_robots);
    Ok(generator
        .with_rules(rules)
        .with_unique(args.unique)
        .with_no_traps(args.no_traps))
}
