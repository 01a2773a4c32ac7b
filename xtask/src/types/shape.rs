//! Types as JSON has them, in no language yet.

use serde_json::Value;

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Shape {
    Any,
    Bool,
    Whole,
    /// A whole number that may be above 2^53.
    Long,
    Number,
    Text,
    /// Exactly this value, such as null.
    Literal(Value),
    /// `[row, col]`.
    Cell,
    /// A list that a result has.
    List(Box<Shape>),
    /// A list that a user gives, and so may be of any kind.
    Sequence(Box<Shape>),
    /// A list of this length.
    Array(Box<Shape>, usize),
    Union(Vec<Shape>),
    /// A result with a `status`: the fields that it has if it is solved, unsolvable or unknown.
    Outcome(Vec<Option<String>>),
    Named(String),
}

#[derive(Clone, Debug)]
pub(super) struct Field {
    pub(super) name: String,
    pub(super) doc: String,
    pub(super) shape: Shape,
    pub(super) is_optional: bool,
}

#[derive(Clone, Debug)]
pub(super) struct Declaration {
    pub(super) name: String,
    pub(super) doc: String,
    pub(super) body: Body,
}

#[derive(Clone, Debug)]
pub(super) enum Body {
    /// It has the fields of its `bases` too, unless it has its own of that name.
    Object {
        bases: Vec<String>,
        fields: Vec<Field>,
    },
    Alias(Shape),
}

/// The statuses of an [`Outcome`](Shape::Outcome).
pub(super) const STATUSES: [&str; 3] = ["solved", "unsolvable", "unknown"];

impl Shape {
    /// The declarations that it refers to.
    pub(super) fn names(&self) -> Vec<String> {
        match self {
            Self::List(item) | Self::Sequence(item) | Self::Array(item, _) => item.names(),
            Self::Union(shapes) => shapes.iter().flat_map(Self::names).collect(),
            Self::Outcome(names) => names.iter().flatten().cloned().collect(),
            Self::Named(name) => vec![name.clone()],
            _ => Vec::new(),
        }
    }
}

impl Body {
    pub(super) fn names(&self) -> Vec<String> {
        match self {
            Self::Object { bases, fields } => {
                let of_fields = fields.iter().flat_map(|field| field.shape.names());
                bases.iter().cloned().chain(of_fields).collect()
            }
            Self::Alias(shape) => shape.names(),
        }
    }
}
