nested_too_deep = 중첩이 { $limit }단계보다 깊습니다
    .label = 여기가 너무 깊음
    .help = `let`이나 함수로 나누세요. 이어 쓴 연산자도 하나에 한 단계로 셉니다
reserved_direction =
    `{ $name }`은 { $name ->
        [N] 북쪽
        [E] 동쪽
        [S] 남쪽
       *[W] 서쪽
    }을 뜻하므로 이름으로 쓸 수 없습니다
reserved_order = `{ $name }`은 로봇의 명령이므로 이름으로 쓸 수 없습니다
reserved_boolean = `{ $name }`은 불리언 값이므로 이름으로 쓸 수 없습니다
reserved_keyword = `{ $name }`은 키워드이므로 이름으로 쓸 수 없습니다
reserved_label = 예약어
reserved_help = `{ $instead }` 같은 다른 이름을 고르세요
misplaced_else_help = `else`는 `if`의 닫는 중괄호 뒤에 와야 합니다
misplaced_break_help = 반복문 안에서 한 줄에 따로 씁니다
misplaced_operator_help = 두 값 사이에 씁니다. 여러 줄에 걸쳐 쓰려면 괄호로 묶으세요
misplaced_not_help = 조건 전체를 괄호로 묶으세요
misplaced_statement_help = 명령문을 시작하는 낱말이라 값이 없습니다
misplaced_keyword = `{ $keyword }`은 여기에 쓸 수 없습니다
    .label = 키워드
bad_number = { $word }은 수가 아닙니다
bad_number_help = 숫자만 쓰고, 인수 사이는 띄우세요
bad_escape = 문자열에 `{ $escape }` 이스케이프는 쓸 수 없습니다
    .label = 알 수 없는 이스케이프
    .help = 쓸 수 있는 이스케이프는 \n \t \" \\ \{"{"} \{"}"}입니다. 경로에는 `/` 또는 `\\` 기호를 쓰세요
chained_comparison = 비교는 이어 쓸 수 없습니다
    .label = 두 번째 비교
    .help = `a < b and b < c`처럼 `and`로 이으세요
chained_comparison_first = 첫 번째 비교
needs_parentheses = 계산식을 인수로 쓰려면 괄호가 필요합니다
    .label = 이 계산식
    .help = `({ $code })`처럼 쓰세요. 서로 다른 인수라면 사이를 띄웁니다
unassignable_tuple_help = 여러 대상에는 `=` 기호로만 대입할 수 있습니다
unassignable_list_help = 여러 대상은 소괄호로 묶습니다: `(a, b) = (b, a)`
unassignable_call_help = 호출은 복사본을 돌려주므로 `let`으로 저장하세요. 월드는 월드의 명령문으로만 바뀝니다
unassignable_help = `xs[i].at = 1`처럼 변수나 그 일부에 대입하세요. 비교는 `==` 연산자로 합니다
unassignable = 여기에는 대입할 수 없습니다
    .label = 변수가 아님
short_tuple = 튜플과 패턴에는 원소가 둘 이상 있어야 합니다
    .label = 원소가 부족함
    .help = 원소가 하나이면 그것만 쓰거나, `[ ]` 안에 넣어 리스트로 만드세요
bad_range = 범위에는 시작과 끝이 하나씩 있어야 합니다
    .label = 이 범위
    .help = `a..b`나 `a..=b`처럼 쓰세요. 인덱스에서는 `a..`, `..b`도 됩니다. 간격은 지정할 수 없습니다
half_a_map = 리스트도 맵도 아닙니다
    .label = 키가 없음
    .help = `["a": 1, "b": 2]`처럼 모든 원소에 키를 붙이거나, 모두 빼세요
half_a_map_key = 여기에는 키가 있음
missing_else = `if`는 `else`가 있어야 값으로 쓸 수 있습니다
    .label = `else`가 없음
    .help = `if CONDITION {"{"} a {"}"} else {"{"} b {"}"}`처럼 쓰세요

wanted_field_name = 필드 이름
wanted_field_name_help = 레코드는 `{"{"}at: (1, 1), size: 2{"}"}`처럼 씁니다
wanted_block_help = 블록은 중괄호로 묶고, 여는 중괄호는 이 줄에 두세요
wanted_statement_end = 명령문의 끝
wanted_statement_end_help = 줄을 바꾸거나 명령문 사이에 `;` 기호를 넣으세요. `print`와 `expect`의 값 사이에는 쉼표가 필요합니다
wanted_equals_help = `let x = 1`이나 `rules {"{"} goal = 3 {"}"}`처럼 값을 주세요
wanted_in_help = `for i in 1..=3 {"{"} {"}"}` 또는 `for x in list {"{"} {"}"}`처럼 쓰세요
wanted_domain_help = `n in 2..=50`, `sea[n, m] in 0..=6`, `balls[m] {"{"} at in cells(n, n) {"}"}`처럼 값의 범위를 적으세요
wanted_on_help = `with one 9` 또는 `with 0 on (r, c)`처럼 쓰세요
wanted_clause_field_help = `distinct`와 `rising`에는 필드 이름을 줍니다. 그 밖의 조건은 `require`로 쓰세요
wanted_gives_help = `example {"{"} 3; 1 2 3 {"}"} gives 6`처럼 쓰세요
match_help = `match VALUE {"{"} case 1, 2 {"{"} … {"}"}; else {"{"} … {"}"} {"}"}`처럼 쓰세요
match_without_case = 이 블록이 `case`로 시작하지 않습니다
    .label = 값에 따른 분기는 `match`로 씀
wanted_rule_name = 규칙 이름
wanted_rule_name_help = `mistake "NAME" RULE "틀린 규칙" {"{"} {"}"}`처럼 쓰세요
wanted_sentence = 따옴표로 묶은 문장
wanted_sentence_help = 말로 설명하세요: `rule NAME(…) "올바른 규칙" {"{"} {"}"}` 또는 `mistake "NAME" RULE "틀린 규칙" {"{"} {"}"}`
wanted_picture_size = 그림의 크기
wanted_picture_size_help = 개수나 범위를 넣어 `picture ROWS COLS {"{"} {"}"}`처럼 쓰세요
wanted_name = 이름
wanted_name_help = 이름은 글자나 `_` 기호로 시작합니다
wanted_parameters_help = `fn name(a, b) {"{"} {"}"}` 또는 `fn name() {"{"} {"}"}`처럼 쓰세요
wanted_value = 값
wanted_value_help = 값은 수, 이름, "문자열", [리스트], 함수 호출, 괄호로 묶은 식 중 하나입니다
three_dots = 범위에는 점을 셋이 아니라 둘 씁니다
    .label = 점이 하나 많음
    .help = `b`를 포함하려면 `a..=b`, 빼려면 `a..b`처럼 쓰세요
missing_comma = 쉼표나 줄바꿈이 와야 하는데 { $found }이 왔습니다
    .label = 여기서 다른 값이 시작됨
    .help = 한 줄의 값 사이에는 쉼표를 넣으세요: `n in 1..=9, m in 1..=9`
closes_nothing = 이 { $bracket } 기호와 짝이 되는 여는 괄호가 없습니다
    .label = 열린 괄호가 없음
    .help = 지우거나, 짝이 되는 여는 괄호를 넣으세요
fraction_help = 수는 모두 정수이고, 튜플의 원소는 `t[0]`처럼 씁니다
spaced_bracket_help = 호출과 인덱스의 괄호 앞은 띄우지 않고, 호출은 이름으로만 할 수 있습니다
expected_here = { $wanted }이 올 자리
help_in_string = { $help }. 문자열 안에서 중괄호 글자 자체는 `\{"{"}`처럼 쓰세요
spaced_index = 인덱스의 괄호 앞은 띄우지 않습니다
    .label = 리스트를 인수로 받는 명령문으로 읽힘
    .help = `{ $name }[…] = …`처럼 쓰세요
not_a_keyword = { $word }은 .sim의 키워드가 아닙니다
habit_struct_help = 레코드는 선언 없이 씁니다: `{"{"}at: (1, 1), size: 2{"}"}`
habit_var_help = 변수는 `let`으로 선언합니다
habit_def_help = 함수는 `fn`으로 선언합니다
found_script_end = 스크립트의 끝
found_line_end = 줄의 끝
unclosed_string_help = 문자열은 같은 줄에서 큰따옴표로 닫으세요. 문자열 안의 줄바꿈은 `\n`입니다
unclosed_help = 짝이 되는 `{ $closer }` 기호를 넣으세요
never_closed = 이 `{ $opener }` 기호가 닫히지 않았습니다
unclosed_label = 여기서 열림
comma_in_block_help = 한 줄에 하나씩 쓰거나, 사이에 `;` 기호를 넣으세요
comma_in_index_help = 인덱스는 값 하나이거나 행과 열입니다. 컴프리헨션의 원소는 하나입니다
unclosed_items_help = 짝이 되는 `{ $closer }` 기호를 넣거나, 원소 사이에 쉼표를 넣으세요
still_open = 이 `{ $opener }` 기호가 { $found }까지 닫히지 않았습니다
expected_closer = `{ $closer }` 기호가 올 자리
