//! Java and Kotlin.

mod instruments;

use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};

use walkdir::WalkDir;

use self::instruments::Watcher;
use super::SYSTEM;
use crate::message::Message;
use crate::online_judges::Runtime;
use crate::reading::file_names;
use crate::reading::parsed::tokens::{Kind, Named, Token, words_after};
use crate::reading::parsed::{Family, Grammar};
use crate::reading::reports::own_lines;
use crate::runner::{Exception, FileName, Hint, HintKind};
use crate::source::Diagnostic;
use crate::toolchain::code::LONGEST_NAME;
use crate::toolchain::imports::Import;
use crate::toolchain::launch::Launch;
use crate::toolchain::{BuildError, Builder, Built, Code, Language, Tool};

pub static JAVA: Language = Language {
    name: "java",
    title: "Java",
    runtime: Runtime::Jvm,
    extensions: &["java"],
    is_recognised_in: |text| text.contains("static void main") && text.contains("class "),
    grammar: Grammar { family: Family::Java, tables: || tree_sitter_java::LANGUAGE.into() },
    tool: Tool {
        names: &["javac"],
        version_flag: "-version",
        advice: || message!(install_jdk, system = SYSTEM),
    },
    interpreters: &[],
    sample: r#"class Main { public static void main(String[] a) { System.out.println("OK"); } }"#,
    imports: undeclared_classes,
    import_endings: &[".java"],
    rename: |code| {
        let stem = Some(code.stem()).filter(|stem| stem.len() <= LONGEST_NAME);
        Some(format!("{}.java", public_class(code).or(stem)?))
    },
    build: java,
    exception,
};

pub static KOTLIN: Language = Language {
    name: "kotlin",
    title: "Kotlin",
    extensions: &["kt"],
    is_recognised_in: |text| text.contains("fun main(") && text.contains("print"),
    tool: Tool {
        names: if cfg!(windows) { &["kotlinc.bat"] } else { &["kotlinc"] },
        version_flag: "-version",
        advice: || message!(install_kotlin, system = SYSTEM),
    },
    sample: r#"fun main() { println("OK") }"#,
    import_endings: &[".kt"],
    rename: |_| Some("Main.kt".to_owned()),
    grammar: Grammar { family: Family::Other, tables: || tree_sitter_kotlin_ng::LANGUAGE.into() },
    build: kotlin,
    ..JAVA
};

/// For a quick start, and no files in the system's temporary folder.
const QUICK: [&str; 4] =
    ["-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1", "-XX:-UsePerfData", "-Djava.io.tmpdir=."];

/// A heap that grows only for live objects, so that the memory measured is the solution's own
/// and not garbage that a larger machine lets lie.
const LEAN: [&str; 3] = ["-Xms32m", "-Xmn16m", "-XX:MinHeapFreeRatio=10"];

/// Joins strings as Java 8 does. The newer way makes classes at the first `+`, a fifth of a short run.
const PLAIN_JOINS: &str = "-XDstringConcat=inline";

/// The user's locale would change messages, and how numbers are printed.
const IN_ENGLISH: [&str; 2] = ["-Duser.language=en", "-Duser.country=US"];

/// The JDK that `javac` belongs to. Another's `java` may come first on the PATH, and be too old.
struct Jdk {
    java: PathBuf,
    /// `None` up to 8, whose compiler cannot be asked for another.
    release: Option<u32>,
}

impl Jdk {
    fn find(builder: &Builder) -> Result<Self, BuildError> {
        let asking =
            |javac: &str| compiler(javac).with_all(["-J-XshowSettings:properties", "-version"]);
        let settings = builder.compile(asking)?.stderr;
        let setting = |name: &str| {
            settings.lines().find_map(|line| line.trim().strip_prefix(name)?.strip_prefix(" = "))
        };
        let own = setting("java.home").map(|home| {
            Path::new(home).join("bin").join("java").with_extension(std::env::consts::EXE_EXTENSION)
        });
        Ok(Self {
            java: own.filter(|java| java.is_file()).unwrap_or_else(|| "java".into()),
            release: setting("java.specification.version").and_then(|it| it.parse().ok()),
        })
    }
}

/// Java ties a file's name to its public class, and a class's name to its package. Students' files
/// follow neither, so both are worked out.
fn java(builder: &Builder) -> Result<Built, BuildError> {
    let (code, judge, jdk) = (builder.code, builder.judge(), Jdk::find(builder)?);
    let release_note = compile_java(builder, &jdk)?;
    let (classes, own) = (builder.folder().join("classes"), builder.name.trim_end_matches(".java"));
    let main = choose_main(mains(&classes), [judge.main_class, "Main", "Solution", own])?;
    let start = |program: &[&OsStr]| runtime(builder, &jdk.java, program);
    let mut built = start(&["-cp".as_ref(), &class_path(classes), main.as_ref()]);
    built.instruments = Some(Box::new(Watcher { runtime: start(&[]).launch, main: main.clone() }));
    built.notes.extend(release_note);
    // `getResourceAsStream` looks in the folder of the class's package.
    if let Some((package, _)) = main.rsplit_once('.') {
        let folder = PathBuf::from_iter(package.split('.'));
        let names = file_names::in_source(&code.text, code.language.grammar).into_iter();
        built
            .file_names
            .extend(names.map(|name| FileName { path: folder.join(name.path), ..name }));
    }
    if main != judge.main_class && builder.terms.names_judge {
        let message =
            message!(rename_main_class, judge = judge.name, wanted = judge.main_class, main);
        built.notes.push(HintKind::CompilerWarning.says(message));
    }
    Ok(built)
}

/// Compiles for the first of the judge's releases that takes the source, and says if that is not
/// the usual one.
fn compile_java(builder: &Builder, jdk: &Jdk) -> Result<Option<Hint>, BuildError> {
    let (source, judge) = (builder.copy()?, builder.judge().name);
    let compile_for = |release: Option<u32>| {
        let arguments = ["-encoding", "UTF-8", "-nowarn", PLAIN_JOINS, "-d", "classes", &source];
        // A JDK that is no newer has nothing to hold back.
        let older = release.filter(|&release| jdk.release > Some(release));
        let flags = older.iter().flat_map(|release| ["--release".to_owned(), release.to_string()]);
        let flags = Vec::from_iter(flags);
        builder.compile(|javac| compiler(javac).with_all(&flags).with_all(arguments))
    };
    let offered = builder.terms.restrictions().java_releases;
    let refusal = match compile_for(offered.first().copied()) {
        Ok(_) => return Ok(None),
        Err(refusal @ BuildError::DoesNotCompile(..)) => refusal,
        Err(other) => return Err(other),
    };
    // An error under the JDK's own release is one under every release, and reads best there.
    let of_any_release =
        if offered.is_empty() { Err(refusal) } else { compile_for(None).map(|_| refusal) };
    let refusal = of_any_release
        .map_err(|refusal| refusal.explained(|output| classes_beside(builder, output)))?;
    if let Some(works) = offered[1..].iter().find(|&&release| compile_for(Some(release)).is_ok()) {
        let [works, usual] = [works, &offered[0]].map(|release| format!("Java {release}"));
        let message = message!(choose_other_standard, works, usual, judge);
        return Ok(Some(HintKind::CompilerWarning.says(message)));
    }
    let newest = offered.iter().max().expect("some are offered");
    let note = HintKind::CompilerWarning.says(message!(java_too_new, judge, newest));
    Err(refusal.explained(|_| vec![note]))
}

/// A note for each class that the compiler missed, and that has a file beside the solution.
fn classes_beside(builder: &Builder, output: &str) -> Vec<Hint> {
    let is_missed = |import: &&Import| {
        let class = import.name.trim_end_matches(".java");
        output.lines().any(|line| {
            line.split_whitespace().eq(["symbol:", "class", class])
                || line.split_whitespace().eq(["symbol:", "variable", class])
        })
    };
    builder.imports().iter().filter(is_missed).map(|it| builder.single_file_note(it)).collect()
}

fn kotlin(builder: &Builder) -> Result<Built, BuildError> {
    let (source, jar) = (builder.copy()?, builder.folder().join("Main.jar"));
    let arguments = ["-nowarn", "-include-runtime", &source, "-d", "Main.jar"];
    builder.compile(|kotlinc| compiler(kotlinc).with_all(arguments))?;
    Ok(runtime(builder, Path::new("java"), &["-jar".as_ref(), jar.as_ref()]))
}

/// The working folder is on it too, for a solution that reads its input as a resource.
fn class_path(classes: PathBuf) -> OsString {
    std::env::join_paths([&classes, Path::new(".")]).unwrap_or(classes.into())
}

fn compiler(name: &str) -> Launch {
    Launch::of([name]).with_all(QUICK.iter().chain(&IN_ENGLISH).map(|option| format!("-J{option}")))
}

fn runtime(builder: &Builder, java: &Path, program: &[&OsStr]) -> Built {
    let judge = builder.judge();
    let launch = |stack_megabytes: u64| {
        Launch::of([java])
            .with_all(
                QUICK.iter().chain(&LEAN).chain(&IN_ENGLISH).chain(&["-Dfile.encoding=UTF-8"]),
            )
            .with_all([format!("-Xss{stack_megabytes}m"), format!("-Xmx{}m", 2 * builder.stack)])
            .with_all(judge.symbols.iter().map(|symbol| format!("-D{symbol}=1")))
            .with_all(program)
    };
    Built {
        on_small_stack: judge.stack_megabytes.map(launch),
        ..launch(judge.java_stack_megabytes).into()
    }
}

/// The name of the public type at the top level.
fn public_class(code: &Code) -> Option<&str> {
    let (mut depth, mut is_public, mut is_named_next) = (0, false, false);
    for token in code.tokens() {
        match token.text {
            "{" => depth += 1,
            "}" => depth -= 1,
            word if is_named_next && token.kind == Kind::Word => return Some(word),
            "public" => is_public = depth == 0,
            "class" | "interface" | "enum" | "record" => is_named_next = is_public && depth == 0,
            _ => {}
        }
    }
    None
}

/// The full names of the compiled classes that have a `main`.
fn mains(classes: &Path) -> Vec<String> {
    // As a class file's table of constants spells the method's name and its type.
    const SIGNS: [&[u8]; 2] = [b"\x01\x00\x04main", b"\x01\x00\x16([Ljava/lang/String;)V"];
    let name_if_main = |file: walkdir::DirEntry| {
        let bytes = std::fs::read(file.path()).ok()?;
        let has = |sign: &&[u8]| bytes.windows(sign.len()).any(|window| window == *sign);
        let name = file.path().strip_prefix(classes).ok()?.with_extension("");
        SIGNS
            .iter()
            .all(has)
            .then(|| name.to_string_lossy().replace(std::path::MAIN_SEPARATOR, "."))
    };
    WalkDir::new(classes)
        .sort_by_file_name()
        .into_iter()
        .flatten()
        .filter_map(name_if_main)
        .collect()
}

fn choose_main(mains: Vec<String>, preferred: [&str; 4]) -> Result<String, BuildError> {
    let named = |name| mains.iter().find(|main| main.rsplit('.').next() == Some(name));
    match (preferred.into_iter().find_map(named), &mains[..]) {
        (Some(main), _) | (None, [main]) => Ok(main.clone()),
        (None, []) => Err(BuildError::rejected(String::new())
            .explained(|_| vec![HintKind::CompilerWarning.says(message!(no_main_class))])),
        (None, several) => {
            let classes = Message::all_of(several.iter().map(|name| format!("`{name}`")));
            let error = Diagnostic::error("bad-solution", message!(several_main_classes, classes));
            Err(error.help(message!(several_main_classes_help, name = preferred[0])).into())
        }
    }
}

fn undeclared_classes<'c>(tokens: &[Token<'c>]) -> Vec<Named<'c>> {
    let declared = words_after(tokens, &["class", "interface", "enum", "record", "object"]);
    let is_foreign = |word: &&Token| {
        word.text.starts_with(char::is_uppercase)
            && declared.iter().all(|(name, _)| *name != word.text)
    };
    tokens.iter().filter(is_foreign).map(|word| (word.text, word.line)).collect()
}

fn exception(stderr: &str, name: &str) -> Option<Exception> {
    let (_, trace) = stderr.rsplit_once("Exception in thread \"")?.1.split_once("\" ")?;
    let text = trace.lines().next()?.trim_start_matches("java.lang.");
    Some(Exception::new(own_lines(trace, name).next()?, text))
}

#[test]
fn an_exception_is_placed_on_the_solutions_own_line() {
    let stderr = "x\nException in thread \"main\" java.lang.Error: 5\n\tat java.base/A.b(A.java:9)\n\tat Main.f(Main.java:12)\n\tat Main.main(Main.java:3)\n";
    assert_eq!(exception(stderr, "Main.java"), Some(Exception::new(12, "Error: 5")));
}
