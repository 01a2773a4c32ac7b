//! Writes results as JSON, one a line.

use std::io::Write;

use grid_core::Outcome;
use serde::{Serialize, Serializer};

use crate::args::Limits;
use crate::failure::Status;
use crate::record::Id;
use crate::snippet::is_control;

/// An object with one field.
pub(crate) struct Field<T>(pub(crate) &'static str, pub(crate) T);

impl<T: Serialize> Serialize for Field<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map([(self.0, &self.1)])
    }
}

/// An object with the fields of two others. `None` and `()` have no fields.
pub(crate) struct Both<A, B>(pub(crate) A, pub(crate) B);

impl<A: Serialize, B: Serialize> Serialize for Both<A, B> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        #[derive(Serialize)]
        struct Flattened<A, B> {
            #[serde(flatten)]
            first: A,
            #[serde(flatten)]
            second: B,
        }
        let Self(first, second) = self;
        Flattened { first, second }.serialize(serializer)
    }
}

#[derive(Serialize)]
struct Reply<'a, T> {
    #[serde(skip_serializing_if = "Option::is_none")]
    id: Option<&'a Id>,
    #[serde(skip_serializing_if = "Option::is_none")]
    line: Option<u64>,
    status: &'static str,
    #[serde(flatten)]
    body: T,
}

#[derive(Serialize)]
struct Unknown {
    message: String,
    limit: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    lower_bound: Option<usize>,
}

pub(crate) fn write_outcome(
    out: &mut Vec<u8>,
    id: Option<&Id>,
    outcome: &Outcome<impl Serialize>,
    limits: &Limits,
) -> Status {
    match outcome {
        Outcome::Solved(body) => write_answer(out, id, true, body),
        Outcome::Unsolvable => write_answer(out, id, false, ()),
        Outcome::GaveUp(gave_up) => {
            let spent = limits.explain(*gave_up);
            let body = Unknown {
                message: spent.to_string(),
                limit: spent.limit_name(),
                lower_bound: spent.lower_bound(),
            };
            write_reply(out, id, None, "unknown", body);
            Status::GaveUp
        }
    }
}

pub(crate) fn write_answer(
    out: &mut Vec<u8>,
    id: Option<&Id>,
    is_solved: bool,
    body: impl Serialize,
) -> Status {
    let status = if is_solved { "solved" } else { "unsolvable" };
    write_reply(out, id, None, status, body);
    Status::Answered
}

pub(crate) fn write_error(out: &mut Vec<u8>, id: Option<&Id>, line: u64, message: &str) -> Status {
    write_reply(out, id, Some(line), "error", Field("message", message));
    Status::Bad
}

fn write_reply(
    out: &mut Vec<u8>,
    id: Option<&Id>,
    line: Option<u64>,
    status: &'static str,
    body: impl Serialize,
) {
    let reply = Reply {
        id,
        line,
        status,
        body,
    };
    write_json(out, &reply);
}

/// Appends `value` and a line break.
pub(crate) fn write_json(out: &mut Vec<u8>, value: &impl Serialize) {
    let start = out.len();
    serde_json::to_writer(&mut *out, value).expect("results are objects with text keys");
    // JSON lets some control characters stand in a string. Escaped, they mean the same.
    if out[start..].iter().fold(0, |most, &byte| byte.max(most)) >= 0x7f {
        for c in String::from_utf8_lossy(&out.split_off(start)).chars() {
            let _ = match is_control(c) {
                true => write!(out, "\\u{:04x}", u32::from(c)),
                false => write!(out, "{c}"),
            };
        }
    }
    out.push(b'\n');
}
