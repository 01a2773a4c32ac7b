//! Reads structs, enums and aliases from Rust source, as serde would write them.

use std::fs;

use anyhow::{Context, Result, bail};
use itertools::Itertools;
use quote::ToTokens;
use serde_json::Value;
use syn::ext::IdentExt;
use syn::{
    Attribute, Expr, GenericArgument, Ident, Item, ItemEnum, ItemStruct, Lit, PathArguments, Type,
};
use xtask::workspace;

use super::shape::{Body, Declaration, Field, Shape};

/// A file of declarations.
pub(super) struct Source {
    items: Vec<Item>,
    /// Names in the file, and what other languages call them.
    renames: &'static [(&'static str, &'static str)],
}

impl Source {
    pub(super) fn read(path: &str, renames: &'static [(&str, &str)]) -> Result<Self> {
        let text = fs::read_to_string(workspace::root().join(path)).context(path.to_owned())?;
        let items = syn::parse_file(&text)?.items;
        Ok(Self { items, renames })
    }

    /// What other languages call `name`, if it is declared here.
    pub(super) fn declaration(&self, name: &str) -> Result<Option<Declaration>> {
        for item in &self.items {
            let (attrs, body) = match item {
                Item::Struct(it) if self.name(&it.ident) == name => (&it.attrs, self.object(it)?),
                Item::Enum(it) if self.name(&it.ident) == name => (&it.attrs, self.union(it)?),
                Item::Type(it) if self.name(&it.ident) == name => {
                    (&it.attrs, Body::Alias(self.shape(&it.ty, false)?))
                }
                _ => continue,
            };
            let name = name.into();
            let doc = doc(attrs);
            return Ok(Some(Declaration { name, doc, body }));
        }
        Ok(None)
    }

    /// The doc comment of a variant of the file's `Operation`, and the structs of options that it holds.
    pub(super) fn operation(&self, name: &str) -> Option<(String, Vec<String>)> {
        let variants = self.items.iter().filter_map(|item| match item {
            Item::Enum(it) if it.ident == "Operation" => Some(&it.variants),
            _ => None,
        });
        let variant = (variants.flatten()).find(|it| words(&it.ident, "_") == name)?;
        let structs = variant
            .fields
            .iter()
            .map(|it| it.ty.to_token_stream().to_string());
        Some((doc(&variant.attrs), structs.collect()))
    }

    fn name(&self, ident: &Ident) -> String {
        let renamed = self.renames.iter().find(|(from, _)| ident == from);
        renamed.map_or_else(|| ident.to_string(), |&(_, to)| to.into())
    }

    fn object(&self, item: &ItemStruct) -> Result<Body> {
        let has_defaults = serde(&item.attrs, "default").is_some();
        let mut bases = Vec::new();
        let mut fields = Vec::new();
        for field in &item.fields {
            let has = |word| serde(&field.attrs, word).is_some();
            let is_given = has_defaults || has("default");
            let is_optional = is_given || has("skip_serializing_if");
            let shape = match (self.shape(&field.ty, has_defaults)?, is_optional) {
                (Shape::Union(mut shapes), true) if shapes[1] == Shape::Literal(Value::Null) => {
                    shapes.remove(0)
                }
                (shape, _) => shape,
            };
            if has("flatten") {
                bases.extend(shape.names());
                continue;
            }
            let ident = field.ident.as_ref().context("a field needs a name")?;
            fields.push(Field {
                name: serde(&field.attrs, "rename").unwrap_or_else(|| ident.unraw().to_string()),
                doc: doc(&field.attrs),
                shape,
                is_optional,
            });
        }
        Ok(Body::Object { bases, fields })
    }

    /// A variant is its name in kebab case, or else what it holds.
    fn union(&self, item: &ItemEnum) -> Result<Body> {
        let shapes = item
            .variants
            .iter()
            .map(|variant| match variant.fields.iter().next() {
                Some(field) => self.shape(&field.ty, false),
                None => {
                    let name = serde(&variant.attrs, "rename");
                    Ok(Shape::Literal(
                        name.unwrap_or_else(|| words(&variant.ident, "-")).into(),
                    ))
                }
            });
        Ok(Body::Alias(Shape::Union(shapes.try_collect()?)))
    }

    /// A list is one that a user gives if it is a slice, or if the struct that holds it `is_given`.
    pub(super) fn shape(&self, ty: &Type, is_given: bool) -> Result<Shape> {
        let inner = |ty| self.shape(ty, is_given).map(Box::new);
        let last = match ty {
            Type::Reference(it) => return self.shape(&it.elem, is_given),
            Type::Slice(it) => return Ok(Shape::Sequence(inner(&it.elem)?)),
            Type::Array(it) if is_given => return Ok(Shape::Sequence(inner(&it.elem)?)),
            Type::Array(it) => {
                let length = it.len.to_token_stream().to_string().parse()?;
                return Ok(Shape::Array(inner(&it.elem)?, length));
            }
            Type::Tuple(it) if it.elems.is_empty() => return Ok(Shape::Literal(Value::Null)),
            Type::Path(it) => it.path.segments.last().context("a path has a name")?,
            _ => bail!("other languages have no `{}`", ty.to_token_stream()),
        };
        let mut arguments = Vec::new();
        if let PathArguments::AngleBracketed(it) = &last.arguments {
            for argument in &it.args {
                if let GenericArgument::Type(ty) = argument {
                    arguments.push(self.shape(ty, is_given)?);
                }
            }
        }
        let name = self.name(&last.ident);
        Ok(match (&*name, &arguments[..]) {
            ("Value", _) => Shape::Any,
            ("bool", _) => Shape::Bool,
            ("True", _) => Shape::Literal(true.into()),
            ("u8" | "u32" | "i32" | "usize" | "Whole", _) => Shape::Whole,
            ("u64" | "u128", _) => Shape::Long,
            ("f64" | "Duration", _) => Shape::Number,
            ("str" | "String", _) => Shape::Text,
            ("RangeInclusive", _) => Shape::Named("NumberOrRange".into()),
            ("Coord", _) => Shape::Cell,
            ("Box" | "Cow", [item]) => item.clone(),
            ("Option", [item]) => Shape::Union(vec![item.clone(), Shape::Literal(Value::Null)]),
            ("Vec", [item]) if is_given => Shape::Sequence(item.clone().into()),
            ("Vec", [item]) => Shape::List(item.clone().into()),
            ("Outcome", _) => Shape::Outcome(arguments.iter().map(|it| it.names().pop()).collect()),
            _ => Shape::Named(name),
        })
    }
}

/// `SolveAll` as `solve_all` or `solve-all`.
fn words(ident: &Ident, separator: &str) -> String {
    let mut name = String::new();
    for letter in ident.to_string().chars() {
        if letter.is_uppercase() && !name.is_empty() {
            name += separator;
        }
        name.push(letter.to_ascii_lowercase());
    }
    name
}

fn doc(attrs: &[Attribute]) -> String {
    let mut lines =
        attrs
            .iter()
            .filter_map(|attr| match &attr.meta.require_name_value().ok()?.value {
                Expr::Lit(syn::ExprLit {
                    lit: Lit::Str(line),
                    ..
                }) => Some(line.value().trim().to_owned()),
                _ => None,
            });
    lines.join(" ")
}

/// The value of that `word` of a `#[serde]` attribute, which is empty if the word stands alone.
fn serde(attrs: &[Attribute], word: &str) -> Option<String> {
    let mut found = None;
    for attr in attrs.iter().filter(|it| it.path().is_ident("serde")) {
        let _ = attr.parse_nested_meta(|meta| {
            let value = meta.value().and_then(|it| it.parse::<syn::LitStr>());
            if meta.path.is_ident(word) {
                found = Some(value.map(|it| it.value()).unwrap_or_default());
            }
            Ok(())
        });
    }
    found
}
