type_nothing = 값이 없는 것
type_none = `none`
type_integer = 정수
type_boolean = 불리언
type_direction = 방향
type_order = 로봇 명령
type_string = 문자열
type_list = 리스트
type_tuple = 튜플
type_record = 레코드
type_map = 맵
type_set = 집합
type_grid = 격자
type_function = 함수
type_cell = 칸
type_range = 범위

value_described = { $kind } { $value }
wrong_type_help = 여기에는 { $wanted }을 쓰세요
stray_item = { $wanted }이 와야 하는데 그 안에 { $found }이 있습니다
    .label = { $value }이 들어 있음
condition_help = 조건은 `true`나 `false`여야 합니다. `x != 0`, `len(xs) > 0`처럼 비교하세요
negative_count = 개수는 { $number }일 수 없습니다
    .help = 0 이상의 수를 주세요
cell_help = 칸은 `(2, 3)`처럼 행과 열, 두 정수로 씁니다
grid_help = 격자는 `grid(ROWS, COLS, VALUE)` 또는 `grid(LIST_OF_ROWS)`로 만듭니다
map_as_list_help = `keys(m)`과 `values(m)` 중 어느 쪽인지 적으세요
grid_as_list_help = `cells(g)`, `values(g)`, `rows(g)` 중 어느 것인지 적으세요
string_as_list_help = 글자의 리스트가 필요하면 `[c for c in s]`처럼 쓰세요
integer_as_list_help = 여기에는 리스트나 `0..n` 같은 범위를 쓰세요

incomparable = { $one }과 { $other }은 비교할 수 없습니다
comparison_label = { $one }과 { $other }을 비교함
unordered_direction_help = 방향의 순서는 리스트로 직접 정하세요: `index([N, W, S, E], d)`
unordered_help = `sorted(xs, |x| x.size)`, `min(xs, |x| (x.size, x.at))`처럼 키로 순서를 정하세요
unordered = { $kind }에는 순서가 없습니다
quoted_letter_help = 방향과 로봇 명령은 `N`, `F`처럼 따옴표 없이 씁니다
tuple_and_list_help = 튜플은 `(1, 2)`, 리스트는 `[1, 2]`입니다. 양쪽의 타입을 맞추세요
tuple_and_direction_help = 방향의 한 칸 이동량이 필요하면 `d * 1`처럼 쓰세요
grid_and_list_help = `grid(…)`로 리스트를 격자로 바꾸거나, `rows(g)`로 격자를 리스트로 바꾸세요
map_and_list_help = 빈 맵은 `[:]`이고, 맵의 키는 `keys(m)`으로 얻습니다
two_functions_help = 함수는 비교할 수 없습니다. 함수의 결과를 비교하세요
uncalled_function_help = 함수는 `f(x)`처럼 호출해야 값을 돌려줍니다
different_types_help = 타입이 다른 값은 비교할 수 없습니다. 양쪽의 타입을 맞추세요
list_times_help = `*` 연산자로는 리스트를 반복할 수 없습니다. `fill({ $count }, { $item })`처럼 쓰세요
in_grid_help = 격자에 `in`을 쓰면 그 칸이 있는지를 묻습니다. 값이 있는지는 `count(g, VALUE) > 0`으로 확인하세요
in_help = `in`은 리스트의 원소, 맵의 키, 격자의 칸, 문자열 속 문자열을 찾습니다
order_help = 크기는 정수, 문자열, 튜플, 리스트끼리만 비교할 수 있습니다
string_plus_help = 문자열에 값을 넣으려면 "{"{"}turn{"}"}턴"처럼 중괄호 안에 쓰세요
list_plus_help = 리스트에 원소 하나를 더하려면 `xs += [item]`처럼 감싸세요
list_minus_help = 리스트에서 원소 하나를 빼려면 `xs -= [item]`처럼 감싸세요
map_plus_help = 키는 `m[key] = value`로 추가하고, `take(m[key])`로 지웁니다
set_arithmetic_help = 원소는 `s += [item]`으로 추가하고 `s -= [item]`으로 지웁니다. 칸들을 옮기려면 `shifted(s, step)`을 쓰세요
set_and_list_help = 리스트를 집합으로 바꾸세요: `set(xs)`
none_help = `none`은 값이 없다는 뜻입니다. 먼저 `x != none`인지 확인하세요
string_times_help = `*` 연산자로는 문자열을 반복할 수 없습니다. `join(fill(COUNT, s), "")`처럼 쓰세요
direction_arithmetic_help = 회전은 `d + L`이나 `d + R`, 반대 방향은 `-d`, 이동은 `cell + d * 3`처럼 씁니다
cell_arithmetic_help = 칸(정수 두 개)에는 칸이나 방향을 더하거나 뺄 수 있고, 정수를 곱할 수 있습니다
plus_help = `+` 연산자는 두 정수를 더하거나, 두 문자열 또는 두 리스트를 잇습니다
arithmetic_help = 양쪽이 모두 정수여야 합니다
wrong_operands = `{ $operator }` 연산자는 { $left }과 { $right }에 쓸 수 없습니다
