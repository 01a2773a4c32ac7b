//! The Python package's types, and a function and its stub for each operation.

use itertools::Itertools;
use serde_json::Value;

use super::NOTICE;
use super::api::{Api, Family, Operation};
use super::shape::{Body, Declaration, Field, STATUSES, Shape};

const DIRECTORY: &str = "crates/grid-py/python/grid_puzzles";
const LEVELS: &str =
    "Makes `count` levels of one series as they are asked for, from `level` on, or without end.";

pub(super) fn files(api: &Api) -> Vec<(String, String)> {
    let mut files = vec![(format!("{DIRECTORY}/types.py"), types(api))];
    for family in &api.families {
        files.push((
            format!("{DIRECTORY}/{}.py", family.name),
            functions(api, family),
        ));
        files.push((format!("{DIRECTORY}/{}.pyi", family.name), stubs(family)));
    }
    files
}

fn header() -> String {
    format!("# {NOTICE}\n# ruff: noqa: E501\n# fmt: off\n")
}

fn types(api: &Api) -> String {
    let mut text = header()
        + "\"\"\"The types of records, results and options. Each is a plain dict, list or string.\"\"\"\n\n";
    text += "from collections.abc import Mapping, Sequence\n";
    text += "from typing import Any, Literal, NotRequired, TypeAlias, TypedDict\n";
    text += "\nCell: TypeAlias = Sequence[int]\n\"\"\"`[row, col]`, counted from 0 at the top left.\"\"\"\n";
    text.extend(api.types.iter().map(|it| declaration(api, it)));
    // The games take these.
    for family in &api.families {
        text += &options_of(family, "read", &format!("{}ReadOptions", family.prefix));
    }
    text + &options_of(&api.families[0], "check", "Limits")
}

fn options_of(family: &Family, operation: &str, name: &str) -> String {
    let operation = family.operations.iter().filter(|it| it.name == operation);
    let options = operation.flat_map(|it| &it.options);
    typed_dict(name, "", options.map(|it| (it, given(&it.shape, ""))))
}

fn declaration(api: &Api, Declaration { name, doc, body }: &Declaration) -> String {
    let object = |name: &str, fields: Vec<&Field>| {
        typed_dict(
            name,
            doc,
            fields.into_iter().map(|it| (it, shape(&it.shape, ""))),
        )
    };
    let alias = |value: String| {
        format!(
            "\n{name}: TypeAlias = {}\n{}",
            quoted(&value),
            docstring(doc, "")
        )
    };
    match body {
        Body::Object { .. } => object(name, api.fields(&[name])),
        Body::Alias(Shape::Outcome(cases)) => {
            let names = ["Solved", "Unsolvable", "Unknown"].map(|case| format!("{name}{case}"));
            let mut text = String::new();
            for ((status, case), name) in STATUSES.into_iter().zip(cases).zip(&names) {
                let own = [
                    field("id", Shape::Any, true),
                    field("status", Shape::Literal(status.into()), false),
                ];
                let bases = case
                    .as_deref()
                    .into_iter()
                    .chain((status == "unknown").then_some("GaveUp"));
                let fields = own.iter().chain(api.fields(&bases.collect_vec()));
                text += &object(name, fields.unique_by(|it| &it.name).collect());
            }
            text + &alias(names.join(" | "))
        }
        Body::Alias(it) => alias(shape(it, "")),
    }
}

fn field(name: &str, shape: Shape, is_optional: bool) -> Field {
    Field {
        name: name.into(),
        doc: String::new(),
        shape,
        is_optional,
    }
}

/// Types are quoted, since they may be declared further down.
fn typed_dict<'a>(
    name: &str,
    doc: &str,
    fields: impl Iterator<Item = (&'a Field, String)>,
) -> String {
    let fields = fields.map(|(field, shape)| match field.is_optional {
        true => (field, format!("NotRequired[{}]", quoted(&shape))),
        false => (field, quoted(&shape)),
    });
    let fields = fields.collect_vec();
    // A class cannot have a field with a keyword's name.
    if fields.iter().any(|(field, _)| field.name == "from") {
        let fields = fields
            .iter()
            .map(|(field, shape)| format!("\"{}\": {shape}", field.name));
        let fields = fields.format(", ");
        return format!(
            "\n{name} = TypedDict(\"{name}\", {{{fields}}})\n{}",
            docstring(doc, "")
        );
    }
    let mut text = format!("\nclass {name}(TypedDict):\n{}", docstring(doc, "    "));
    for (field, shape) in fields {
        text += &format!(
            "    {}: {shape}\n{}",
            field.name,
            docstring(&field.doc, "    ")
        );
    }
    text
}

fn quoted(text: &str) -> String {
    Value::from(text.replace('"', "'")).to_string()
}

fn docstring(doc: &str, indent: &str) -> String {
    match doc {
        "" => String::new(),
        _ => format!("{indent}\"\"\"{}\"\"\"\n", doc.replace("null", "None")),
    }
}

/// Named types are in `module`, which ends with a dot unless it is this one.
fn shape(it: &Shape, module: &str) -> String {
    match it {
        Shape::Any => "Any".into(),
        Shape::Bool => "bool".into(),
        Shape::Whole | Shape::Long => "int".into(),
        Shape::Number => "float".into(),
        Shape::Text => "str".into(),
        Shape::Literal(Value::Null) => "None".into(),
        Shape::Literal(Value::Bool(true)) => "Literal[True]".into(),
        Shape::Literal(value) => format!("Literal[{value}]"),
        Shape::Cell => format!("{module}Cell"),
        Shape::List(it) => format!("list[{}]", shape(it, module)),
        Shape::Sequence(it) | Shape::Array(it, _) => format!("Sequence[{}]", shape(it, module)),
        Shape::Union(shapes) => {
            let (words, others): (Vec<_>, Vec<_>) = shapes.iter().partition_map(|it| match it {
                Shape::Literal(word @ Value::String(_)) => itertools::Either::Left(word),
                _ => itertools::Either::Right(shape(it, module)),
            });
            let words =
                (!words.is_empty()).then(|| format!("Literal[{}]", words.iter().format(", ")));
            words.into_iter().chain(others).join(" | ")
        }
        Shape::Outcome(_) => unreachable!("an outcome is only ever a declaration of its own"),
        Shape::Named(name) => format!("{module}{name}"),
    }
}

/// The type of an option. A dict that was built elsewhere is no `TypedDict`, so any mapping will do.
fn given(it: &Shape, module: &str) -> String {
    match it {
        Shape::Named(name) if name.ends_with("Input") => "Board".into(),
        Shape::Named(name) if name.ends_with("Rules") => {
            format!("{module}{name} | Mapping[str, Any]")
        }
        Shape::Sequence(item) if matches!(**item, Shape::Named(_)) => {
            "Sequence[Mapping[str, Any]]".into()
        }
        _ => shape(it, module),
    }
}

/// The parameter that needs no name, with its type.
fn first_parameter(operation: &Operation) -> Option<(&str, String)> {
    match (&operation.input, operation.argument()) {
        (Some(Shape::Text), _) => Some(("text", "str".into())),
        (Some(_), _) => Some(("board", "Board".into())),
        (None, Some(it)) => Some((&it.name, given(&it.shape, "types."))),
        (None, None) => None,
    }
}

fn functions(api: &Api, family: &Family) -> String {
    let mut text = header() + &format!("\"\"\"The operations of `{}`.\"\"\"\n\n", family.name);
    text += "from collections.abc import Iterator\nfrom typing import Any\n\n";
    text += "from . import _call\nfrom ._values import Board\n";
    for operation in &family.operations {
        let Operation {
            name, signature, ..
        } = operation;
        let full_name = format!("\"{}.{name}\"", family.name);
        let input = signature
            .input_option
            .map_or("None".into(), |it| format!("options.pop(\"{it}\", None)"));
        let (parameters, arguments) = match (first_parameter(operation), operation.argument()) {
            (Some((first, _)), Some(_)) => (
                format!("{first}: Any"),
                format!("None, {{\"{first}\": {first}}}"),
            ),
            (Some((first, shape)), None) => (
                format!("{first}: {shape}, **options: Any"),
                format!("{first}, options"),
            ),
            (None, _) => ("**options: Any".into(), format!("{input}, options")),
        };
        text += &format!(
            "\n\ndef {name}({parameters}) -> Any:\n{}",
            help(api, &operation.doc, operation)
        );
        text += &format!("    return _call.call({full_name}, {arguments})\n");
        if *name == "generate" {
            text += &format!(
                "\n\ndef levels(count: int | None = None, **options: Any) -> Iterator[Any]:\n{}",
                help(api, LEVELS, operation)
            );
            text += &format!("    return _call.levels({full_name}, count, {arguments})\n");
        }
    }
    text
}

fn help(api: &Api, doc: &str, operation: &Operation) -> String {
    let line = |it: &Field| match &*it.doc {
        "" => format!("        {}\n", it.name),
        doc => format!("        {}: {}\n", it.name, doc.replace("null", "None")),
    };
    let options = String::from_iter(operation.options.iter().map(line));
    let fields = String::from_iter(
        api.result_fields(operation.signature.result)
            .into_iter()
            .map(line),
    );
    format!(
        "    \"\"\"{doc}\n\n    Options:\n{options}\n    Fields of a result:\n{fields}    \"\"\"\n"
    )
}

fn stubs(family: &Family) -> String {
    let mut text = header() + "\nfrom collections.abc import Iterator, Mapping, Sequence\n";
    text += "from typing import Any, Literal, NotRequired, TypedDict, Unpack, overload\n\n";
    text += "from . import types\nfrom ._values import Board, Picture\n";
    for operation in &family.operations {
        let result = shape(&operation.result, "types.");
        let first = first_parameter(operation).map(|(name, shape)| format!("{name}: {shape}"));
        if operation.argument().is_some() {
            text += &format!(
                "\ndef {}({}) -> {result}: ...\n",
                operation.name,
                first.unwrap_or_default()
            );
            continue;
        }
        let class = grid_records::Case::Camel.name(&format!("_{}_options", operation.name));
        let class = format!("_{class}");
        text += &format!("\nclass {class}(TypedDict):\n");
        for it in operation.options.iter().filter(|it| it.name != "format") {
            text += &match (given(&it.shape, "types."), it.is_optional) {
                (shape, true) if operation.signature.not_null.contains(&&*it.name) => {
                    format!("    {}: NotRequired[{shape}]\n", it.name)
                }
                (shape, true) => format!("    {}: NotRequired[{shape} | None]\n", it.name),
                (shape, false) => format!("    {}: {shape}\n", it.name),
            };
        }
        let stub = |name, first: Option<&str>, wrap: &dyn Fn(&str) -> String| {
            let mut forms = vec![(None, &*result)];
            if operation.has_format() {
                forms = vec![
                    (Some("*, format: None = None"), &*result),
                    (Some("*, format: Literal[\"svg\"]"), "Picture"),
                    (Some("*, format: types.Format"), "str"),
                ];
            }
            let overload = if forms.len() > 1 { "@overload\n" } else { "" };
            let options = format!("**options: Unpack[{class}]");
            let mut lines = forms.into_iter().map(|(format, result)| {
                let parameters = [first, format, Some(&options)]
                    .into_iter()
                    .flatten()
                    .join(", ");
                format!(
                    "{overload}def {name}({parameters}) -> {}: ...\n",
                    wrap(result)
                )
            });
            format!("\n{}", lines.join(""))
        };
        text += &stub(operation.name, first.as_deref(), &str::to_owned);
        if operation.name == "generate" {
            text += &stub("levels", Some("count: int | None = None"), &|it| {
                format!("Iterator[{it}]")
            });
        }
    }
    text
}
