//! `sacheon generate`.

use std::io::Write;

use sacheon::{Board, GenerateError, Generator, Mask, Size, Solver};

use super::args::Generate;
use super::reports::Solved;
use super::unwrap_pasted;
use crate::args::Format;
use crate::failure::{Failure, Status};
use crate::input::Text;
use crate::levels;
use crate::record::Overrides;
use crate::reply::{Both, Field};
use crate::report::{Report, check_drawable};

pub(super) fn run(args: &Generate) -> Result<Status, Failure> {
    let (format, limits) = (args.output.format, &args.limits);
    let generator = generator(args)?;
    levels::run(args.series, format, limits, |name, out| {
        let budget = &mut limits.budget();
        let gave_up = |gave_up| name.gave_up(limits.explain(gave_up));
        let level = match generator.level(name.seed, name.level, budget) {
            Ok(level) => level,
            Err(GenerateError::GaveUp(cause)) => return Err(gave_up(cause)),
            Err(impossible) => return Err(Failure::bad(impossible)),
        };
        let board = level.board();
        let solved = |solution| Solved::new(board.clone(), solution, Vec::new());
        let mut solve = || {
            Solver::new()
                .solve(board, budget)
                .decided()
                .map_err(gave_up)
        };
        let _ = match format {
            Format::Text => levels::write_text(out, board),
            Format::Answer => writeln!(out, "{}", solved(solve()?).answer()),
            Format::Json => {
                let promise = level.solution().map(|_| Field("solvable", true));
                name.write_record(out, Both(board, promise));
                Ok(())
            }
            Format::Svg => {
                let solution = match level.solution() {
                    Some(solution) => Some(solution.clone()),
                    None => solve()?,
                };
                write!(out, "{}", solved(solution).picture()?.to_svg())
            }
        };
        Ok(())
    })
}

fn generator(args: &Generate) -> Result<Generator, Failure> {
    let (rules, _) = args.rules.resolve()?;
    let (places, generator) = match mask(args)? {
        Some(mask) => (mask.places(), Generator::from_mask(mask)),
        None => {
            let size = Size::new(args.rows.unwrap_or(0), args.cols.unwrap_or(0));
            let size = size.map_err(Failure::bad)?;
            (size.area(), Generator::new(size))
        }
    };
    if args.output.format == Format::Svg {
        check_drawable(places, "tiles")?;
    }
    let kinds = 1..=places / args.copies.max(1) as usize;
    let is_dealt = |name: &&String| name.parse().is_ok_and(|kind| kinds.contains(&kind));
    if let Some(name) = rules.groups().flatten().find(|name| !is_dealt(name)) {
        return Err(Failure::bad(format!(
            "--group names the kind '{name}', but this deal's kinds are the numbers 1 to {}",
            kinds.end()
        )));
    }
    let generator = generator
        .with_rules(rules)
        .with_copies(args.copies)
        .with_any(args.any);
    Ok(args
        .difficulty
        .into_iter()
        .fold(generator, Generator::with_difficulty))
}

fn mask(args: &Generate) -> Result<Option<Mask>, Failure> {
    let Some(path) = &args.mask else {
        return Ok(None);
    };
    let text = Text::read(Some(path))?;
    let mask = match text.record::<Board>(&Overrides::default())? {
        Some((_, board)) => Mask::from(&board),
        None => unwrap_pasted(&text, Mask::from_pasted(&text.text))?,
    };
    let size = mask.size();
    for (flag, given, actual) in [
        ("rows", args.rows, size.rows()),
        ("cols", args.cols, size.cols()),
    ] {
        if let Some(given) = given.filter(|&given| given != actual) {
            return Err(Failure::bad(format!(
                "--{flag} {given} contradicts the mask, which has {size}"
            )));
        }
    }
    Ok(Some(mask))
}
