//! DriftingDroids' game dumps: `!DriftingDroids_game!CRC!DATA!`.
//!
//! `DATA` is Base64 of a length and a zlib stream, and `CRC` is the CRC-32 of that text, in hex.
//! Numbers are big-endian, and a cell is its place in reading order. The stream holds:
//!
//! | Bytes | What |
//! |---|---|
//! | 1 | The version, 0 |
//! | 4, 4 | The width and the height |
//! | 1, then 4 each | The robots |
//! | 4 | The quarters that the board was made of |
//! | 4 a cell | Whether each cell has a wall above it; then on its right, below it and on its left |
//! | 4, then 6 each | The printed goals: a cell, a robot or 255 for any, and a shape |
//! | 6 | The goal in play, whose cell is -1 if there is none |
//! | 1 | Whether the board is a custom one |

use std::ops::Range;

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_zlib_with_limit};
use ricochet::{Coord, Dir, Size};
use serde_json::{Value, json};

pub(super) const START: &str = "!DriftingDroids_game!";
/// DriftingDroids' largest board takes under a twentieth of this.
const MOST_INFLATED_BYTES: usize = 1 << 20;
const GOAL_BYTES: usize = 6;
const ANY_ROBOT: u8 = u8::MAX;
const NO_CELL: usize = u32::MAX as usize;

/// Where the dump that starts at `start` ends: after its last `!`, or else with the text.
pub(super) fn span(text: &str, start: usize) -> Range<usize> {
    let last = text[start..].match_indices('!').nth(3);
    start..last.map_or(text.len(), |(at, _)| start + at + 1)
}

/// The dump as a record, without rules. Mail breaks its lines, so white space is ignored.
pub(super) fn record(dump: &str) -> Result<Value, String> {
    let dump: String = dump.split_whitespace().collect();
    let parts = dump
        .strip_prefix(START)
        .and_then(|rest| rest.strip_suffix('!')?.split_once('!'));
    let (checksum, data) = parts.ok_or("is cut short; expected it to end with !")?;
    if u32::from_str_radix(checksum, 16) != Ok(crc32fast::hash(data.as_bytes())) {
        return Err("does not match its checksum; copy it again".into());
    }
    let packed = STANDARD.decode(data).or(Err("is not Base64"))?;
    let mut packed = Bytes(&packed);
    let length = packed.number()?;
    let inflated = decompress_to_vec_zlib_with_limit(packed.0, MOST_INFLATED_BYTES);
    match inflated.map_err(|error| error.status) {
        Ok(bytes) if bytes.len() == length => fields(Bytes(&bytes)),
        Err(TINFLStatus::HasMoreOutput) => Err(format!(
            "inflates to over the limit of {} MiB",
            MOST_INFLATED_BYTES >> 20
        )),
        _ => Err("has damaged compressed data".into()),
    }
}

fn fields(mut bytes: Bytes) -> Result<Value, String> {
    if let version @ 1.. = bytes.take(1)?[0] {
        return Err(format!("has version {version}; expected 0"));
    }
    let (cols, rows) = (bytes.number()?, bytes.number()?);
    let size = Size::new(rows, cols).map_err(|error| format!("has no valid size: {error}"))?;
    let cell = |index: usize| match index < size.area() {
        true => Ok(size.coord(index)),
        false => Err("has a robot or a goal off the board"),
    };
    let robots = (0..bytes.take(1)?[0]).map(|_| cell(bytes.number()?));
    let robots: Vec<Coord> = robots.collect::<Result<_, _>>()?;
    bytes.take(4)?;

    let sides = bytes.take(Dir::ALL.len() * size.area())?;
    let digit = |index: usize| {
        let bit =
            |side: Dir| u32::from(sides[side as usize * size.area() + index] != 0) << side as u8;
        char::from_digit(Dir::ALL.map(bit).iter().sum(), 16)
    };
    let row = |row: usize| (row * cols..(row + 1) * cols).filter_map(digit).collect();
    let walls: Vec<String> = (0..rows).map(row).collect();

    let printed_goals = bytes.number()?;
    bytes.take(printed_goals.saturating_mul(GOAL_BYTES))?;
    let goal = match bytes.number()? {
        NO_CELL => return Err("has no goal in play; choose one in DriftingDroids".into()),
        index => cell(index)?,
    };
    let target = match bytes.take(1)?[0] {
        ANY_ROBOT => json!("any"),
        robot => json!(robot),
    };
    Ok(json!({"walls": walls, "robots": robots, "goal": goal, "target": target}))
}

struct Bytes<'a>(&'a [u8]);

impl<'a> Bytes<'a> {
    fn take(&mut self, count: usize) -> Result<&'a [u8], &'static str> {
        self.0
            .split_off(..count)
            .ok_or("ends before its board does")
    }

    fn number(&mut self) -> Result<usize, &'static str> {
        let bytes = self.take(size_of::<u32>())?.iter();
        Ok(bytes.fold(0, |number, &byte| number << 8 | usize::from(byte)))
    }
}

#[cfg(test)]
mod tests {
    use miniz_oxide::deflate::compress_to_vec_zlib;

    use super::*;

    fn read(bytes: &[u8]) -> Result<Value, String> {
        let length = (bytes.len() as u32).to_be_bytes();
        let data = STANDARD.encode([&length[..], &compress_to_vec_zlib(bytes, 6)].concat());
        record(&format!(
            "{START}{:08X}!{data}!",
            crc32fast::hash(data.as_bytes())
        ))
    }

    #[test]
    fn a_board_is_read_only_if_it_is_whole() {
        let (size, robot, quarters) = ([0, 0, 0, 0, 3, 0, 0, 0, 1], [1, 0, 0, 0, 2], [0; 4]);
        let walls = [1, 1, 1, 1, 0, 1, 1, 1, 1, 1, 1, 0];
        let goals = [0, 0, 0, 0, 0, 0, 0, 1, ANY_ROBOT];
        let bytes = [&size[..], &robot, &quarters, &walls, &goals].concat();
        let expected =
            json!({"walls": ["fd7"], "robots": [[0, 2]], "goal": [0, 1], "target": "any"});
        assert_eq!(read(&bytes), Ok(expected));
        assert!((0..bytes.len()).all(|length| read(&bytes[..length]).is_err()));
    }

    #[test]
    fn the_inflated_size_is_capped() {
        let error = read(&vec![0; MOST_INFLATED_BYTES + 1]).unwrap_err();
        assert_eq!(error, "inflates to over the limit of 1 MiB");
    }
}
