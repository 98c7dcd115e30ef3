//! Lifts a rule's mistakes and examples out of it, so that later stages meet them at the top level.

use super::ast::*;
use crate::source::Span;

/// Each rule is followed by what it held, with a test for each example.
pub fn lifted(statements: Vec<Statement>) -> Vec<Statement> {
    let mut all = Vec::with_capacity(statements.len());
    for mut statement in statements {
        let held = take_from_rule(&mut statement).unwrap_or_default();
        all.push(statement);
        all.extend(held);
    }
    all
}

fn take_from_rule(statement: &mut Statement) -> Option<Vec<Statement>> {
    let StatementKind::Part(part) = &mut statement.kind else { return None };
    let ProblemPart::Rule { function, sentence } = &mut **part else { return None };
    let is_held = |inner: &mut Statement| {
        matches!(
            inner.part(),
            Some(ProblemPart::Mistake { rule: None, .. } | ProblemPart::Example { .. })
        )
    };
    let (sentence, mut examples) = (sentence.plain_text().unwrap_or_default(), 0);
    let lift = |Statement { kind, span }| {
        let StatementKind::Part(mut part) = kind else { unreachable!("only parts are held") };
        if let ProblemPart::Mistake { rule, .. } = &mut *part {
            *rule = Some(function.name.clone());
        }
        let ProblemPart::Example { lines, answer } = *part else {
            return Statement { kind: StatementKind::Part(part), span };
        };
        examples += 1;
        let name =
            if examples > 1 { format!("{sentence} ({examples})") } else { sentence.to_owned() };
        Statement { kind: test_of(name, lines, answer, span), span }
    };
    Some(function.body.items.extract_if(.., is_held).map(lift).collect())
}

/// `test NAME { given LINES; expect result == ANSWER }`
fn test_of(name: String, lines: Bracketed<Word>, answer: Expr, span: Span) -> StatementKind {
    let (keyword, input) = (span.part(0.."example".len()), lines.span);
    let word = |text: &str| Word { text: text.into(), span: keyword };
    let given = StatementKind::Given { word: word("given"), problem: None, lines };

    let (left, whole) =
        (Expr::new(ExprKind::Name("result".into()), input), input.through(answer.span));
    let equal = Binary { left, operator: Operator::Equal, operator_span: whole, right: answer };
    let arguments = vec![Expr::new(ExprKind::Binary(Box::new(equal)), whole)];
    let expect = StatementKind::Action { word: word("expect"), arguments };

    let items = vec![
        Statement { kind: given, span: keyword.through(input) },
        Statement { kind: expect, span: whole },
    ];
    let name = Expr::new(ExprKind::Text(vec![TextPart::Characters(name)]), keyword);
    StatementKind::Test { name, body: Block { items, span } }
}
