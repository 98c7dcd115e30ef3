problem_is_no_script = 이 파일은 `{ $name }` 문제를 정의한 것이라 따로 실행할 내용이 없습니다
    .help = 정답을 구하려면 `tilesim solve { $address } INPUT`, 풀이를 검사하려면 `tilesim stress { $address } SOLUTION`, 테스트는 `tilesim test { $address }`, 점검은 `tilesim audit { $address }` 명령을 쓰세요
in_this_test = 이 테스트에서
output_unwritable = 출력할 수 없습니다: { $reason }
on_the_way_label = 여기서 진행하던 중
no_world = 아직 월드가 없습니다
    .label = 월드가 필요함
    .help = `field W H`, `board {"{"} rows {"}"}`, `pinball {"{"} rows {"}"}`, `given`, `load` 중 하나로 월드를 만드세요
endless_script = 스크립트가 { GROUPED($steps) }단계를 실행해도 끝나지 않았습니다
    .help = 끝나지 않는 반복문이 있는지 살펴보세요. `tilesim run`에는 이 제한이 없습니다
endless_problem = 문제의 코드가 { GROUPED($steps) }단계를 실행해도 끝나지 않았습니다
    .help = `answer`에 닿지 않는 반복문이 있는지 살펴보세요. 원래 오래 걸리는 게임이면 `limits {"{"} steps = N {"}"}`을 쓰세요
endless_code_label = 여기서 계속 실행 중

bad_include = `include`에는 일반 문자열 하나를 주어야 합니다
    .help = 경로에 중괄호를 넣지 말고 `include "file.sim"`처럼 쓰세요
include_cycle = { $file } 파일이 자기 자신을 포함합니다
    .label = 여기서 순환이 생김
    .help = 파일들이 함께 쓰는 부분을 별도의 파일로 옮기세요
include_cycle_step = 여기를 거침
includes_too_deep = 파일 포함이 { $limit }단계보다 깊습니다
    .label = 한도를 넘음
    .help = 스크립트 하나에서 파일들을 나란히 포함하세요

expect_failed = 기대한 결과와 다릅니다
expect_literal_label = 기대한 값
expect_crash_label = { $number }번째 이동: { $crash }
expect_victim_label = 부딪힌 { $victim }번 로봇
expect_failed_help = 이유를 보려면 이 줄 위에 `trace`나 `show`를 넣으세요

outside_game = `{ $word }`은 `game`이 진행되는 동안에만 실행할 수 있습니다
    .label = 게임 밖에서 실행됨
    .help = 이 함수는 `game`에서 호출하세요. `input`, 최상위 `let`, `picture`, `tell`의 설명에서는 호출할 수 없습니다
expect_failed_because = 기대한 결과와 다릅니다: { $reason }
not_yet_declared = `let`이 실행되기 전에 변수를 사용했습니다
    .label = 아직 값이 없음
    .help = `let`을 이 함수의 첫 호출보다 위로 옮기세요
not_yet_declared_origin = 여기서 선언됨
not_callable_help = 함수만 호출할 수 있습니다. 인덱스는 `[ ]` 안에 씁니다
key_arity_help = 키 함수는 `|x| x.size`처럼 원소 하나를 받습니다. 원소를 풀어 받으려면 `|(a, b)| b`처럼 쓰세요
step_test_arity_help = 이 함수는 `|from, to| g[to] == 0`처럼 칸 두 개를 받습니다
given_arguments_label = 여기서 { $given }을 넘김
callback_gave_nothing = 여기에 준 함수가 값을 돌려주지 않았습니다
call_gave_nothing = 이 호출이 값을 돌려주지 않았습니다
call_gave_nothing_label = 여기에는 값이 필요함
call_gave_nothing_help = 함수의 모든 경로가 값이나 `return VALUE`로 끝나게 하세요
pattern_length_help = 패턴에는 원소마다 이름이 하나씩 있어야 합니다. 필요 없는 자리에는 `_` 기호를 쓰세요
record_pattern_help = 레코드의 필드는 `r.size`처럼 이름으로 읽습니다
pattern_type_help = 튜플과 리스트만 풀어서 받을 수 있습니다. 인덱스도 필요하면 `enumerate(xs)`로 반복하세요
pattern_misfit = { $found }은 원소 { $wanted }개짜리 패턴에 맞지 않습니다
    .label = 원소 { $wanted }개를 받음
called_from_here =
    { $times ->
        [1] 여기서 호출됨
       *[other] 여기서 { GROUPED($times) }번 호출됨
    }
too_many_calls = 호출이 { GROUPED($limit) }단계보다 깊습니다
    .label = 한도를 넘는 호출
    .help = 재귀에 종료 조건이 있는지 확인하세요
