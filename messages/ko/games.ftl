world_field = 필드
world_board = 보드
world_table = 핀볼판
heading_up = 위쪽
heading_right = 오른쪽
heading_down = 아래쪽
heading_left = 왼쪽
heading_up_right = 오른쪽 위
heading_down_right = 오른쪽 아래
heading_down_left = 왼쪽 아래
heading_up_left = 왼쪽 위
heading_north = 북쪽
heading_east = 동쪽
heading_south = 남쪽
heading_west = 서쪽

grid_value_side = 한 변의 길이
grid_value_tile = 타일

game_less_than_zero = 0보다 작음
game_at_least_one = 1 이상이어야 함
game_not_allowed_here = 여기에는 쓸 수 없음
game_one_too_many = 한도를 넘음

mistake_unknown = 여기에는 { $name }이라는 실수가 없습니다
    .label = 알 수 없는 실수
mistake_rivals = `{ $one }`과 `{ $other }`은 한 규칙을 서로 다르게 읽은 것입니다
    .label = 동시에 적용할 수 없음
    .help = 하나만 고르세요. 서로 다른 규칙의 실수만 함께 쓸 수 있습니다

rule_needs_integer = `{ $rule }`은 { $least } 이상의 정수여야 합니다
rule_needs_names = `mistake`는 문자열이나 문자열의 리스트여야 합니다
rule_needs_movers = `{ $rule }`은 "all" 또는 "bottom"이어야 합니다
rule_example_help = `{ $rule } = { $example }`처럼 쓰세요
rule_of_other_world = { $world }에는 `{ $name }` 규칙이 없습니다
    .label = 보드의 규칙임
    .help = { $world }의 규칙은 `mistake`뿐입니다
rule_world_label = 여기서 { $world }을 만들었습니다
