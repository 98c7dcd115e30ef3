conduct_wrong = 틀린 답을 냅니다
conduct_differs = { $name }과 다른 답을 냅니다
conduct_late = { $seconds }초가 지나도 끝나지 않습니다
conduct_large = 메모리 제한 { $megabytes } MB를 넘습니다
conduct_flood = 너무 많이 출력합니다
conduct_files = 파일에 { $megabytes } MB 넘게 씁니다
conduct_exit = 종료 코드 { $code }으로 끝납니다
conduct_crash = 비정상 종료됩니다({ $how })
conduct_compile_error = 컴파일되지 않습니다

report_failure = { $verdict }: 풀이가 다음 입력에서 { $conduct }.
label_expected = 정답
label_reference = 기준 풀이
label_printed = 내 출력
label_stderr = 에러 출력
report_nothing = (없음)
report_extra_lines = (그 밖에 { $count }줄 더 출력)
more_lines = … 외 { $count }줄
earlier_lines = … 앞의 { $count }줄
other_calls = … 외 호출 { $count }개
report_none_named = 등록된 실수 중에는 풀이의 동작을 모두 설명하는 것이 없습니다.
report_cut_short = 중단되었으므로 찾지 못한 것이 더 있을 수 있습니다.
report_saved = 반례를 { $input }에 저장했습니다. 이름이 같은 { $others } 파일도 함께 있습니다.
report_open_page =
    { $untold ->
        [0] .html 파일을 브라우저로 열면 한 단계씩 따라가 볼 수 있습니다.
       *[other] .html 파일을 브라우저로 열면 한 단계씩 따라가 볼 수 있고, 진단 { $untold }개를 더 볼 수 있습니다.
    }
report_compile_error = CE: 풀이가 컴파일되지 않습니다.

game_goes_so =
    { $case ->
        [0] 규칙대로 진행하면 이렇습니다:
       *[other] { $case }번 케이스를 규칙대로 진행하면 이렇습니다:
    }
game_more_moves = … 이동 { $count }번 생략

games_end_differently = 결말이 다릅니다.
games_part_at_once = 첫 이동 전부터 다릅니다.
games_part = { $at }에서 달라집니다.
games_move = { $at }번째 이동
games_by_right_rule = 올바른 규칙으로는:
games_by_your_rule = 내 풀이의 규칙으로는:
games_no_such_move = { $at }번째 이동이 없어 이 상태로 끝납니다:
preface_right_line = 답을 탐색으로 구하는 문제입니다. 올바른 규칙이 찾은 순서를 양쪽이 똑같이 따라가다가 결과가 달라지는 곳을 보여 줍니다.
preface_your_line = 답을 탐색으로 구하는 문제입니다. 내 풀이의 규칙이 찾은 순서를 양쪽이 똑같이 따라가다가 결과가 달라지는 곳을 보여 줍니다.
preface_at_the_end = 이동 하나하나는 틀리지 않습니다. 어떤 이동을 고를지에 관한 규칙이므로, 양쪽이 각자 고른 대로 끝까지 진행합니다.
preface_nowhere = 이동 하나하나는 틀리지 않습니다. 정답이 나오는 진행은 다음과 같습니다.

report_pass = AC: 시도한 입력 { $inputs }개에서 모두 맞았습니다(시드 { $seed }).
report_same = AC: 시도한 입력 { $inputs }개에서 모두 { $name }과 답이 같습니다(시드 { $seed }).
report_no_proof = 그래도 정답이라는 보장은 없습니다. `--seed`를 바꾸거나 `--runs`를 늘리면 다른 입력을 시도합니다.
report_either = 두 풀이 중 어느 쪽이든 틀렸을 수 있습니다. 이 입력을 손으로 풀어 보고, 문제의 조건에 맞는 입력인지도 확인하세요.
report_time = { $seconds }초({ $judge }의 제한은 { $allowed }초)
report_time_alone = 가장 오래 걸린 실행은 { $time }입니다.
report_time_and_memory = 가장 오래 걸린 실행은 { $time }, 최대 메모리는 { $megabytes } MB(제한은 { $allowed_megabytes } MB)입니다.
report_warning_label = 경고:

report_warning = 경고: { $warning }
report_error_on_line = { $line }번째 줄: { $error }
report_does_not_compile = 컴파일되지 않습니다

page_heading = { $solution }: { $conduct }
page_the_solution = 풀이
page_meaning = { $code }: “{ $name }”에 해당합니다.
page_first_error = 첫 번째 오류는 { $line }번째 줄에 있습니다: { $error }
page_compiler_output = 컴파일러 메시지
page_findings = 진단
page_variable = 풀이의 `{ $variable }`
page_variable_unknown = 이 이동 직후의 값은 알 수 없습니다.
page_game_is_case = 아래는 { $case }번 케이스입니다.
page_input = 입력
page_copy = 복사
page_expected = 정답
page_reference = { $name }의 출력
page_printed = 풀이의 출력
page_show_more = { $count }줄 더 보기
differ_on_line = 두 출력은 { $number }번째 줄에서 처음 다릅니다.
differ_by_extra_line = 두 출력은 { $number }번째 줄에서 처음 다릅니다. 정답에는 이 줄이 없습니다.
differ_by_missing_line = 두 출력은 { $number }번째 줄에서 처음 다릅니다. 풀이가 이 줄을 출력하지 않았습니다.
differ_by_empty_line = 두 출력은 { $number }번째 줄에서 처음 다릅니다. 풀이가 빈 줄을 출력했습니다.
differ_by_indent = 두 출력은 { $number }번째 줄에서 처음 다릅니다. 풀이가 줄 앞에 공백을 출력했습니다.
differ_by_spaces = 두 출력은 { $number }번째 줄에서 처음 다르며, 공백만 다릅니다.

guess_trying = 어느 문제의 풀이인지 알아보는 중
guess_by_name = 파일의 이름이나 내용을 보고 `{ $problem }` 문제로 검사합니다. { $title }
guess_by_answers = 풀이가 `{ $problem }` 문제의 입력에 맞는 답을 내므로 이 문제로 검사합니다. { $title }
guess_unsure = { $file } 파일이 어느 문제의 풀이인지 알 수 없습니다
    .help = `tilesim stress 3190 { $file }`처럼 문제를 지정하세요. 문제는 `tilesim problems 검색어`로 찾을 수 있습니다
guess_candidates = 다음 중 하나인 것 같습니다. 맞는 것을 골라 입력하세요:

stress_swapped = 문제를 먼저 쓰고, 그 뒤에 풀이를 써야 합니다
    .help = 이렇게 입력하세요: tilesim stress { $problem } { $file }
stress_no_solution = 검사할 풀이가 빠졌습니다
    .help = `tilesim stress { $problem } 풀이파일`처럼 입력하거나, `--` 뒤에 실행 명령을 주세요
stress_folder = { $folder }은 폴더입니다. `stress`에는 풀이 하나를 주어야 합니다
    .help = 폴더의 풀이를 모두 채점하려면 `tilesim grade { $problem } { $folder }` 명령을 쓰세요
stress_other_input = 위 입력은 전에 틀렸던 입력입니다. 이어지는 진단은 다음 입력에 대한 것입니다.
watch_waiting = { $files } 파일을 저장하면 다시 검사합니다. 끝내려면 Ctrl-C를 누르세요.
watch_dropped = 하던 검사는 중단했습니다.
watch_again = ──────── 파일이 바뀌어 다시 검사합니다 ────────
still_fails = 전에 틀렸던 입력에서 여전히 틀립니다.
passes_now = 전에 틀렸던 입력 { $count }개는 이제 맞습니다.
watch_no_file = 이 명령에는 `--watch`가 지켜볼 파일이 없습니다
    .help = 풀이의 소스 파일을 주거나, `-- ./a.out`처럼 프로그램의 경로를 주세요
stress_no_runs = `--tests` 없이 `--runs 0`을 주면 시도할 입력이 없습니다
    .help = `--tests PATH`를 주거나 `--runs`를 늘리세요
stress_no_inputs = { $folder } 아래에 .in 파일이 없습니다
    .help = 입력 파일의 이름을 NAME.in으로 짓거나, 파일마다 `--tests`에 주세요
fault_of_the_problem = 문제 파일의 오류이며, 풀이와는 관계없습니다
fault_of_the_problem_saved = 문제 파일의 오류이며, 풀이와는 관계없습니다. 입력은 { $file }에 저장했습니다

reference_does_not_compile = 기준 풀이 { $name }이 컴파일되지 않습니다
    .help = `--against`에는 채점에서 맞은 풀이를 제출한 그대로 주세요
reference_fails = 기준 풀이 { $name }이 처음 시도한 입력 { $inputs }개 중 { $failed }개에서 실패합니다
reference_advice =
    `input` 블록의 모양이 틀렸거나, 문제의 보장 조건이 빠진 것 같습니다
    { $example }
reference_prints_nothing = 기준 풀이 { $name }이 어떤 입력에도 아무것도 출력하지 않습니다
    .help = `--against`에는 표준 입력을 읽고 답을 출력하는 완전한 프로그램을 주세요
reference_unsteady = 기준 풀이 { $name }이 같은 입력에 매번 다른 답을 냅니다
reference_input =
    그 입력은 다음과 같습니다:
    { $input }
reference_example =
    다음 입력에서 { $conduct }:
    { $input }
reference_error = 오류 메시지의 끝부분: { $error }
left_out = { $name }이 답을 내지 못한 입력 { $count }개는 제외했습니다. 답을 낸 입력은 { $answered }개입니다.
left_out_large = 제외한 것은 가장 큰 입력들이며, 기준 풀이가 너무 느립니다.
left_out_often = `input` 블록에 보장 조건이 빠진 것 같습니다. 기준 풀이가 입력 `{ $input }`에서 { $conduct }.
rules_with_reference = 문제의 규칙대로 풀면 { $name }과 같은 답이 나옵니다.
rules_with_solution = 문제의 규칙대로 풀면 { $name }이 아니라 내 풀이와 같은 답이 나옵니다.
rules_with_neither = 문제의 규칙대로 풀면 두 풀이 어느 쪽과도 다른 답이 나옵니다.
audit_differs = 규칙의 답은 `{ $ours }`인데 { $name }의 답은 `{ $theirs }`입니다
    .help = 어느 쪽이든 틀렸을 수 있고, 파일에 빠진 보장 조건을 이 입력이 어겼을 수도 있습니다
gen_against_needs_out = `--against`는 테스트 데이터의 정답을 만드는 옵션이므로 `--out DIR`이 필요합니다
