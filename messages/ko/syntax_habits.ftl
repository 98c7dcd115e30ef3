habit_line_comment_help = 주석은 `#` 기호로 시작합니다. 나눗셈은 `/` 연산자이며, 결과를 내림합니다
habit_block_comment_help = 주석은 `#` 기호부터 줄 끝까지입니다
habit_left_shift_help = 비트 연산자는 없습니다. `x << n` 대신 `x * pow(2, n)`을 쓰세요
habit_right_shift_help = 비트 연산자는 없습니다. `x >> n` 대신 `x / pow(2, n)`을 쓰세요
habit_lambda_help = 값으로 쓰는 함수는 `|a, b| a + b`처럼 씁니다
habit_open_range_help = 범위에는 양 끝이 모두 필요합니다. `xs[1..]` 같은 인덱스에서만 생략할 수 있습니다
habit_equals_help = 비교는 `==` 연산자로 합니다. `=` 기호는 대입문에만 씁니다
habit_bit_and_help = 비트 연산자는 없습니다. `x & 1` 대신 `x % 2`를 쓰고, 조건은 `and`로 이으세요
habit_bit_or_help = 비트 연산자는 없습니다. 조건은 `or`로 이으세요
habit_bit_xor_help = 비트 연산자는 없습니다. `x ^ 1` 대신 `1 - x`를 쓰고, 거듭제곱은 `pow(a, b)`로 구하세요
habit_ternary_help = `c ? a : b` 대신 `if c {"{"} a {"}"} else {"{"} b {"}"}`처럼 쓰세요
habit_colon_help = 블록은 중괄호로 묶고, 규칙은 `=` 기호로 설정하며, 이름에 타입을 적지 않습니다
habit_quotes_help = 문자열은 `"text"`처럼 곧은 큰따옴표로 묶습니다
habit_input_help = 스크립트는 실행 중에 입력을 읽지 않습니다. 값을 직접 적거나, `load`로 입력 파일을 불러오거나, `tilesim run --let n=5`처럼 주세요
habit_dict_help = 빈 맵은 `[:]`이고, 개수는 `m[key] = get(m, key, 0) + 1`처럼 셉니다
habit_copy_help = 대입하면 복사됩니다. `let copy = { $value }`처럼 쓰세요
habit_infinity_help = 무한대는 없습니다. 찾지 못한 값에는 `none`을 쓰거나, `1_000_000_000` 같은 큰 수를 쓰세요
habit_label = 다른 언어의 문법
habit_method = { $method } 같은 메서드는 없습니다
habit_remove_help = 첫 번째만 지우려면 `take({ $holder }[index({ $holder }, { $item })])`, 모두 지우려면 `{ $holder } -= [{ $item }]`, 맵에서는 `take({ $holder }[{ $item }])`처럼 쓰세요
habit_sort_help = `{ $holder } = sorted({ $holder }, |x| KEY)`처럼 쓰세요. 큰 것부터 놓으려면 `{ $holder } = reversed(sorted({ $holder }))`입니다
habit_spelling = `{ $spelling }` 표기는 .sim의 문법이 아닙니다
habit_lambda_bars_help = `|{ $parameters }| …`처럼 세로줄 뒤에 값을 쓰세요
habit_lambda = .sim에서는 `lambda`로 함수를 만들지 않습니다
habit_keyword_argument_help = `sorted(xs, |x| KEY)`처럼 쓰세요. 큰 것부터 놓으려면 `reversed(sorted(xs))`입니다
habit_keyword_argument = 인수에는 이름을 붙일 수 없습니다
habit_mut = `mut`은 없습니다. 모든 변수는 바꿀 수 있습니다
habit_slice_help = 간격 없이 `xs[a..b]`처럼 쓰세요. 끝에서부터 세려면 `xs[..len(xs) - 1]`입니다
habit_slice = 슬라이스에는 `:` 기호를 쓰지 않습니다
habit_repetition = 같은 값을 반복한 리스트에는 `;` 기호를 쓰지 않습니다
habit_empty_map = 빈 중괄호는 빈 맵이 아닙니다
habit_empty_map_help = 빈 맵은 `[:]`, 빈 리스트는 `[]`입니다
habit_map = 맵은 중괄호로 쓰지 않습니다
habit_map_help = `[1: 2]`처럼 쓰세요. 중괄호는 `{"{"}size: 2{"}"}`처럼 필드에 이름이 있는 레코드를 만듭니다
habit_braced_comprehension = 컴프리헨션은 중괄호로 쓰지 않습니다
habit_braced_list = 리스트와 집합은 중괄호로 쓰지 않습니다
habit_braced_list_help = `[1, 2]` 또는 `set([1, 2])`처럼 쓰세요
habit_block_as_value = 여기는 값이 올 자리이므로 이 중괄호는 레코드의 시작으로 읽힙니다
    .label = 레코드
    .help = `{"{"}at: (1, 1), size: 2{"}"}`처럼 쓰세요. 블록은 `if x > 0` 같은 머리 뒤에만 옵니다
habit_block_as_value_label = 쉼표나 닫는 중괄호가 올 자리
habit_choice = 조건식은 값으로 시작하지 않습니다
habit_choice_help = `a if c else b` 대신 `if c {"{"} a {"}"} else {"{"} b {"}"}`처럼 쓰세요
habit_filter = 컴프리헨션의 `if`는 원소를 거르기만 합니다
habit_generator = 컴프리헨션에는 대괄호가 필요합니다
habit_bare_tuple = 여러 값은 소괄호로 묶어야 합니다
habit_bare_tuple_help = `(a, b) = (b, a)` 또는 `return (a, b)`처럼 쓰세요
