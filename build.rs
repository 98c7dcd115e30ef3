//! Lists the messages of `messages`, so that the compiler checks their ids and arguments, and
//! refuses a language that does not have the same ones as English.

use std::collections::{BTreeMap, BTreeSet};
use std::error::Error;
use std::fmt::Write;
use std::path::Path;
use std::{env, fs};

use fluent_syntax::ast::{
    Entry, Expression, InlineExpression, Pattern, PatternElement, VariantKey,
};
use fluent_syntax::parser;

/// The folders of `messages`, in the order of `Locale::ALL`.
const LOCALES: [&str; 2] = ["en", "ko"];
/// The files whose ids no Rust code spells, each with the name of its list of entries.
const LISTS: [(&str, &str); 3] =
    [("help.ftl", "HELP"), ("replay_page.ftl", "REPLAY_PAGE"), (PLAYGROUND, "PLAYGROUND")];
/// The command has no use for this one.
const PLAYGROUND: &str = "playground.ftl";

/// What must be the same in every language.
#[derive(Clone, Debug, Default, PartialEq)]
struct Shape {
    arguments: BTreeSet<String>,
    /// Those of them that only choose a plural, and so may be left out of a language that has none.
    plurals: BTreeSet<String>,
    attributes: BTreeSet<String>,
}

type Shapes = BTreeMap<String, Shape>;

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=problems");
    println!("cargo::rerun-if-changed=messages");
    // How much stack the interpreter's quick code takes depends on it.
    println!("cargo::rustc-env=OPT_LEVEL={}", env::var("OPT_LEVEL")?);

    let mut names = BTreeSet::new();
    for file in fs::read_dir("messages/en")? {
        names.insert(file?.file_name().to_string_lossy().into_owned());
    }
    let (mut code, mut tables) = (String::new(), Tables::default());
    for name in &names {
        let (texts, shapes) = read_alike(name)?;
        if name == PLAYGROUND && env::var_os("CARGO_FEATURE_NATIVE").is_some() {
            continue;
        }
        let entries = shapes.iter().map(|(id, shape)| (id, tables.entry(id, shape)));
        if let Some((_, list)) = LISTS.iter().find(|(file, _)| file == name) {
            let entries = Vec::from_iter(entries.map(|(_, entry)| entry)).join(",");
            writeln!(code, "pub static {list}: &[Entry] = &[{entries}];")?;
        } else {
            for (id, entry) in entries {
                writeln!(code, "pub const {id}: Entry = {entry};")?;
            }
        }
        tables.files.push(format!("File::new({texts:?})"));
    }
    Ok(fs::write(Path::new(&env::var("OUT_DIR")?).join("entries.rs"), code + &tables.code())?)
}

/// What the entries give positions in. Each item is code.
#[derive(Default)]
struct Tables {
    files: Vec<String>,
    /// Every id and every argument's name, end to end.
    names: String,
    arguments: Vec<String>,
    attributes: Vec<String>,
}

impl Tables {
    /// For a message of the file that is added next.
    fn entry(&mut self, id: &str, Shape { arguments, attributes, .. }: &Shape) -> String {
        let arguments = Vec::from_iter(arguments.iter().map(|name| self.name(name)));
        let arguments = append(&mut self.arguments, arguments);
        let shared = format!("arguments: {arguments}, file: {}", self.files.len());
        let entry = |id: String, attributes: &str| {
            format!("Entry {{ id: {id}, attributes: {attributes}, {shared} }}")
        };
        let attributes =
            attributes.iter().map(|name| entry(self.name(&format!("{id}.{name}")), "0..0"));
        let attributes = Vec::from_iter(attributes);
        entry(self.name(id), &append(&mut self.attributes, attributes))
    }

    fn name(&mut self, name: &str) -> String {
        self.names.push_str(name);
        format!("{:?}", self.names.len() - name.len()..self.names.len())
    }

    fn code(&self) -> String {
        let table = |name: &str, kind: &str, items: &[String]| {
            format!(
                "pub(super) static {name}: [{kind}; {}] = [{}];\n",
                items.len(),
                items.join(",")
            )
        };
        format!("pub(super) static NAMES: &str = {:?};\n", self.names)
            + &table("FILES", "File", &self.files)
            + &table("ARGUMENTS", "Range<usize>", &self.arguments)
            + &table("ATTRIBUTES", "Entry", &self.attributes)
    }
}

/// Gives their positions, as code.
fn append(table: &mut Vec<String>, items: Vec<String>) -> String {
    let start = table.len();
    table.extend(items);
    format!("{:?}", start..table.len())
}

/// The text of a file in each language, and the messages that they all have.
fn read_alike(name: &str) -> Result<(Vec<String>, Shapes), String> {
    let (mut texts, mut english) = (Vec::new(), None);
    for path in LOCALES.map(|locale| format!("messages/{locale}/{name}")) {
        let text = fs::read_to_string(&path).map_err(|error| format!("{path}: {error}"))?;
        let mut own = shapes(&text).map_err(|error| format!("{path}:{error}"))?;
        let english: &Shapes = english.get_or_insert_with(|| own.clone());
        for (id, shape) in &mut own {
            shape.plurals = english.get(id).map(|it| it.plurals.clone()).unwrap_or_default();
            shape.arguments.extend(shape.plurals.clone());
        }
        if let Some(id) =
            own.keys().chain(english.keys()).find(|&id| own.get(id) != english.get(id))
        {
            return Err(format!("{path}: {id} is {:?}, not {:?}", own.get(id), english.get(id)));
        }
        texts.push(text);
    }
    Ok((texts, english.unwrap_or_default()))
}

fn shapes(text: &str) -> Result<Shapes, String> {
    let resource = parser::parse(text).map_err(|(_, errors)| {
        format!("{}: {}", 1 + text[..errors[0].pos.start].matches('\n').count(), errors[0])
    })?;
    let shape = |entry| {
        let Entry::Message(message) = entry else { return None };
        let mut shape = Shape::default();
        message.value.iter().for_each(|pattern| shape.add_pattern(pattern));
        for attribute in &message.attributes {
            shape.add_pattern(&attribute.value);
            shape.attributes.insert(attribute.id.name.to_owned());
        }
        Some((message.id.name.to_owned(), shape))
    };
    Ok(resource.body.into_iter().filter_map(shape).collect())
}

impl Shape {
    fn add_pattern(&mut self, pattern: &Pattern<&str>) {
        for element in &pattern.elements {
            match element {
                PatternElement::TextElement { .. } => {}
                PatternElement::Placeable { expression: Expression::Inline(inline) } => {
                    self.add_expression(inline, false)
                }
                PatternElement::Placeable {
                    expression: Expression::Select { selector, variants },
                } => {
                    let is_plural = variants[0].key == VariantKey::Identifier { name: "one" };
                    self.add_expression(selector, is_plural);
                    variants.iter().for_each(|variant| self.add_pattern(&variant.value));
                }
            }
        }
    }

    fn add_expression(&mut self, expression: &InlineExpression<&str>, chooses_plural: bool) {
        match expression {
            InlineExpression::VariableReference { id } if chooses_plural => {
                if self.arguments.insert(id.name.to_owned()) {
                    self.plurals.insert(id.name.to_owned());
                }
            }
            InlineExpression::VariableReference { id } => {
                self.arguments.insert(id.name.to_owned());
                self.plurals.remove(id.name);
            }
            InlineExpression::FunctionReference { arguments, .. } => arguments
                .positional
                .iter()
                .for_each(|argument| self.add_expression(argument, false)),
            InlineExpression::StringLiteral { .. } | InlineExpression::NumberLiteral { .. } => {}
            other => panic!("pass a message as an argument, and do not refer to it: {other:?}"),
        }
    }
}
