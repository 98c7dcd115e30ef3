grids_differ_in_size = 두 격자의 크기가 다릅니다
    .help = 격자는 칸끼리 계산하므로 크기를 맞추세요
overflow_label = 오버플로
division_by_zero = { $number }을 0으로 나눌 수 없습니다
    .help = 먼저 `if`로 나누는 수를 확인하세요

type_row = 행
row_help = 리스트의 리스트를 주세요: `grid([[1, 2], [3, 4]])`
ragged_grid = { $number }행은 원소가 { $length }개인데 첫 행은 { $width }개입니다
    .label = { $number }행은 { $row }
    .help = 모든 행의 길이를 맞추세요
type_integer_grid = 정수의 격자
integer_grid_help = 계산은 정수의 격자로만 할 수 있습니다
type_count_or_range = 개수나 범위
cells_too_far = 칸이 너무 멀리 있습니다
    .help = 행과 열의 절댓값을 { GROUPED($limit) } 이하로 하세요
cell_outside_grid = ({ $row }, { $col })은 { $height } × { $width } 격자 밖입니다
    .help = 칸은 ({ $top }, { $left })부터 ({ $bottom }, { $right })까지입니다. 먼저 `cell in g`로 확인하거나 `get(g, cell, DEFAULT)`를 쓰세요

cell_as_index_help = 칸을 인덱스로 받는 것은 격자와 맵뿐입니다. `xs[r][c]`처럼 쓰거나, `grid(xs)`로 격자를 만드세요
grid_index_help = 1부터 세어 `g[cell]` 또는 `g[r, c]`처럼 쓰세요. 행의 리스트는 `rows(g)`입니다
no_such_part = { $height } × { $width } 격자에는 그런 부분이 없습니다
    .help = 부분 격자는 한 칸 이상이고, 행은 { $top }..={ $bottom }, 열은 { $left }..={ $right } 안이어야 합니다
no_such_line =
    이 격자에는 { $number }{ $line ->
        [row] 행
       *[column] 열
    }이 없습니다
    .help = { $first }부터 { $last }까지 있습니다
line_length = 격자의 이 줄은 { $wanted }칸인데 리스트의 원소는 { $length }개입니다
    .help = 칸마다 원소가 하나씩인 리스트를 주세요
size_from_cell = ({ $top }, { $left })부터 { $size }
set_position_help = 집합의 원소에는 순서가 없습니다. `min(s)` 또는 `sorted(s)[i]`처럼 쓰세요
differing_sets = 왼쪽 집합에만 { $left }, 오른쪽 집합에만 { $right }이 있습니다
string_of_length = { $length }글자 문자열
last_index_help = 끝에서부터 세는 인덱스는 없습니다. `last(xs)` 또는 `xs[len(xs) - 1]`처럼 쓰세요
negative_index_help = 끝에서부터 세는 인덱스는 없습니다. `xs[len(xs) - { $distance }]`처럼 쓰세요
empty_list_index_help = 리스트가 비어 있습니다. 원소는 `xs += [item]`으로 추가합니다
empty_string_index_help = 문자열이 비어 있습니다
index_range_help = 인덱스는 0부터 { $last }까지입니다
negative_slice_help = 끝에서부터 세는 인덱스는 없습니다. 마지막 두 개는 `xs[len(xs) - 2..]`입니다
slice_help = 슬라이스는 0..{ $length } 안에서 앞에서 뒤로 잡습니다. 최대 `n`개가 필요하면 `xs[..min(n, len(xs))]`처럼 쓰세요
no_such_index = { $holder }에는 인덱스 { $index }이 없습니다
no_such_slice = { $holder }에는 슬라이스 { $slice }이 없습니다
missing_key = 이 맵에는 키 { $key }이 없습니다
    .help = 먼저 `key in m`으로 확인하거나, `m[key] = get(m, key, 0) + 1`처럼 `get(m, key, DEFAULT)`를 쓰세요
missing_key_map = 키가 { $count }개 있음
unknown_field =
    이 { $holder ->
        [cell] 칸
        [tuple] 튜플
        [direction] 방향
       *[record] 레코드
    }에는 { $name } 필드가 없습니다
    .label = 없는 필드
grid_field_help = 격자의 크기는 `height(g)`와 `width(g)`입니다
length_field_help = 길이는 `len(xs)`입니다
tuple_field_help = 튜플은 `let (a, b) = t`로 풀거나 `t[0]`처럼 읽습니다
map_field_help = 맵은 `m[key]`로 읽습니다. 레코드는 `{"{"}size: 2{"}"}`처럼 씁니다
no_fields_help = 필드는 `{"{"}size: 2{"}"}` 같은 레코드와 칸, 방향에만 있습니다
record_index_help = 레코드의 필드는 `r.size`처럼 씁니다. 키가 바뀐다면 `["size": 2]` 같은 맵을 쓰세요
function_index_help = 함수는 소괄호로 호출합니다
no_items_help = 인덱스는 리스트, 튜플, 문자열, 맵, 격자에만 쓸 수 있습니다
part_size = 부분 격자에는 크기가 같은 격자만 대입할 수 있습니다
    .help = 두 크기를 맞추세요. `a..b`는 `b`를 빼고, `a..=b`는 포함합니다
take_help = `take`는 리스트의 원소나 맵의 키만 꺼낼 수 있습니다
type_list_or_map = 리스트나 맵
string_part_help = `s = s[..i] + "x" + s[i + 1..]`처럼 새 문자열을 만드세요
direction_part_help = 방향을 통째로 대입하거나, `d += R`로 회전하세요
unchangeable_part = { $kind }의 일부에는 대입할 수 없습니다
bad_key = { $kind }은 키나 키의 일부가 될 수 없습니다
    .label = { $value }이 들어 있음
    .help = 키는 정수, 불리언, 문자열, 방향, `none`과 이것들로 된 튜플, 리스트, 집합, 격자입니다. 레코드 대신 필드의 튜플을 쓰세요

too_many_items = 값 하나에는 원소를 { GROUPED($limit) }개까지만 담을 수 있습니다
    .label = 한도를 넘음
    .help = 안에 든 값의 원소도 함께 셉니다. 크기를 확인하고, 계속 커지는 리스트가 있는지 살펴보세요
value_too_deep = 값은 { $limit }단계까지만 중첩할 수 있습니다
    .label = 한도보다 깊음
    .help = 리스트에 원소를 추가하려면 `xs += [item]`처럼 쓰세요
values_out_of_memory = 스크립트의 값이 메모리를 { $limit }보다 많이 씁니다
    .help = 큰 리스트와 문자열을 동시에 너무 많이 두지 마세요
string_too_long = 문자열은 { $limit }보다 길 수 없습니다
    .label = 한도보다 김
    .help = 계속 길어지는 문자열이 있는지 살펴보거나, 나누어 출력하세요

difference_absent = 없음
difference_inside = { $place }에서 { $difference }
first_difference = { $place }에서 처음 다릅니다: { $left } 대 { $right }
place_character = 글자 인덱스 { $position }
place_field = `{ $name }` 필드
place_key = 키 { $key }
place_index = 인덱스 { $position }
differing_sizes = 두 격자의 크기가 다릅니다: { $left } 대 { $right }
differing_cells = 두 격자는 [ ] 표시한 { $count }칸이 다르고, 첫 칸은 { $cell }입니다:
