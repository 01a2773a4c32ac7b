//! Writes a program that uses every public item of a release as that release declared it, and
//! compiles it against today's crates. Unlike cargo-semver-checks, the compiler sees a changed
//! parameter or return type, and accepts a type that has become an alias.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use itertools::Itertools;
use proc_macro2::TokenStream;
use quote::{ToTokens, format_ident, quote};
use syn::{
    Attribute, Fields, FnArg, Generics, Ident, ImplItem, Item, ItemImpl, ItemUse, Signature,
    UseTree, Visibility,
};
use walkdir::WalkDir;
use xtask::workspace::{self, cargo};

use crate::packaging::{libraries, published, quoted, scratch_project};

pub(super) fn check(release: &Path) -> Result<()> {
    let packages = libraries(release)?;
    let all = published(release)?;
    let names = packages.iter().map(|it| it.name.replace('-', "_"));
    let names = names.collect_vec();
    let mut manifest = String::from("[dependencies]\nserde = \"1\"\nserde_json = \"1\"\n");
    let mut program = String::from("#![allow(warnings)]\nextern crate alloc;\n");
    for (package, name) in packages.iter().zip(&names) {
        let path = quoted(&workspace::root().join("crates").join(&package.name));
        let features = package.features.keys().collect_vec();
        manifest += &format!(
            "{} = {{ path = {path}, features = {features:?} }}\n",
            package.name
        );
        let mut files = source_of(package.folder())?;
        let exported = exported_names(&files);
        for part in all.iter().filter(|it| it.part_of() == Some(&package.name)) {
            for (path, mut items) in source_of(part.folder())? {
                items.retain(|item| is_exported(item, &exported));
                files.push((path, items));
            }
        }
        program += &user_of(name, &files, &names);
    }
    let folder = workspace::root().join("target/compat");
    scratch_project(&folder, &manifest, "lib.rs", &program)?;
    let output = cargo(&folder).args(["check", "--quiet"]).output()?;
    let messages = String::from_utf8_lossy(&output.stderr);
    ensure!(output.status.success(), "{messages}");
    Ok(())
}

/// A source file's path within `src`, without its extension, and its items.
type File = (PathBuf, Vec<Item>);

fn source_of(package: &Path) -> Result<Vec<File>> {
    let src = package.join("src");
    let mut files = Vec::new();
    for entry in WalkDir::new(&src).sort_by_file_name() {
        let path = entry?.into_path();
        // The vector kernels have no API, and slice patterns that syn refuses.
        if path.is_file() && !path.iter().any(|part| part == "simd") {
            let items = syn::parse_file(&fs::read_to_string(&path)?)?.items;
            files.push((path.strip_prefix(&src)?.with_extension(""), items));
        }
    }
    Ok(files)
}

/// What a library re-exports.
fn exported_names(files: &[File]) -> Vec<Ident> {
    let items = files.iter().flat_map(|(_, items)| items);
    let names = items.flat_map(|item| match item {
        Item::Use(it) if is_public(&it.vis, &it.attrs) => leaves(&it.tree),
        _ => Vec::new(),
    });
    names.cloned().collect()
}

/// Whether an item of a part shows through its library. Imports stay for the signatures that need them.
fn is_exported(item: &Item, exported: &[Ident]) -> bool {
    match item {
        Item::Struct(it) => exported.contains(&it.ident),
        Item::Enum(it) => exported.contains(&it.ident),
        Item::Type(it) => exported.contains(&it.ident),
        Item::Const(it) => exported.contains(&it.ident),
        Item::Fn(it) => exported.contains(&it.sig.ident),
        Item::Use(it) => matches!(it.vis, Visibility::Inherited),
        Item::Impl(_) | Item::Trait(_) => true,
        _ => false,
    }
}

/// A module for each source file of a crate, with the file's imports and a line for each item.
fn user_of(name: &str, files: &[File], crates: &[String]) -> String {
    let all = || files.iter().flat_map(|(_, items)| items);
    let hidden = all().filter_map(|item| match item {
        Item::Use(it) if has(&it.attrs, "hidden") => words(&it.tree).pop(),
        Item::Trait(it) => Some(it.ident.to_string()),
        _ => None,
    });
    let hidden = hidden.collect_vec();
    let public = all().filter_map(|item| match item {
        Item::Struct(it) if is_public(&it.vis, &it.attrs) => Some(it.ident.to_string()),
        Item::Enum(it) if is_public(&it.vis, &it.attrs) => Some(it.ident.to_string()),
        Item::Type(it) if is_public(&it.vis, &it.attrs) => Some(it.ident.to_string()),
        Item::Mod(it) if is_public(&it.vis, &it.attrs) => Some(it.ident.to_string()),
        _ => None,
    });
    let public = public.filter(|it| !hidden.contains(it)).collect_vec();

    let mut program = String::new();
    for (index, (path, items)) in files.iter().enumerate() {
        let lines = items.iter().flat_map(|item| uses(item, &public, &hidden));
        let lines = lines.map(|line| format!("const _: () = {{ {line} }};\n"));
        let lines = lines.collect::<String>();
        if lines.is_empty() {
            continue;
        }
        program += &format!("mod {name}_{index} {{\nuse {name}::*;\nuse grid_core::bits::*;\n");
        let mut module = path.iter().take(1).map(|part| part.to_string_lossy());
        let home = match module.find(|module| public.iter().any(|it| it == module)) {
            Some(module) => format!("{name}::{module}"),
            None => name.to_owned(),
        };
        program += &format!("use {home}::*;\n");
        program.extend(items.iter().filter_map(|item| import(item, name, crates)));
        program += &lines.replace("HOME", &home);
        program += "}\n";
    }
    program
}

/// What stands for a private `use` of the crate `name`, outside that crate.
fn import(item: &Item, name: &str, crates: &[String]) -> Option<String> {
    let Item::Use(ItemUse {
        vis: Visibility::Inherited,
        tree: UseTree::Path(path),
        ..
    }) = item
    else {
        return None;
    };
    let outside = ["std", "core", "alloc", "serde", "serde_json"].into_iter();
    let mut outside = outside.chain(crates.iter().map(String::as_str));
    if outside.any(|it| path.ident == it) {
        Some(format!("{}\n", quote!(use #path;)))
    } else {
        let has_alias = leaves(&path.tree).iter().any(|it| *it == "Result");
        has_alias
            .then(|| format!("type Result<T, E = {name}::Error> = std::result::Result<T, E>;\n"))
    }
}

/// Code that compiles only while `item` is as it was.
fn uses(item: &Item, public: &[String], hidden: &[String]) -> Vec<TokenStream> {
    let is_shown = |name: &Ident| public.iter().any(|it| name == it);
    match item {
        Item::Use(it) if is_public(&it.vis, &it.attrs) => {
            let names = leaves(&it.tree);
            vec![quote!(use self::{#(#names as _),*};)]
        }
        Item::Fn(it) if is_public(&it.vis, &it.attrs) => {
            let name = &it.sig.ident;
            vec![call(&it.sig, quote!(#name))]
        }
        Item::Const(it) if is_public(&it.vis, &it.attrs) => {
            let name = &it.ident;
            let ty = &it.ty;
            vec![quote!(let _: #ty = #name;)]
        }
        Item::Struct(it) if is_shown(&it.ident) && is_public(&it.vis, &it.attrs) => {
            let name = &it.ident;
            let arm = arm(quote!(#name), &it.attrs, &it.fields, false);
            vec![shape(name, &it.generics, &it.attrs, arm)]
        }
        Item::Enum(it) if is_shown(&it.ident) && is_public(&it.vis, &it.attrs) => {
            let name = &it.ident;
            let arms = it.variants.iter().map(|variant| {
                let label = &variant.ident;
                arm(quote!(#name::#label), &variant.attrs, &variant.fields, true)
            });
            let others = has(&it.attrs, "non_exhaustive").then(|| quote!(_ => {}));
            let arms = quote!(#(#arms)* #others);
            vec![shape(name, &it.generics, &it.attrs, arms)]
        }
        Item::Impl(it)
            if words(&it.self_ty)
                .iter()
                .take(1)
                .all(|it| public.contains(it)) =>
        {
            implementation(it, hidden)
        }
        _ => Vec::new(),
    }
}

fn implementation(it: &ItemImpl, hidden: &[String]) -> Vec<TokenStream> {
    let generics = &it.generics;
    let ty = &it.self_ty;
    if let Some((_, path, _)) = &it.trait_ {
        let is_shown = !words(path).iter().any(|word| hidden.contains(word));
        let path = path.to_token_stream().to_string();
        let path = tokens(&path.replace('&', "&'static"));
        let code = quote!(fn was #generics(it: #ty) -> impl #path { it });
        return Vec::from_iter(is_shown.then_some(code));
    }
    let members = it.items.iter().filter_map(|member| match member {
        ImplItem::Fn(it) if is_public(&it.vis, &it.attrs) => {
            let name = &it.sig.ident;
            Some(call(&it.sig, quote!(<#ty>::#name)))
        }
        ImplItem::Const(it) if is_public(&it.vis, &it.attrs) => {
            let name = &it.ident;
            let kind = &it.ty;
            Some(quote!(fn was() { let _: #kind = <#ty>::#name; }))
        }
        _ => None,
    });
    // A wrapper's method keeps `&self`, and so the lifetimes that a signature leaves out.
    let (_, arguments, _) = generics.split_for_impl();
    let wrapped = members.map(|member| {
        let member = member.to_string();
        let member = member.replace("Self", &ty.to_token_stream().to_string());
        let member = tokens(&member);
        let ty = tokens(&ty.to_token_stream().to_string().replace("'_", "'static"));
        quote!(struct Was #generics(#ty); impl #generics Was #arguments { #member })
    });
    wrapped.collect()
}

/// A function with the old signature, which passes its arguments on to today's.
fn call(old: &Signature, function: TokenStream) -> TokenStream {
    let mut signature = old.clone();
    let mut arguments = Vec::new();
    signature.ident = format_ident!("was");
    for (index, input) in signature.inputs.iter_mut().enumerate() {
        let name = format_ident!("argument{index}");
        arguments.push(match input {
            FnArg::Receiver(it) if it.reference.is_none() => quote!(self.0),
            FnArg::Receiver(it) if it.mutability.is_some() => quote!(&mut self.0),
            FnArg::Receiver(_) => quote!(&self.0),
            FnArg::Typed(it) => {
                *it.pat = syn::parse_quote!(#name);
                quote!(#name)
            }
        });
    }
    quote!(#signature { #function(#(#arguments),*) })
}

/// Matches a value, and gives it back as the traits that it derived.
fn shape(name: &Ident, generics: &Generics, attrs: &[Attribute], arms: TokenStream) -> TokenStream {
    const DERIVED: &str = "clone::Clone marker::Copy fmt::Debug default::Default cmp::PartialEq \
        cmp::Eq cmp::PartialOrd cmp::Ord hash::Hash";
    let derived = DERIVED.split(' ');
    let derived = derived.filter(|path| has(attrs, path.rsplit(':').next().unwrap_or(path)));
    // `Budget` is the one type that is documented as not `Send`.
    let automatic = ["marker::Send", "marker::Sync"].into_iter();
    let bounds = derived.chain(automatic.filter(|_| name != "Budget"));
    let bounds = bounds.map(|path| tokens(&format!("std::{path}")));
    let needed = generics.type_params().filter(|it| it.default.is_none());
    let needed = needed.map(|it| &it.ident).collect_vec();
    quote! {
        #(type #needed = u8;)*
        fn was(it: HOME::#name<#(#needed),*>) -> impl Sized #(+ #bounds)* { match &it { #arms } it }
    }
}

/// A match arm that names each public field with its type, and every field if users could.
fn arm(path: TokenStream, attrs: &[Attribute], fields: &Fields, in_enum: bool) -> TokenStream {
    let all = fields.members().zip(fields);
    let shown = all.filter(|(_, field)| in_enum || is_public(&field.vis, &field.attrs));
    let (members, types): (Vec<_>, Vec<_>) = shown.map(|(name, field)| (name, &field.ty)).unzip();
    let types = types.iter().map(|ty| ty.to_token_stream().to_string());
    let types = types.map(|ty| tokens(&ty.replace("'a", "'_")));
    let names = (0..members.len()).map(|index| format_ident!("field{index}"));
    let names = names.collect_vec();
    let rest = (members.len() < fields.len() || has(attrs, "non_exhaustive")).then(|| quote!(..));
    quote!(#path { #(#members: #names,)* #rest } => { #(let _: &#types = #names;)* })
}

/// The names that a `use` brings in.
fn leaves(tree: &UseTree) -> Vec<&Ident> {
    match tree {
        UseTree::Path(it) => leaves(&it.tree),
        UseTree::Name(it) => vec![&it.ident],
        UseTree::Rename(it) => vec![&it.rename],
        UseTree::Group(it) => it.items.iter().flat_map(leaves).collect(),
        UseTree::Glob(_) => Vec::new(),
    }
}

fn is_public(visibility: &Visibility, attrs: &[Attribute]) -> bool {
    matches!(visibility, Visibility::Public(_)) && !has(attrs, "hidden")
}

/// Whether an attribute, other than a doc comment, has this word in it.
fn has(attrs: &[Attribute], word: &str) -> bool {
    let attrs = attrs
        .iter()
        .filter(|it| it.meta.require_name_value().is_err());
    attrs.flat_map(|it| words(&it.meta)).any(|it| it == word)
}

fn tokens(code: &str) -> TokenStream {
    code.parse().expect("the brackets are balanced")
}

/// The identifiers in some code, without its lifetimes.
fn words(code: &impl ToTokens) -> Vec<String> {
    let text = code.to_token_stream().to_string();
    let words = text.split(|c: char| !c.is_alphanumeric() && !"_'".contains(c));
    let words = words.filter(|word| word.starts_with(char::is_alphabetic));
    words.map(Into::into).collect()
}
