//! Writes random programs in which each variable keeps one type, so that most of them run long.
//!
//! In a template `$t` is an expression of type `t`, `@t` a path, `&t` a variable, `$B` some
//! statements, and `$F` a call of an earlier function.

use crate::random::Random;

type Templates = &'static [&'static str];

/// Each type's letter, its variables, the other paths that have it, and its expressions.
#[rustfmt::skip]
const TYPES: [(char, [&str; 2], Templates, Templates); 12] = [
    ('i', ["a", "b"], &["&g[$C]", "&g[1, 2]", "&c.row", "&r.at.col", "&x[0]", "&n[1][0]", "&m[1][0]", "&r.items[0]"], &[
        "0", "1", "2", "7", "($i + $i)", "($i - $i)", "($i * $i % 11)", "($i / 2)", "len($x)", "len($s)", "len($m)",
        "sum($x)", "sum($g)", "count($x, $i)", "index($x, $i)", "$g[$C]", "$c.col", "$d.row", "get($x, $i, 3)", "&f($i)",
        "max($x + [0])", "min([1] + $x, $f)", "(if $b { $B; ($i) } else { ($i) })", "take(&x[0])", "last([5] + $x)",
        "($i - 1)", "(-$i)", "($i * 3 % 7)", "($i / (&i % 3 - 5))", "($i % (&i % 3 + 1))", "&n[&i % 2][&i * 0]", "&g[&i % 2 + 1, 3]",
        "((&i + &i) % 5)", "(&i + &i / 3)", "(&i * 7 + &i - 2)", "(&i - &i - &i)", "((&i % 4 + 1) * 2 / 3)",
        "len(&x)", "len(&m)", "take(&x[len(&x) - 1])",
        "len($t)", "manhattan($C, $C)", "(match $i { case 0, 2 { ($i) }; case 3..=7 { $B; ($i) }; else { 1 } })",
        "len(where($g, $i))", "len(regions($g, |p, q| &g[p] == &g[q]))",
    ]),
    ('b', ["yes", "no"], &[], &[
        "($i < $i)", "($x == $x)", "($x <= $x)", "($c != $c)", "($i in $x)", "($i not in $m)", "($c in $g)", "($m == $m)",
        "($i in $t)", "($t == $t)", "($t <= $t)", "(get($x, $i, none) == none)",
        "(&x == [])", "(&x != [])", "($i >= 2)", "($i > 1)", "($i <= $i)", "(&i % 2 == 0)", "(&i % 3 != 1)", "($i != $i)", "($d == $d)", "($g == $g)", "($r == $r)", "($b and $b)", "($b or $b)", "(not $b)", "any([v > $i for v in $x])", "($s < $s)",
    ]),
    ('x', ["xs", "ys"], &["&r.items", "&n[0]", "&n[1]", "&m[1]"], &[
        "[$i, $i, $i, 4, 5]", "($x + [$i])", "([$i] + $x)", "cut($x + $x)", "($x - [$i] + [1])", "($x + [6, 7])[1..]",
        "([8, 9] + $x)[..=1]", "([] + (0..$i % 5 + 1))", "reversed($x)", "sorted($x)", "sorted($x, $f)", "unique($x)",
        "[v * $i % 9 for v in cut($x)]", "([v + w for v in 1..=2 for w in cut($x) if $b] + [0])", "get($m, $i, $x)",
        "$r.items", "values($g)", "(keys($m) + [1])", "$F", "$F", "put($x, $i)", "[k + len(v) for k, v in $m]",
        "sorted($t)", "common($x + [1], $t + [1])", "(where($x, |v| v > $i) + [2])", "rotated($x, $i)", "row($g, 2)",
        "column($g, 3)", "range($i % 3, 7, 2)", "range(5, $i % 3, -2)", "[p + q for p, q in shifted([$C, $C], $d)]",
        "values(distances($i % 5, |v| [v * 2 % 5, (v + &i % 5) % 5]))", "(last(values(routes(1, |v| [v * 3 % 7, (v + &i % 7) % 7]))) + [0])",
        "values(distances($g, $C, |p, q| &g[q] % 3 != &g[p] % 2))",
    ]),
    ('t', ["t1", "t2"], &[], &["set($x)", "($t + $t)", "($t - $x)", "($t + [$i])", "common($t, $t)"]),
    ('n', ["nested", "more"], &[], &["[$x, $x]", "rows($g)", "columns($g)", "[$x for v in 0..4]", "reversed($n)"]),
    ('m', ["m1", "m2"], &[], &["[1: $x, $i: $x]", "[v: [v] for v in cut([1] + $x)]", "group([0] + cut($x), |v| v % 3 + 1)"]),
    ('g', ["g1", "g2"], &[], &["grid(2, 3, $i)", "rotated(rotated($g))", "grid([[$i, 2, 3], [4, 5, $i]])"]),
    ('c', ["c1", "c2"], &["&r.at"], &["($i, $i)", "($c + $d)", "($c - $c)", "($d * $i)", "$r.at", "$C"]),
    ('d', ["d1", "d2"], &[], &["N", "SE", "($d + R)", "($d + L)", "(-$d)", "turned($d, -135)"]),
    ('r', ["r1", "r2"], &[], &["({at: $c, items: $x})", "({items: $x, at: $c})"]),
    ('s', ["s1", "s2"], &[], &["\"가b\"", "\"{&s}{&i}\"", "(&s + \"é\")", "(\"ab\" + &s)[1..]", "(&s + \"z\")[0]"]),
    ('f', ["f1", "f2"], &[], &["abs", "(|v| v + $i)", "(|v| { &x += [v]; len(&x) })"]),
];

#[rustfmt::skip]
const STATEMENTS: [&str; 47] = [
    "@i = $i", "@i += $i", "@i %= 5", "@x = $x", "@x += [$i]", "@x += cut($x)", "@x -= [7]", "&x = &x + [$i]", "&x = $F",
    "&x = put(&x, $i)", "@c += $d", "&m[$i] = $x", "&g[1..=2, 2..] = grid(2, 2, $i)", "@x[1..1] = [$i]",
    "r1.items = r1.items + [$i]", "r1.items = put(r1.items, $i)", "nested[0] = fun0(nested[0], $i)",
    "m1[2] = get(m1, 2, []) + [$i]", "(&x, &x) = (&x, $x)", "(@i, (&i, _)) = ($i, $c)", "let (&i, &x) = ($i, $x)",
    "if len(xs) > 2 { take(xs[len(xs) - 1]); take(xs[1]) }", "if 2 in m2 { ys = take(m2[2]) }", "if $b { $B } else { $B }",
    "for &i in cut($x) { $B; if $b { continue }; $B }", "for &i, &x in [1: $x, 2: $x] { $B; if $b { break } }",
    "for &i in $i % 3..=2 { $B }", "for (p, q) in [($x, $d), ($x, $d)] { &x = p; &d = q }", "@i -= $i", "&c = $c * 2",
    "for (p, q), &i in $g { $B }", "repeat 2 { $B }", "loop { $B; break }", "expect &x + [] != [-77]", "print $x, $m, $r",
    "print $i, $b, $s, $c, $d", "print $g", "print $n", "print $t", "&t += [$i]", "&t -= $t", "last(&x) += $i",
    "first(&x) = $i", "row(&g, 2) = [$i, 0, $i]", "column(&g, 1) = [$i, $i]", "for &i in $t { &t += [&i % 3] }",
    "match $i % 4 { case 0 { $B }; case 1, $i { $B }; else { } }",
];

const PRELUDE: &str = "let (a, b, yes, no, d1, d2) = (1, 2, true, false, E, NW)
let (xs, ys, s1, s2, c1, c2) = ([3, 1, 2, 9, 4], [5, 5, 0, 8, 2, 6], \"\", \"s\", (1, 1), (2, 3))
let (nested, more, m1, m2) = ([xs, ys, xs, ys], [[1], [2]], [1: xs, 3: ys], [1: [4], 2: [5]])
let (g1, g2, f1, f2) = (grid(2, 3, 1), grid([[1, 2, 3], [4, 5, 6]]), abs, |v| 0 - v)
let (t1, t2) = (set(xs), set([0, 7]))
let (r1, r2) = ({at: c1, items: xs}, {at: c2, items: [7]})
fn cut(items) { if len(items) > 5 { items[..5] } else { items } }
fn put(items, item) { items[0] = item; items }
fn fun0(xs, a) { xs + [a + len(r1.items) + len(nested[0]) % 3] }
";
const EPILOGUE: &str =
    "print a, b, xs, ys, nested, more, m1, m2, [g1, g2], r1, r2, s1, s2, c1, c2, t1, t2";

struct Writer<'w> {
    random: &'w mut Random,
    functions: usize,
}

impl Writer<'_> {
    fn fill(&mut self, template: &str, depth: usize) -> String {
        let (mut text, mut rest) = (String::new(), template.chars());
        while let Some(character) = rest.next() {
            match character {
                '$' | '@' | '&' => text += &self.part(character, rest.next().unwrap(), depth),
                _ => text.push(character),
            }
        }
        text
    }

    fn part(&mut self, sort: char, letter: char, depth: usize) -> String {
        let deeper = depth.saturating_sub(1);
        let template = match letter {
            'B' => return Vec::from_iter((0..2).map(|_| self.statement(deeper))).join("; "),
            'C' => "wrap(&g, $c)".to_owned(),
            'F' => format!("fun{}($x, $i)", self.random.index(self.functions)),
            _ => {
                let (_, names, paths, expressions) =
                    TYPES.iter().find(|it| it.0 == letter).unwrap();
                match sort {
                    '$' if depth > 0 && self.random.percent(60) => self.random.pick(expressions),
                    '@' if !paths.is_empty() && self.random.percent(60) => self.random.pick(paths),
                    _ => self.random.pick(names),
                }
                .to_owned()
            }
        };
        self.fill(&template, deeper)
    }

    fn statement(&mut self, depth: usize) -> String {
        let letter = self.random.pick(&TYPES).0;
        let template = match self.random.index(10) {
            0 => format!("let &{letter} = ${letter}"),
            1 | 2 => format!("&{letter} = ${letter}"),
            _ => self.random.pick(&STATEMENTS).to_owned(),
        };
        if depth == 0 && template.contains("$B") {
            self.statement(0)
        } else {
            self.fill(&template, depth)
        }
    }
}

pub fn program(random: &mut Random) -> String {
    let mut writer = Writer { random, functions: 1 };
    let mut lines = vec![PRELUDE.to_owned()];
    while writer.functions < 4 {
        let body = writer.fill("{ $B; if $b { return ys }; ($x) }", 2);
        lines.push(format!("fn fun{}(ys, b) {body}", writer.functions));
        writer.functions += 1;
    }
    for _ in 0..12 {
        lines.push(match writer.random.percent(25) {
            true => format!("test \"t\" {{ {}; {EPILOGUE} }}", writer.fill("$B; $B", 2)),
            false => writer.statement(3),
        });
    }
    lines.join("\n") + "\n" + EPILOGUE
}
