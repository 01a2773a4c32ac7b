use std::fs;
use std::time::Duration;

use grid_core::Progress;
use grid_records::{Answer, Caller, Context, Message, WordedError};
use serde_json::{Map, Value, json};
use xtask::workspace;

use super::api::Api;
use super::shape::{Body, Field, STATUSES, Shape};

#[test]
fn the_written_files_are_up_to_date() {
    for (name, text) in super::files(&Api::read().unwrap()) {
        let written = fs::read_to_string(workspace::root().join(&name)).unwrap_or_default();
        assert!(
            written == text,
            "{name} is out of date; run `cargo xtask types`"
        );
    }
}

struct Quiet;

impl Caller for Quiet {
    fn tick(&self, _: Progress) -> Option<Duration> {
        Some(Duration::ZERO)
    }

    fn note(&self, _: &Message) {}
}

fn call(context: &mut Context, name: &str, input: &str, options: &Value) -> Result<Value, Value> {
    match context.call(name, input, &options.to_string(), &Quiet) {
        Ok(Answer::Json(text) | Answer::Text(text)) => Ok(serde_json::from_str(&text).unwrap()),
        Err(error) => Err(json!(WordedError::new(&error, input, &Quiet))),
    }
}

fn holds(api: &Api, shape: &Shape, value: &Value) -> bool {
    let all = |item| (value.as_array()).is_some_and(|it| it.iter().all(|it| holds(api, item, it)));
    let has = |names: &[&str], object| has_exactly(api, &api.fields(names), object);
    match shape {
        Shape::Any => true,
        Shape::Bool => value.is_boolean(),
        Shape::Whole | Shape::Long => value.is_i64() || value.is_u64(),
        Shape::Number => value.is_number(),
        Shape::Text => value.is_string(),
        Shape::Literal(only) => value == only,
        Shape::Cell => holds(api, &Shape::Array(Shape::Whole.into(), 2), value),
        Shape::List(item) | Shape::Sequence(item) => all(item),
        Shape::Array(item, length) => all(item) && value.as_array().unwrap().len() == *length,
        Shape::Union(shapes) => shapes.iter().any(|it| holds(api, it, value)),
        Shape::Outcome(names) => STATUSES.iter().zip(names).any(|(&status, name)| {
            let mut object = value.as_object().cloned().unwrap_or_default();
            let mut names = Vec::from_iter(name.as_deref());
            object.remove("id");
            match status {
                "unknown" => names.push("GaveUp"),
                _ => drop(object.remove("status")),
            }
            value["status"] == status && has_exactly(api, &api.fields(&names), &object)
        }),
        Shape::Named(name) => match api.body(name) {
            Body::Alias(shape) => holds(api, shape, value),
            Body::Object { .. } => value.as_object().is_some_and(|it| has(&[name], it)),
        },
    }
}

fn has_exactly(api: &Api, fields: &[&Field], object: &Map<String, Value>) -> bool {
    let is_right = |field: &&Field| match object.get(&field.name) {
        Some(value) => holds(api, &field.shape, value),
        None => field.is_optional,
    };
    fields.iter().all(is_right)
        && object
            .keys()
            .all(|key| fields.iter().any(|it| it.name == *key))
}

/// The first few records of each of the puzzle's fixture files, and some texts.
fn inputs(directory: &str) -> Vec<String> {
    let mut inputs = ["", "R.?", "A", "optimal: 9\n\nR.G", "xx.\n#xx"]
        .map(String::from)
        .to_vec();
    for entry in fs::read_dir(workspace::root().join("fixtures").join(directory)).unwrap() {
        let text = fs::read_to_string(entry.unwrap().path()).unwrap_or_default();
        inputs.extend(
            text.lines()
                .take(1)
                .filter(|it| it.len() < 600)
                .map(String::from),
        );
    }
    inputs
}

#[test]
fn every_operation_gives_what_its_type_says() {
    let api = Api::read().unwrap();
    let context = &mut Context::new();
    let of_slides = json!({"moves": 3, "classic": true, "with_solution": true, "count": 2,
        "count_solutions": true, "quarters": [12, 5, 14, 7], "memory_limit": 2, "seed": 1});
    let of_tiles = json!({"rows": 2, "cols": 3, "copies": 2, "with_solution": true, "first": true,
        "time_limit": 0, "seed": 1});
    let mut patient = of_tiles.clone();
    patient["time_limit"].take();
    let small_tiles = ["ABAB/BABA", "AB/BA", "ABBA", "CCAB/**BA", ""].map(String::from);
    let cases = [
        (0, inputs("robots"), of_slides),
        (1, inputs("tiles"), of_tiles),
        (1, small_tiles.to_vec(), patient),
    ];
    for (family, inputs, options) in cases {
        let family = &api.families[family];
        for operation in &family.operations {
            let name = format!("{}.{}", family.name, operation.name);
            let mut options = options.clone();
            if name == "ricochet.replay" {
                options.as_object_mut().unwrap().remove("moves");
                options["route"] = "0u 0r 0d".into();
            }
            let mut answered = 0;
            for input in &inputs {
                let result = call(context, &name, input, &options);
                answered += usize::from(result.is_ok());
                let (shape, value) = match result {
                    Ok(value) => (operation.result.clone(), value),
                    Err(error) => (Shape::Named("ErrorFields".into()), error),
                };
                assert!(
                    holds(&api, &shape, &value),
                    "{name} on {input} gave {value}"
                );
            }
            assert!(
                answered > 0 || options["time_limit"] == 0,
                "{name} never answered"
            );
        }
    }
}

#[test]
fn the_games_give_what_their_types_say() {
    let api = Api::read().unwrap();
    let context = &mut Context::new();
    let tiles = "gravity: down\n\nAB\nCC\nAB";
    for (game, input, types) in [
        (
            "slide_game",
            "R../..G",
            ["SlideHint", "PlayedSlide", "SlideBoard", "SavedSlideGame"],
        ),
        (
            "tile_game",
            tiles,
            ["Advice", "PlayedTiles", "TileBoard", "SavedTileGame"],
        ),
    ] {
        let number = call(context, &format!("{game}.new"), input, &json!({})).unwrap();
        let mut options = json!({ "game": number });
        for (name, shape) in ["hint", "play", "board", "save"].into_iter().zip(types) {
            let value = call(context, &format!("{game}.{name}"), "", &options).unwrap();
            assert!(
                holds(&api, &Shape::Named(shape.into()), &value),
                "{name} gave {value}"
            );
            options = json!({ "game": number });
            if name == "hint" {
                options["move"] = value["move"].clone();
            }
        }
    }
}

#[test]
fn a_type_refuses_a_field_that_is_missing_extra_or_of_another_type() {
    let api = Api::read().unwrap();
    let is_hint = |value| holds(&api, &Shape::Named("SlideHint".into()), &value);
    assert!(is_hint(
        json!({"status": "solved", "move": null, "moves_left": 0})
    ));
    assert!(!is_hint(json!({"status": "solved", "move": null})));
    assert!(!is_hint(
        json!({"status": "solved", "move": null, "moves_left": "0"})
    ));
    assert!(!is_hint(json!({"status": "unsolvable", "moves_left": 0})));
}
