//! Gathers the operations, and every type that they lead to.

use anyhow::{Context, Result};
use grid_records::{Declared, Signature};
use sacheon::Gravity;

use super::shape::{Body, Declaration, Field, Shape};
use super::source::Source;

type Renames = &'static [(&'static str, &'static str)];

/// The files that declare results, with the names that other languages have for some of their types.
const RESULTS: &[(&str, Renames)] = &[
    ("crates/grid-records/src/replay.rs", &[]),
    ("xtask/src/types/records/mod.rs", &[]),
    ("xtask/src/types/records/slides.rs", &[]),
    ("xtask/src/types/records/tiles.rs", &[]),
    (
        "crates/grid-records/src/check.rs",
        &[("WordedError", "ErrorFields")],
    ),
    ("crates/grid-records/src/slides/edits.rs", &[]),
    ("crates/grid-input/src/level/repeats.rs", &[]),
    (
        "crates/grid-records/src/games.rs",
        &[("State", "GameState")],
    ),
    (
        "crates/grid-records/src/slides/view.rs",
        &[
            ("Board", "WrittenSlideRecord"),
            ("MirrorFields", "Mirror"),
            ("State", "GameState"),
            ("TargetField", "Target"),
        ],
    ),
    (
        "crates/grid-records/src/tiles/view.rs",
        &[
            ("Board", "WrittenTileRecord"),
            ("Move", "TileMove"),
            ("State", "GameState"),
        ],
    ),
    (
        "crates/grid-records/src/worded.rs",
        &[
            ("Cause", "ErrorKind"),
            ("WordedError", "ErrorFields"),
            ("WordedMessage", "Message"),
        ],
    ),
    (
        "crates/ricochet-board/src/record/rules.rs",
        &[("PortalObject", "Portal"), ("RuleFields", "SlideRules")],
    ),
    (
        "crates/sacheon-board/src/record/read_rules.rs",
        &[("RuleFields", "TileRules"), ("Member", "TileSymbol")],
    ),
];

/// The types that no operation's signature names, since they are of the games or of every result.
const OTHER_TYPES: &[&str] = &[
    "Advice",
    "ErrorFields",
    "Format",
    "GaveUp",
    "PlayedSlide",
    "TileStep",
    "SavedSlideGame",
    "SavedTileGame",
];

pub(super) struct Api {
    pub(super) families: Vec<Family>,
    /// By name.
    pub(super) types: Vec<Declaration>,
}

/// The operations of one puzzle.
pub(super) struct Family {
    /// `ricochet` or `sacheon`.
    pub(super) name: &'static str,
    /// `Slide` or `Tile`, as its types' names start.
    pub(super) prefix: &'static str,
    pub(super) operations: Vec<Operation>,
}

pub(super) struct Operation {
    pub(super) name: &'static str,
    pub(super) doc: String,
    pub(super) signature: Signature,
    /// The input, unless it is among the options.
    pub(super) input: Option<Shape>,
    /// With `format`, if it has that.
    pub(super) options: Vec<Field>,
    pub(super) result: Shape,
}

impl Api {
    pub(super) fn read() -> Result<Self> {
        let [slides, tiles] = grid_records::declared();
        let families = vec![
            Family::read("ricochet", "Slide", "slides", slides)?,
            Family::read("sacheon", "Tile", "tiles", tiles)?,
        ];
        let mut wanted = Vec::from_iter(OTHER_TYPES.iter().map(|&name| name.to_owned()));
        for operation in families.iter().flat_map(|it| &it.operations) {
            let options = operation.options.iter().map(|it| &it.shape);
            let shapes = options.chain(&operation.input).chain([&operation.result]);
            wanted.extend(shapes.flat_map(Shape::names));
        }
        let sources = RESULTS
            .iter()
            .map(|(path, renames)| Source::read(path, renames));
        let sources = sources.collect::<Result<Vec<_>>>()?;
        let mut types = vec![gravity()];
        while let Some(name) = wanted.pop() {
            if types.iter().all(|it| it.name != name) {
                let declaration = find(&sources, &name)?;
                wanted.extend(declaration.body.names());
                types.push(declaration);
            }
        }
        types.sort_by(|a, b| a.name.cmp(&b.name));
        Ok(Self { families, types })
    }

    pub(super) fn body(&self, name: &str) -> &Body {
        let declaration = self.types.iter().find(|it| it.name == name);
        &declaration
            .expect("every type that is named has been read")
            .body
    }

    /// The fields that a result of that type has when all goes well, apart from `id` and `status`.
    pub(super) fn result_fields(&self, name: &str) -> Vec<&Field> {
        let mut fields = match self.body(name) {
            Body::Alias(shape) => self.fields(&[&shape.names()[0]]),
            Body::Object { .. } => self.fields(&[name]),
        };
        fields.retain(|it| !["id", "status"].contains(&&*it.name));
        fields
    }

    /// Those of the objects with these `names` and of their bases. A later one replaces an earlier one.
    pub(super) fn fields<'a>(&'a self, names: &[&str]) -> Vec<&'a Field> {
        let mut all = Vec::<&Field>::new();
        for name in names {
            if let Body::Object { bases, fields } = self.body(name) {
                let bases = Vec::from_iter(bases.iter().map(String::as_str));
                for field in self.fields(&bases).into_iter().chain(fields) {
                    all.retain(|earlier| earlier.name != field.name);
                    all.push(field);
                }
            }
        }
        all
    }
}

impl Family {
    fn read(
        name: &'static str,
        prefix: &'static str,
        module: &str,
        declared: Vec<Declared>,
    ) -> Result<Self> {
        let own = ["operation", "generate", "hardest", "replay", "edits"]
            .map(|it| format!("{module}/{it}"));
        let own = own.map(|it| {
            Source::read(
                &format!("crates/grid-records/src/{it}.rs"),
                &[("GivenMove", "SlideMove")],
            )
        });
        let mut sources = Vec::from_iter(own.into_iter().flatten());
        for shared in ["operation", "pack", "check"] {
            sources.push(Source::read(
                &format!("crates/grid-records/src/{shared}.rs"),
                &[],
            )?);
        }
        sources.push(Source::read("crates/grid-input/src/options.rs", &[])?);
        let operations = declared
            .into_iter()
            .map(|it| Operation::read(it, prefix, &sources));
        Ok(Self {
            name,
            prefix,
            operations: operations.collect::<Result<_>>()?,
        })
    }
}

impl Operation {
    fn read(declared: Declared, prefix: &str, sources: &[Source]) -> Result<Self> {
        let Declared {
            name, signature, ..
        } = declared;
        let shape = |name: &str| sources[0].shape(&syn::parse_str(name)?, true);
        let (doc, structs) = sources[0].operation(name).context(name)?;
        let mut fields = Vec::new();
        for name in structs.iter().map(String::as_str).chain(["Options"]) {
            if let Body::Object { fields: more, .. } = find(sources, name)?.body {
                fields.extend(more);
            }
        }
        let mut options = Vec::new();
        for option in declared.options.into_iter().chain(signature.input_option) {
            let mut field = fields
                .iter()
                .find(|it| it.name == option)
                .context(option)?
                .clone();
            field.is_optional = !signature.required.contains(&option);
            // These have readers of their own, so their Rust types do not say what is written.
            field.shape = match option {
                "rules" | "default_rules" => shape(&format!("Given{prefix}Rules"))?,
                "target" => shape("GivenTarget")?,
                "seed" => shape("Seed")?,
                "room" => shape("SlideInput")?,
                "mask" => shape("TileInput")?,
                _ => field.shape,
            };
            options.push(field);
        }
        let input = signature.input.filter(|_| signature.input_option.is_none());
        let result = shape(signature.result)?;
        Ok(Self {
            name,
            doc,
            signature,
            input: input.map(shape).transpose()?,
            options,
            result: match signature.is_list {
                true => Shape::List(result.into()),
                false => result,
            },
        })
    }

    /// Whether it can give what the command prints.
    pub(super) fn has_format(&self) -> bool {
        self.options.iter().any(|it| it.name == "format")
    }

    /// Its one option, if that is all that it takes. It then needs no name.
    pub(super) fn argument(&self) -> Option<&Field> {
        match (&self.input, &self.options[..]) {
            (None, [only]) => Some(only),
            _ => None,
        }
    }
}

fn find(sources: &[Source], name: &str) -> Result<Declaration> {
    let found = sources
        .iter()
        .find_map(|it| it.declaration(name).transpose());
    found.with_context(|| format!("no file that is read declares `{name}`"))?
}

fn gravity() -> Declaration {
    let names = Gravity::ALL
        .iter()
        .map(|it| Shape::Literal(it.name().into()));
    Declaration {
        name: "Gravity".into(),
        doc: "Where tiles move after each removal.".into(),
        body: Body::Alias(Shape::Union(names.collect())),
    }
}
