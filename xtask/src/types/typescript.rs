//! The npm package's types, and its table of operations.

use grid_records::Case;
use itertools::Itertools;

use super::NOTICE;
use super::api::{Api, Family, Operation};
use super::shape::{Body, Declaration, Field, Shape};

const DIRECTORY: &str = "crates/grid-web/package/src/declared";
/// The results whose fields were released in camel case. Records are in snake case.
const IN_CAMEL_CASE: [&str; 3] = ["GameState", "GivenTileBoard", "SlideBoard"];

pub(super) fn files(api: &Api) -> Vec<(String, String)> {
    let mut types =
        format!("// {NOTICE}\n\nimport type {{ Cell, Outcome }} from \"../results.js\";\n");
    types.extend(api.types.iter().map(declaration));
    let mut files = vec![(format!("{DIRECTORY}/types.ts"), types)];
    for family in &api.families {
        files.push((
            format!("{DIRECTORY}/{}.ts", family.name),
            operations(api, family),
        ));
    }
    files
}

fn declaration(Declaration { name, doc, body }: &Declaration) -> String {
    let text = match body {
        Body::Alias(_) if name == "Seed" => "type Seed = number | bigint;".into(),
        Body::Alias(it) => format!("type {name} = {};", shape(it, "")),
        Body::Object { bases, fields } => {
            let case = match IN_CAMEL_CASE.contains(&name.as_str()) {
                true => Case::Camel,
                false => Case::Snake,
            };
            let lines = fields
                .iter()
                .map(|it| field(it, case, "") + &exact_digits(it));
            let fields = format!("{{\n{}}}", lines.format(""));
            match &bases[..] {
                [] => format!("interface {name} {fields}"),
                [base] => format!("interface {name} extends {base} {fields}"),
                // An interface could not have an `id` from each.
                _ => format!("type {name} = {} & {fields};", bases.join(" & ")),
            }
        }
    };
    format!("\n{}export {text}\n", comment(doc, ""))
}

fn field(it: &Field, case: Case, module: &str) -> String {
    let mark = if it.is_optional { "?" } else { "" };
    let name = case.name(&it.name);
    let doc = it.doc.replace("The seconds", "The milliseconds");
    format!(
        "{}  {name}{mark}: {};\n",
        comment(&doc, "  "),
        shape(&it.shape, module)
    )
}

fn exact_digits(Field { name, shape, .. }: &Field) -> String {
    match shape {
        Shape::Long => {
            format!("  /** The digits of a `{name}` above 2^53. */\n  {name}_exact?: string;\n")
        }
        _ => String::new(),
    }
}

/// Named types are in `module`, which ends with a dot unless it is this one.
fn shape(it: &Shape, module: &str) -> String {
    let item = |it: &Shape| match it {
        Shape::Union(_) | Shape::Sequence(_) => format!("({})", shape(it, module)),
        _ => shape(it, module),
    };
    match it {
        Shape::Any => "unknown".into(),
        Shape::Bool => "boolean".into(),
        Shape::Whole | Shape::Long | Shape::Number => "number".into(),
        Shape::Text => "string".into(),
        Shape::Literal(value) => value.to_string(),
        Shape::Cell => "Cell".into(),
        Shape::List(it) => format!("{}[]", item(it)),
        Shape::Sequence(it) => format!("readonly {}[]", item(it)),
        Shape::Array(it, length) => format!("[{}]", vec![shape(it, module); *length].join(", ")),
        Shape::Union(shapes) => shapes.iter().map(|it| shape(it, module)).join(" | "),
        Shape::Outcome(names) => {
            let names = names
                .iter()
                .map(|name| name.as_deref().unwrap_or("unknown"));
            format!("Outcome<{}>", names.format(", "))
        }
        Shape::Named(name) => format!("{module}{name}"),
    }
}

fn comment(doc: &str, indent: &str) -> String {
    match doc {
        "" => String::new(),
        _ => format!("{indent}/** {doc} */\n"),
    }
}

fn operations(api: &Api, family: &Family) -> String {
    let Family {
        name,
        prefix,
        operations,
    } = family;
    let mut text = format!("// {NOTICE}\n\n");
    text += "import type { Abortable, Generate, Mode, Operation, Returned, Table } from \"../operation.js\";\n";
    text += "import type { Listeners } from \"../options.js\";\n";
    if operations
        .iter()
        .flat_map(|it| &it.options)
        .any(|it| it.shape == Shape::Cell)
    {
        text += "import type { Cell } from \"../results.js\";\n";
    }
    text += "import type * as Types from \"./types.js\";\n";
    for operation in operations.iter().filter(|it| it.argument().is_none()) {
        let options = operation.options.iter().filter(|it| it.name != "format");
        let options = options.map(|it| field(it, Case::Camel, "Types.")).join("");
        let name = options_name(prefix, operation);
        text += &format!("\nexport interface {name} extends Listeners {{\n{options}}}\n");
    }
    text += &format!("\n/** The operations of `{name}`. */\n");
    text += &format!("export interface {prefix}Operations<M extends Mode = \"plain\"> {{\n");
    for operation in operations {
        text += &comment(&operation.doc, "  ");
        text += &format!(
            "  {}{};\n",
            Case::Camel.name(operation.name),
            method(prefix, operation)
        );
    }
    text += &format!(
        "}}\n\nexport const {}_OPERATIONS: Table = {{\n",
        prefix.to_uppercase()
    );
    text.extend(operations.iter().map(|it| row(api, family, it)));
    text + "};\n"
}

fn options_name(prefix: &str, operation: &Operation) -> String {
    Case::Camel.name(&format!("{prefix}_{}_settings", operation.name))
}

fn method(prefix: &str, operation: &Operation) -> String {
    let result = shape(&operation.result, "Types.");
    let options = options_name(prefix, operation);
    let input = operation.input.as_ref().map(|it| shape(it, "Types."));
    match (operation.argument(), input, operation.has_format()) {
        (
            Some(Field {
                name, shape: it, ..
            }),
            ..,
        ) => {
            format!("({name}: {}): Returned<M, {result}>", shape(it, "Types."))
        }
        (_, None, _) => format!(": Generate<M, {options}, {result}>"),
        (_, Some(input), true) => format!(": Operation<M, {input}, {options}, {result}>"),
        (_, Some(input), false) => {
            format!("(input: {input}, options?: {options} & Abortable<M>): Returned<M, {result}>")
        }
    }
}

/// How the operation is called.
fn row(api: &Api, family: &Family, operation: &Operation) -> String {
    let Operation {
        name, signature, ..
    } = operation;
    let has_status = matches!(api.body(signature.result), Body::Alias(Shape::Outcome(_)));
    let facts = [
        Some(format!("name: \"{}.{name}\"", family.name)),
        operation.input.as_ref().map(|_| "hasInput: true".into()),
        signature
            .input_option
            .map(|it| format!("inputOption: \"{it}\"")),
        operation
            .argument()
            .map(|it| format!("argument: \"{}\"", it.name)),
        has_status.then(|| "hasStatus: true".into()),
        signature.is_list.then(|| "isList: true".into()),
        signature
            .result
            .ends_with("Board")
            .then(|| "isBoard: true".into()),
    ];
    format!(
        "  {}: {{ {} }},\n",
        Case::Camel.name(name),
        facts.iter().flatten().join(", ")
    )
}
