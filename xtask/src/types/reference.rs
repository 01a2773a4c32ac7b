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
    text.extend(api.families.iter().map(|family| section(api, family)));
    ("crates/grid-records/OPERATIONS.md".into(), text)
}

fn section(api: &Api, family: &Family) -> String {
    let mut text = format!(
        "\n## `{}`\n\n| Operation | Does | Its result has |\n|---|---|---|\n",
        family.name
    );
    // Two operations may have options of one name that mean different things.
    let mut users = BTreeMap::<(&str, &str), Vec<&str>>::new();
    let mut givers = users.clone();
    for operation in &family.operations {
        let fields = api.result_fields(operation.signature.result);
        let names = fields.iter().map(|it| format!("`{}`", it.name)).join(", ");
        text += &format!("| `{}` | {} | {names} |\n", operation.name, operation.doc);
        for Field { name, doc, .. } in fields.into_iter().filter(|it| !it.doc.is_empty()) {
            givers.entry((name, doc)).or_default().push(operation.name);
        }
        for Field { name, doc, .. } in &operation.options {
            users.entry((name, doc)).or_default().push(operation.name);
        }
    }
    text + &table("Option", users) + &table("Field of a result", givers)
}

/// A row for each name and meaning, with the operations that have it.
fn table(heading: &str, rows: BTreeMap<(&str, &str), Vec<&str>>) -> String {
    let mut text = format!("\n| {heading} | Meaning | Of |\n|---|---|---|\n");
    for ((name, doc), operations) in rows {
        let operations = operations.iter().map(|it| format!("`{it}`")).join(", ");
        text += &format!("| `{name}` | {doc} | {operations} |\n");
    }
    text
}
