problem_here = 여기

problem_unknown = { $name } 문제는 라이브러리에 없습니다
problem_unknown_label = 알 수 없는 문제
problem_unknown_help = `tilesim problems 검색어`로 찾아볼 수 있습니다. 라이브러리에 없는 문제는 `tilesim new`로 파일을 만든 뒤, `--against`로 맞은 풀이와 내 풀이를 비교하세요
problem_titles_meant = 혹시 { $titles } 문제인가요?
problem_this_one = 이 문제
problem_not_stated = { $file } 파일은 문제 파일이 아닙니다
    .label = 맨 처음에 `problem "NAME"`이 와야 함
    .help = 스크립트는 `tilesim run`으로 실행합니다. 문제 파일의 예는 `tilesim problems snake`로 볼 수 있습니다
problem_cannot_load = 문제의 코드에서는 `{ $name }`을 불러올 수 없습니다
problem_in_problem = 문제 안에 다른 문제를 넣을 수 없습니다
no_game = 이 문제에는 `game`이 없어 정답을 구할 수 없습니다
    .help = `game`을 추가하거나, `stress`, `gen`, `grade`에 `--against 맞은풀이`를 주세요

case_has_brace = `{"}"}` 기호가 든 입력은 스크립트에 쓸 수 없습니다
    .help = 파일에 저장하고 `load`로 불러오세요
case_search_given_up = 탐색을 포기했습니다
case_no_longer_read = 바뀐 문제는 지금 진행 중인 입력을 읽지 못합니다
    .help = `:reset`을 입력하고, 파일을 불러온 뒤 새 입력을 주세요

audit_hidden_mistake = { $name } 실수가 드러나는 입력을 찾지 못했습니다
    .label = 답이 달라진 적이 없음
    .help = 답을 바꾸지 않는 실수이거나, 오류만 내는 실수일 수 있습니다. 드러나는 입력을 알고 있다면 테스트의 `given`에 넣거나, `aim`으로 탐색 범위를 좁히세요
audit_same_mistakes = { $one } 실수와 { $other } 실수를 구별할 수 없습니다
    .label = 이 실수
    .help = 시도한 모든 입력에서 답이 같아 `stress`가 엉뚱한 쪽을 지목할 수 있습니다. 하나로 합치세요
audit_untold = 이 `tell`에 도달하는 입력을 찾지 못했습니다
    .label = 도달한 적이 없음
    .help = 주변의 조건을 확인하세요. 도달하는 입력을 알고 있다면 테스트의 `given`에 넣으세요
audit_unreached = `{ $name }`이 { $end }에 가까운 입력을 찾지 못했습니다
    .label = 가장 가까운 값은 { $seen }
    .help = 문제의 조건상 불가능하다면 `{ $name } in … reaching 1..=20`처럼 실제 한계를 적으세요. 가능하다면 조건을 범위와 함께 적거나, `aim`으로 그런 입력을 만드세요
never_reached = `{ $name }`이 범위의 끝인 { $end }에 가까운 입력은 시도하지 못했습니다. 가장 가까운 값은 { $seen }입니다.
audit_misfit_help = 이런 입력은 만들어지지 않습니다. 행과 열이 바뀌지 않았는지, 이 줄 앞의 범위가 문제의 제한보다 넓지 않은지 확인하세요

header_no_name = 문제에는 이름이 필요합니다
    .help = `problem "snake"`처럼 쓰고, 별칭은 그 뒤에 적으세요
header_bad_cases = `cases`는 수 하나와 함께 한 번만 씁니다
    .help = 입력 하나에 케이스가 50개까지 있다면 `cases 50`이라고 쓰세요
header_second_problem = 파일 하나에는 문제 하나만 적을 수 있습니다
    .help = 문제마다 파일을 따로 만드세요
header_bad_name = 문제 이름은 글자, 숫자, `-` 기호로 된 일반 문자열입니다
    .help = `problem "baby-shark" "boj16236"`처럼 쓰세요. 제목은 그 위의 주석에 적습니다
header_bad_count = 0보다 큰 수를 그대로 적어야 합니다
    .help = `limits {"{"} seconds = 1; megabytes = 128 {"}"}`처럼 쓰세요
header_bad_truth = `true` 또는 `false`여야 합니다
    .help = 느린 언어에 추가 시간이 없다면 `extra_time = false`라고 쓰세요
header_unknown_limit = { $name }이라는 제한은 없습니다

play_untold_move = 게임을 진행합니다
play_status_answer = 답은 { $answer }
play_status_not_begun = 시작 전
play_status_under_way = 진행 중
play_fault_for_words = ({ $fault })

starter_guess = 추정값
starter_advice =
    추정값을 문제에 적힌 제한으로 바꾸세요. 보장 조건은 `distinct`나 `with one 2`처럼
    줄 끝에 붙이거나, 한 줄로 따로 씁니다: require m <= n, "조건 설명"
new_wrote =
    { $file } 파일을 만들었습니다. 추정값을 고친 다음 두 풀이를 비교하세요:
    {"  "}tilesim stress { $file } 내풀이.py --against 맞은풀이.py
new_exists = { $file } 파일이 이미 있습니다
    .help = 다른 이름을 고르거나, 그 파일을 먼저 지우세요
new_bad_name = `{ $name }`은 문제 이름으로 쓸 수 없습니다
    .help = `tilesim new two-sums`처럼 글자, 숫자, `-` 기호만 쓰세요
sample_empty = 예제가 비어 있습니다
sample_too_long = 예제가 1 MB보다 큽니다
    .help = 문제에 나온 짧은 예제를 쓰세요
sample_has_fraction = 예제에 소수 { $word }이 있는데, `input`은 정수와 단어만 읽습니다
sample_fits_no_shape = 예제의 모양으로는 초안을 만들 수 없습니다
    .help = 초안에는 수, 단어, 그리고 크기가 앞에 나오는 리스트, 레코드, 격자만 쓸 수 있습니다. 파일에 입력 하나만 있는지 확인하거나, `tilesim new { $name }`을 실행하고 블록을 직접 쓰세요
