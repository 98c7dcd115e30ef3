form_lines_before = 답 앞에 불필요한 줄이 출력됩니다.
form_lines_between = 답 사이에 불필요한 줄이 출력됩니다.
form_lines_advice = 채점기는 표준 출력을 모두 읽습니다. 디버그 출력은 지우거나 표준 에러(stderr)로 보내세요.
form_lines_after = 답 뒤에 불필요한 줄이 출력됩니다. 답을 출력한 뒤에도 계속 실행되거나, 디버그 출력이 남아 있습니다.
form_letter_case = 대소문자가 다릅니다. 채점기는 대소문자를 구분합니다.
form_indent = 답 앞에 공백이 있어 정답과 다른 줄이 됩니다.
form_prompt = 같은 줄에서 답 앞에 입력 안내문 같은 다른 글자가 출력됩니다.
form_prompt_advice = 답만 출력하세요.
form_case_numbers =
    점수는 { $is_sole ->
        [true] 맞지만
       *[false] 대체로 맞지만
    } 출력 형식이 틀립니다. 각 줄은 `#케이스번호 점수` 형태이고, 번호는 1부터입니다.
form_wording =
    숫자는 { $is_sole ->
        [true] 맞지만
       *[false] 대체로 맞지만
    } 그 주변의 문구나 배치가 다릅니다. 두 출력을 비교해 보세요.
form_overlooked = 아래 내용은 이 점을 무시하고 살펴본 결과입니다.
form_is_sole_fault = 이것만 빼면 시도한 입력 { $inputs }개에서 모두 맞습니다.
extra_lines = 불필요한 출력이 있습니다. { $wanted }줄을 출력해야 하는데 { $printed }줄을 출력했습니다.
missing_lines = 빠진 답이 있습니다. { $wanted }줄을 출력해야 하는데 { $printed }줄을 출력했습니다.
printed_nothing = 풀이가 아무것도 출력하지 않았습니다.
missing_case = { $case }번 케이스의 답이 빠졌습니다.
left_over_state = { $case }번 케이스는 따로 실행하면 맞는데 여기서는 틀립니다. 앞 케이스의 값이 초기화되지 않고 남아 있는지 살펴보세요.

crashes_on_line = { $line }번째 줄에서 런타임 에러가 납니다: { $exception }
calls_too_deep = 함수 호출이 너무 깊습니다.
calls_too_deep_advice =
    { $may_raise_limit ->
        [true] 끝나는 재귀가 맞다면 반복문으로 바꾸세요. `sys.setrecursionlimit`만으로 해결될 수도 있습니다.
       *[false] 끝나는 재귀가 맞다면 반복문으로 바꾸세요.
    }
defect_on_line = { $line }번째 줄에서 { $action }.
defect_seen = 이 입력에서 새니타이저가 감지했습니다.
defect_seen_beside_passes =
    이 입력에서 새니타이저가 감지했고, 맞는 입력 { $passes }개 중{ $also ->
        [0] 에서는 감지되지 않았습니다
       *[other] {" "}{ $also }개에서도 감지했습니다
    }.
defect_in_a_pass = 새니타이저에 따르면 { $line }번째 줄에서 { $action }.
defect_in_a_pass_advice = 여기서는 문제가 없었지만 채점 서버에서는 틀릴 수 있습니다.

inside_loop = 실행 위치를 { $looks }번 확인했는데, 매번 { $line }번째 줄의 반복문 안이었습니다.
inside_loops = 실행 위치를 { $looks }번 확인했는데, 매번 { $outer }번째 줄의 반복문 속 { $line }번째 줄의 반복문 안이었습니다.
inside_recursion = 실행 위치를 { $looks }번 확인했는데, 매번 { $line }번째 줄의 재귀 호출 안이었습니다.
outlook_ends = 끝나기는 하므로 느린 것뿐입니다.
outlook_stuck = 무한 루프일 가능성이 큽니다.
outlook_short_game = 규칙대로라면 금방 끝나는 게임이므로 무한 루프일 가능성이 큽니다.
outlook_long_game = 규칙대로 해도 오래 걸리는 게임이므로 느린 것뿐일 수 있습니다.
memory_advice = 제한보다 훨씬 크게 잡은 배열, 끝나지 않는 재귀, 계속 커지기만 하는 리스트가 있는지 살펴보세요.

output_on_all_inputs = 시도한 입력 { $inputs }개에서 모두 내 출력
made_mistakes = { $names } 실수를 한 것 같습니다. 이렇게 풀면 { $evidence }과 같은 결과가 나옵니다.
input_slip = { $slip } 것처럼 동작합니다. 그렇게 읽으면 { $evidence }과 같은 결과가 나옵니다.
input_slip_gist = { $slip } 것처럼 동작

label_your_rule = 내 풀이의 규칙
label_right_rule = 올바른 규칙
label_right = 올바른 값
label_yours = 내 값
label_by_the_rule = 적용되는 규칙
label_it_holds = 변수의 내용

parting_at_a_move =
    { $before ->
        [0] 처음에는
       *[other] { $before }번째 이동까지는
    } 맞던 `{ $variable }` 변수가 { $at }번째 이동 뒤에 틀립니다.
parting_at_the_start = `{ $variable }` 변수가 첫 이동 전부터 틀립니다.
parting_never_changes = `{ $variable }` 변수가 { $at }번째 이동에서 바뀌어야 하는데 바뀌지 않습니다.
parting_too_early = `{ $variable }` 변수는 맞게 진행되지만, 풀이가 { $at }번째 이동을 하기 전에 멈춥니다.
parting_after_the_end = `{ $variable }` 변수가 게임이 끝나는 { $at }번째 이동까지는 맞지만, 그 뒤에 또 바뀝니다.
parting_gist = `{ $variable }` 변수가 { $at }번째 이동 뒤에 틀립니다
parting_gist_with_line = `{ $variable }` 변수가 { $at }번째 이동 뒤에 틀립니다({ $line }번째 줄)
prints_wrong = { $prints } 중 { $number }번째가 처음으로 틀립니다. { $at }번째 이동 뒤의 출력입니다.
prints_bare =
    출력한 { $is_grid ->
        [true] 격자
       *[false] 숫자 줄
    }
prints_with_words =
    { $is_grid ->
        [true] “{ $words }” 다음에 출력한 격자
       *[false] “{ $words }”과 함께 출력한 줄
    }
prints_gist = 디버그 출력이 { $at }번째 이동 뒤에 틀립니다
kind_of_the_start = 첫 이동 전의 상태
kind_of_a_move = “{ $words }” 이동

aspect_rows = { $words } 중 행
aspect_columns = { $words } 중 열
aspect_lengths = { $words }(원소 개수)
aspect_crowds = { $words }(칸마다 몇 개인지)
aspect_owners = { $words }(각 칸에 있는 것의 번호)
observed_places = 각 { $actor }의 위치
observed_headings = 각 { $actor }의 방향
observed_variable = 게임 상태의 일부
stored_shifted = { $words }. (1, 1) 칸은 [{ $row }][{ $col }]에 저장
stored_plus =
    { $words }. 값이 { $amount }만큼 { $is_more ->
        [true] 크게
       *[false] 작게
    } 저장됨
stored_with_own_codes = { $words }. 내 풀이에서 정한 번호로 표시

line_alone = { $line }번째 줄
line_in_function = { $function }() 함수의 { $line }번째 줄
lead_written = `{ $entry }` 값은 { $place }에서 저장했습니다:
lead_origin = 틀린 값은 { $place }에서 저장한 `{ $entry }`에서 왔습니다:
lead_value_used = 그 줄에서 쓰는 `{ $entry }` 값은 { $place }에서 정했습니다:
lead_returned = 틀린 값은 { $place }에서 반환했습니다:
lead_mended = { $place }을 고치면 해결됩니다:
lead_not_written = 이번 이동에서는 `{ $entry }`에 아무것도 저장하지 않았습니다. 같은 종류의 다른 이동에서는 { $place }에서 저장합니다:
lead_rare =
    같은 종류의 이동에서 { $line }번째 줄은 틀린 이동 { $wrong }개 중 { $runs }번 실행되고, 맞은 이동 { $right }개 중{ $also ->
        [0] 에서는 실행되지 않습니다
       *[other] {" "}{ $also }번 실행됩니다
    }:
lead_helps = { $line }번째 줄을 조금 고치면 틀리던 입력 { $failures }개 중 { $mended }개가 맞고, 맞던 입력 { $passes }개는 그대로 맞습니다.
region_lines =
    { $count ->
        [1] { $first }번째 줄
       *[other] { $first }~{ $last }번째 줄
    }
region_in_function = { $function }() 함수의 { $lines }
region_of_a_move = 이 이동에서는 { $lines }이 실행되었습니다.
region_after_the_game = 마지막 이동 뒤에는 { $lines }이 실행되었습니다.

right_to_the_end = { $variables } 변수는 이 게임이 끝날 때까지 맞습니다.
right_but_the_answer = 시뮬레이션은 올바르므로, 답을 계산하거나 출력하는 부분이 틀렸습니다.
right_but_unseen = ‘{ $observation }’에 해당하는 변수는 찾지 못했으니, 그 값을 구하는 부분을 살펴보세요.

edit_passes = 복사본에서 { $line }번째 줄을 이렇게 고쳤더니 시도한 입력 { $inputs }개에서 모두 맞습니다. 원본 파일은 그대로입니다.
edit_goes_further = 복사본에서 { $line }번째 줄을 이렇게 고쳤더니 틀리던 입력 { $inputs }개 모두에서 처음 틀리는 이동이 뒤로 늦춰집니다. 다만 틀린 곳이 더 있습니다.
edit_gist =
    { $line }번째 줄을 고치면 { $passes ->
        [true] 해결됩니다
       *[false] 나아집니다
    }

not_looked_for = { $subject }은 확인하지 못했습니다.
not_looked_for_because = { $subject }은 확인하지 못했습니다: { $reason }.
sought_crash = 런타임 에러가 난 줄
sought_arbiter = 규칙에 따른 정답
sought_warnings = 컴파일러 경고
sought_undefined = 정의되지 않은 동작
sought_loop = 멈추지 않는 반복문
sought_line_count = 빠지거나 남는 출력 줄
sought_left_over_state = 앞 케이스에서 남은 값
sought_more_failures = 다른 반례
sought_slip = 입력을 잘못 읽는지
sought_wrong_move = 처음 틀리는 이동
sought_edit = 고치는 방법
