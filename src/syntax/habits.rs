//! Recognises the syntax of Python, Java, C++ and Rust, and shows the .sim for it.

use self::Form::{Example, Statement, Value};
use super::ast::{Expr, Word};
use super::grammar::{Rule, word_length};
use crate::message::Message;
use crate::source::{Diagnostic, Span, quoted, shortened};

/// Spellings from other languages, and what to put in their place.
const COUNTERPARTS: [(&str, &str); 7] = [
    ("&&", "and"),
    ("||", "or"),
    ("===", "=="),
    ("<>", "!="),
    ("++", "+= 1"),
    ("elif ", "else if"),
    ("!", "not"),
];

type Advice = fn() -> Message;

/// Those that nothing can simply replace. Longer ones come first.
const FOREIGN: [(&str, Advice); 17] = [
    ("//", || message!(habit_line_comment_help)),
    ("/*", || message!(habit_block_comment_help)),
    ("**", || write("pow(a, b)")),
    ("<<", || message!(habit_left_shift_help)),
    (">>", || message!(habit_right_shift_help)),
    ("=>", || message!(habit_lambda_help)),
    ("..", || message!(habit_open_range_help)),
    ("=", || message!(habit_equals_help)),
    ("&", || message!(habit_bit_and_help)),
    ("|", || message!(habit_bit_or_help)),
    ("^", || message!(habit_bit_xor_help)),
    ("?", || message!(habit_ternary_help)),
    (":", || message!(habit_colon_help)),
    ("'", || message!(habit_quotes_help)),
    ("“", || message!(habit_quotes_help)),
    ("”", || message!(habit_quotes_help)),
    ("‘", || message!(habit_quotes_help)),
];

/// What some advised code is, which says whether it can be a fix.
#[derive(Clone, Copy, PartialEq)]
enum Form {
    Value,
    /// It can replace only a call that is a whole statement.
    Statement,
    /// It has placeholders.
    Example,
}

/// Methods, and what to write instead: `@` is what they are called on, and `$` their arguments.
const METHODS: [(&str, &str, Form); 20] = [
    ("append push push_back add offer addLast emplace_back", "@ += [$]", Statement),
    ("appendleft push_front addFirst unshift", "@ = [$] + @", Statement),
    ("extend addAll", "@ += $", Statement),
    ("popleft pop_front poll shift removeFirst", "take(@[0])", Value),
    ("pop pop_back removeLast pollLast", "take(last(@))", Value),
    ("insert", "@[i..i] = [item]", Example),
    ("put set", "@[key] = value", Example),
    ("size length len", "len(@)", Value),
    ("empty isEmpty is_empty", "len(@) == 0", Value),
    ("front peek", "first(@)", Value),
    ("back top", "last(@)", Value),
    ("sort", "@ = sorted(@)", Statement),
    ("reverse", "@ = reversed(@)", Statement),
    ("clear", "@ = []", Statement),
    ("copy clone", "let copy = @", Example),
    ("contains containsKey includes has", "$ in @", Value),
    ("indexOf find", "index(@, $)", Value),
    ("items entrySet", "for key, value in @ { }", Example),
    ("get getOrDefault", "get(@, key, default)", Example),
    ("join", "join($, @)", Value),
];

impl Form {
    /// The code, if it can take the place of the call as it stands.
    fn fix(self, code: String, is_statement: bool) -> Option<String> {
        let fits = self == Value || self == Statement && is_statement;
        (fits && !code.contains(OMITTED)).then_some(code)
    }
}

/// Stands in advice for text of the user's that is too long to repeat.
const OMITTED: &str = "…";

fn write(code: &str) -> Message {
    message!(write_code, code)
}

/// The spelling of another language that the text starts with, and what to write instead.
pub fn foreign_spelling(text: &str) -> Option<(&'static str, Message)> {
    let (spelling, advice) =
        FOREIGN.into_iter().find(|(spelling, _)| text.starts_with(spelling))?;
    Some((spelling, advice()))
}

/// What to write for a call of a function that other languages have, and any code to replace it.
pub fn foreign_function(
    name: &str,
    arguments: &[&str],
    is_statement: bool,
) -> Option<(Message, Option<String>)> {
    let arguments = Vec::from_iter(arguments.iter().map(|argument| brief(argument, OMITTED)));
    let told = |advice| Some((advice, None));
    let (code, form) = match (name, &arguments[..]) {
        ("input" | "raw_input" | "readline" | "scanf", _) => {
            return told(message!(habit_input_help));
        }
        ("str" | "to_string", [value]) => (format!("\"{{{value}}}\""), Value),
        ("list" | "deque", []) => ("[]".to_owned(), Value),
        ("list" | "deque" | "tuple", [items]) => (format!("[x for x in {items}]"), Value),
        ("dict" | "defaultdict" | "Counter", _) => return told(message!(habit_dict_help)),
        ("map", [_, items]) => (format!("[f(x) for x in {items}]"), Example),
        ("filter", [_, items]) => (format!("[x for x in {items} if CONDITION]"), Example),
        ("append" | "push", [list, item]) => (format!("{list} += [{item}]"), Statement),
        ("pop", [list]) => (format!("take(last({list}))"), Value),
        ("swap", [one, other]) => (format!("({one}, {other}) = ({other}, {one})"), Statement),
        ("copy" | "deepcopy" | "clone", [value]) => return told(message!(habit_copy_help, value)),
        _ => return None,
    };
    Some((write(&code), form.fix(code, is_statement)))
}

/// What to write for a value that other languages have.
pub fn foreign_value(name: &str) -> Option<Message> {
    match name {
        "None" | "null" | "nil" | "NULL" | "nullptr" => Some(write("none")),
        "inf" | "INF" | "Infinity" => Some(message!(habit_infinity_help)),
        _ => None,
    }
}

fn habit(message: Message, span: Span, help: Message) -> Diagnostic {
    Diagnostic::error("foreign-spelling", message).label(span, message!(habit_label)).help(help)
}

/// The user's own text, where it is short enough to repeat in advice.
fn brief<'t>(text: &'t str, otherwise: &'t str) -> &'t str {
    if text.len() <= 60 && !text.contains('\n') { text.trim() } else { otherwise }
}

/// Whether a statement could start with this span, and end with it.
fn stands_alone(text: &str, openers: &[Span], span: Span) -> bool {
    let opened = |opener: &Span| &text[opener.bytes()];
    let is_in_block = openers.last().is_none_or(|last| opened(last) == "{")
        && openers.iter().all(|opener| opened(opener) != "\"");
    let before = text[..span.start()].trim_end_matches([' ', '\t']).chars().next_back();
    let after = text[span.end()..].trim_start_matches([' ', '\t']).chars().next();
    is_in_block
        && matches!(before, None | Some('\n' | ';' | '{'))
        && matches!(after, None | Some('\n' | ';' | '}' | '#'))
}

/// `inputs` has its parentheses.
pub(super) fn method(
    text: &str,
    openers: &[Span],
    holder: &Expr,
    name: &Word,
    inputs: Span,
) -> Diagnostic {
    let (call, is_variable) = (holder.span.through(inputs), holder.name().is_some());
    let arguments =
        text[inputs.bytes()].strip_prefix('(').and_then(|inputs| inputs.strip_suffix(')'));
    let (written, arguments) =
        (&text[holder.span.bytes()], brief(arguments.unwrap_or(OMITTED), OMITTED));
    let holder = brief(written, "xs");
    let message = message!(habit_method, method = quoted(&format!(".{}()", name.text)));
    let error = |help| habit(message, name.span, help);
    let arguments = if (&*name.text, arguments) == ("pop", "-1") { "" } else { arguments };
    let known =
        METHODS.iter().find(|(names, ..)| names.split(' ').any(|known| known == &*name.text));
    let (template, form) = match (&*name.text, known) {
        ("remove" | "discard" | "erase", _) => {
            return error(message!(habit_remove_help, holder, item = arguments));
        }
        ("sort", _) if !arguments.is_empty() => return error(message!(habit_sort_help, holder)),
        ("pop", _) if !arguments.is_empty() => ("take(@[$])", Value),
        ("add", _) if arguments.contains(',') && !arguments.starts_with(['(', '[', '{']) => {
            ("@[i..i] = [item]", Example)
        }
        (_, Some(&(_, template, form))) => (template, form),
        (name, None) if arguments.is_empty() => (&*format!("{}(@)", shortened(name, 40)), Value),
        (name, None) => (&*format!("{}(@, $)", shortened(name, 40)), Value),
    };
    let code =
        Vec::from_iter(template.split('@').map(|part| part.replace('$', arguments))).join(holder);
    let is_faithful =
        is_variable && holder == written && template.contains('$') != arguments.is_empty();
    error(write(&code))
        .fix(call, form.fix(code, stands_alone(text, openers, call)).filter(|_| is_faithful))
}

/// A place where the grammar could not go on.
pub(super) struct Scene<'t> {
    pub text: &'t str,
    /// All the text from that place.
    pub rest: Span,
    pub rule: Rule,
    /// The brackets and quotes that are open, outermost first.
    pub openers: &'t [Span],
}

impl Scene<'_> {
    pub(super) fn recognise(&self) -> Option<Diagnostic> {
        let recognisers = [
            Self::lambda,
            Self::keyword_argument,
            Self::mutable,
            Self::slice,
            Self::repetition,
            Self::braces,
            Self::word,
            Self::spelling,
        ];
        recognisers.into_iter().find_map(|recognise| recognise(self))
    }

    fn ahead(&self) -> &str {
        &self.text[self.rest.bytes()]
    }

    /// The span of this word, if it stands just before the place.
    fn after(&self, word: &str) -> Option<Span> {
        let before = self.text[..self.rest.start()].trim_end_matches(' ').strip_suffix(word)?;
        let is_whole = !before.ends_with(|last: char| word_length(&last.to_string()) > 0);
        is_whole.then(|| self.rest.source.span(before.len()..before.len() + word.len()))
    }

    /// The text from an open `[` to the next `]`, without either.
    fn in_square_brackets(&self) -> Option<&str> {
        let inside = self.text[self.openers.last()?.start()..].strip_prefix('[')?;
        Some(brief(inside.split(']').next()?, ""))
    }

    fn spelling(&self) -> Option<Diagnostic> {
        let ahead = self.ahead();
        if ahead.starts_with("!=") || ahead.starts_with("==") && !ahead.starts_with("===") {
            return None;
        }
        let counterpart = COUNTERPARTS.into_iter().find(|(foreign, _)| ahead.starts_with(foreign));
        let (spelling, help) = match counterpart {
            Some(("!", _)) => ("!", write("not x")),
            Some((foreign, own)) => (foreign.trim_end(), write(own)),
            None => foreign_spelling(ahead)?,
        };
        let span = self.rest.part(0..spelling.len());
        let fix = counterpart.and_then(|(_, own)| self.respelt(span, own));
        Some(habit(message!(habit_spelling, spelling), span, help).fix(span, fix))
    }

    /// A counterpart with the spaces that it needs, unless it cannot stand there.
    fn respelt(&self, span: Span, own: &str) -> Option<String> {
        let (before, after) = (&self.text[..span.start()], &self.text[span.end()..]);
        let lead = if before.is_empty() || before.ends_with([' ', '(', '\n']) { "" } else { " " };
        if &self.text[span.bytes()] != "++" {
            let has_operand = !after.lines().next()?.trim().is_empty();
            let trail = if after.starts_with(' ') { "" } else { " " };
            return has_operand.then(|| format!("{lead}{own}{trail}"));
        }
        // `+= 1` is a whole statement, after a variable or a part of one.
        let target = before.rsplit(['\n', ';', '{']).next()?.trim_start();
        let (root, steps) = target.trim_end().split_at(word_length(target));
        let is_path = !root.is_empty()
            && (steps.is_empty() || steps.starts_with(['[', '.']))
            && !steps.contains('=');
        let statement = span.source.span(before.len() - target.len()..span.end());
        (is_path && stands_alone(self.text, self.openers, statement))
            .then(|| format!("{lead}{own}"))
    }

    fn lambda(&self) -> Option<Diagnostic> {
        let span = self.after("lambda")?;
        let (parameters, _) = self.ahead().lines().next()?.split_once(':')?;
        let help = message!(habit_lambda_bars_help, parameters = brief(parameters, "x"));
        Some(habit(message!(habit_lambda), span, help))
    }

    fn keyword_argument(&self) -> Option<Diagnostic> {
        let is_in_call =
            self.text[self.openers.last()?.bytes()] == *"(" && self.ahead().starts_with('=');
        let span = self.after("key").or_else(|| self.after("reverse")).filter(|_| is_in_call)?;
        let help = message!(habit_keyword_argument_help);
        Some(habit(message!(habit_keyword_argument), span, help))
    }

    fn mutable(&self) -> Option<Diagnostic> {
        let span = self.after("mut").filter(|_| word_length(self.ahead()) > 0)?;
        let name = brief(&self.ahead()[..word_length(self.ahead())], "x");
        Some(habit(message!(habit_mut), span, write(&format!("let {name} = …"))))
    }

    fn slice(&self) -> Option<Diagnostic> {
        let is_index = matches!(self.rule, Rule::no_index_end | Rule::no_value);
        let inside =
            self.in_square_brackets().filter(|_| is_index && self.ahead().starts_with(':'))?;
        let help = match (inside, inside.matches(':').count()) {
            ("::-1", _) => write("reversed(xs)"),
            (_, 1) if !inside.starts_with('-') && !inside.contains(":-") => {
                write(&format!("[{}]", inside.replace(':', "..")))
            }
            _ => message!(habit_slice_help),
        };
        Some(habit(message!(habit_slice), self.rest.part(0..1), help))
    }

    fn repetition(&self) -> Option<Diagnostic> {
        let inside = self.in_square_brackets().filter(|_| self.ahead().starts_with(';'))?;
        let (value, count) = inside.split_once(';').unwrap_or(("VALUE", "COUNT"));
        let help = write(&format!("fill({}, {})", count.trim(), value.trim()));
        Some(habit(message!(habit_repetition), self.rest.part(0..1), help))
    }

    /// A dictionary, a set, an array or a block, where `{` can only open a record.
    fn braces(&self) -> Option<Diagnostic> {
        let line = self.ahead().lines().next()?;
        let (message, help) = match self.rule {
            Rule::no_member if line.starts_with('}') => {
                (message!(habit_empty_map), message!(habit_empty_map_help))
            }
            Rule::no_member if line.split('}').next()?.contains(':') => {
                (message!(habit_map), message!(habit_map_help))
            }
            Rule::no_record_end if line.starts_with("for ") => {
                (message!(habit_braced_comprehension), write("[KEY: VALUE for x in xs]"))
            }
            Rule::no_member => (message!(habit_braced_list), message!(habit_braced_list_help)),
            Rule::no_record_end if !line.starts_with("if ") && !line.starts_with([')', ']']) => {
                let error = Diagnostic::error("syntax", message!(habit_block_as_value))
                    .at(*self.openers.last()?);
                let here = self.rest.part(0..0);
                return Some(error.label(here, message!(habit_block_as_value_label)));
            }
            _ => return None,
        };
        Some(habit(message, *self.openers.last()?, help))
    }

    fn word(&self) -> Option<Diagnostic> {
        let line = self.ahead().lines().next()?;
        let has_else = line.contains(" else ") && !line.contains('{');
        let (length, message, help) = match &line[..word_length(line)] {
            "if" if has_else => (2, message!(habit_choice), message!(habit_choice_help)),
            "else" if self.in_square_brackets().is_some() => {
                (4, message!(habit_filter), message!(habit_choice_help))
            }
            "for" if self.text[self.openers.last()?.bytes()] == *"(" => {
                (3, message!(habit_generator), write("sum([x for x in xs])"))
            }
            "" if self.rule == Rule::no_end && line.starts_with(',') => {
                (1, message!(habit_bare_tuple), message!(habit_bare_tuple_help))
            }
            _ => return None,
        };
        Some(habit(message, self.rest.part(0..length), help))
    }
}
