//! `OPERATIONS.md`: every operation and option, for a reader of any language.

use std::collections::BTreeMap;

use itertools::Itertools;

use super::NOTICE;
use super::api::{Api, Family};
use super::shape::Field;

const INTRODUCTION: &str = "
# Operations

Every front end has these operations. Their input is a [record](RECORDS.md), rows, or any text that the
commands read, and their result is what the command prints with `--format json`. Options are named here in snake case.
JavaScript has them in camel case, with `timeLimitMs` in milliseconds for `time_limit` in seconds, and `memoryLimitMib`.
";

pub(super) fn file(api: &Api) -> (String, String) {
    let mut text = format!("<!-- {NOTICE} -->\n{INTRODUCTION}");
    text.extend(api.families.iter().map(section));
    ("crates/grid-records/OPERATIONS.md".into(), text)
}

fn section(family: &Family) -> String {
    let mut text = format!(
        "\n## `{}`\n\n| Operation | Does |\n|---|---|\n",
        family.name
    );
    // Two operations may have options of one name that mean different things.
    let mut users = BTreeMap::<(&str, &str), Vec<&str>>::new();
    for operation in &family.operations {
        text += &format!("| `{}` | {} |\n", operation.name, operation.doc);
        for Field { name, doc, .. } in &operation.options {
            users.entry((name, doc)).or_default().push(operation.name);
        }
    }
    text += "\n| Option | Meaning | Of |\n|---|---|---|\n";
    for ((name, doc), users) in users {
        let users = users.iter().map(|it| format!("`{it}`")).join(", ");
        text += &format!("| `{name}` | {doc} | {users} |\n");
    }
    text
}
