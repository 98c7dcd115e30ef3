verdict_name =
    { $code ->
        [AC] 맞았습니다
        [WA] 틀렸습니다
        [RE] 런타임 에러
        [TLE] 시간 초과
        [MLE] 메모리 초과
        [OLE] 출력 초과
       *[CE] 컴파일 에러
    }
windows_exception =
    { $code ->
        [xC0000005] 잘못된 메모리 접근
        [xC00000FD] 스택 오버플로
        [xC0000094] 0으로 나누기
        [xC0000095] 정수 오버플로
        [xC000001D] 잘못된 명령어
        [xC0000374] 힙 손상
        [xC0000409] 강제 종료 또는 스택의 버퍼 오버런
        [xC0000135] DLL이 없거나 버전이 다름
        [xC0000139] DLL이 없거나 버전이 다름
        [x80000003] 중단점
       *[other] 예외
    }, 0{ $code }

stage_compiling = 컴파일 중
stage_choosing_inputs = 입력을 고르는 중
stage_testing = 검사 중
stage_confirming = 다시 확인하는 중
stage_measuring = 측정 중
stage_slow_or_stuck = 느린지 멈췄는지 가리는 중
stage_naming = 어떤 실수인지 찾는 중
stage_shrinking = 반례를 줄이는 중
stage_reading_output = 출력을 살피는 중
stage_sanitizers = 새니타이저로 빌드하는 중
stage_loop = 반복문을 찾는 중
stage_more_failures = 반례를 더 찾는 중
stage_slip = 입력을 잘못 읽는지 살피는 중
stage_watching = 변수를 지켜보는 중
stage_editing = 조금씩 고쳐 보는 중
stage_inputs_done = 입력 { $count }개

unsteady = 풀이의 결과가 실행할 때마다 다릅니다. 같은 입력으로 { $runs }번 따로 실행했더니 { $failures }번은 틀리고 나머지는 맞았습니다.
unsteady_advice = 흔한 원인인 { $causes }.
unsteady_causes = 초기화하지 않은 변수, 범위를 벗어난 인덱스, 집합이나 해시 맵의 순서, 난수, 스레드를 살펴보세요
failed_once_beside_others = 여러 개를 동시에 실행할 때 한 번 틀렸고, 따로 실행하니 { $passes }번 모두 맞았습니다.
failed_once_advice = 같은 파일을 함께 쓰는 것이 아니라면 결과가 실행마다 달라지는 풀이입니다. { $causes }.
runs_took_turns = 동시에 실행하면 같은 파일을 쓸 때처럼 서로 방해하는 것 같아 하나씩 실행했습니다.

answer_goes_to_file = 답을 { $file } 파일에 쓰고 있는데, 채점기는 표준 출력만 읽습니다.
right_but_runs_on = 출력은 맞지만, 답을 출력한 뒤에도 계속 실행되어 제때 끝나지 않습니다.
right_but_slow = 이 입력의 답은 맞지만 너무 느립니다. { $seconds }초가 걸렸습니다.
right_but_large = 출력은 맞지만 메모리를 너무 많이 씁니다.
right_but_exit_code =
    { $is_c ->
        [true] 출력은 맞지만 종료 코드가 { $code }입니다. `main`은 `int main`으로 선언하고 0을 반환해야 합니다.
       *[false] 출력은 맞지만 종료 코드가 { $code }입니다. 0이어야 합니다.
    }
right_but_crashes = 출력은 맞고, 런타임 에러는 그 뒤에 납니다.

seems_stuck = 느린 것이 아니라 무한 루프에 빠진 것 같습니다. 끝나는 입력에서는 큰 입력이라도 { $seconds }초 안에 끝납니다.
needs_more_stack = { $judge }의 스택 제한인 { $megabytes } MB로는 부족해서 런타임 에러가 납니다. 깊은 재귀는 반복문으로 바꾸고, 큰 배열은 전역으로 선언하세요.
largest_not_checked = 큰 입력에서 { $seconds }초가 지나도 끝나지 않아, 가장 큰 입력들은 검사하지 못했습니다.
largest_not_checked_advice = { $judge }에서 이 언어의 시간 제한은 { $allowed }초이지만, 실제 채점 데이터는 더 쉬울 수 있습니다. `--timeout 60`을 주면 더 기다립니다.
may_be_too_slow = 시간 초과가 날 수 있습니다. 이 컴퓨터에서 가장 오래 걸린 실행이 { $seconds }초였고, { $judge }에서 이 언어의 시간 제한은 { $allowed }초입니다.
may_be_too_slow_advice = 실제 채점 데이터는 더 쉬울 수 있습니다.
the_problem = 이 문제

reads_named_file = 풀이가 { $file } 파일을 읽으므로 입력을 그 파일에 넣어 검사했습니다. 제출할 때는 표준 입력을 읽어야 합니다.
reads_a_file = 풀이가 파일을 읽으므로 입력을 그 파일에 넣어 검사했습니다. 제출할 때는 표준 입력을 읽어야 합니다.
stdin_unread = 풀이가 표준 입력을 읽지 않았습니다. 채점기는 표준 입력으로 입력을 줍니다.
stdin_unread_advice = 파일을 여는 풀이라면 `--reads`로 그 파일 이름을 알려 주세요.
file_name_not_utf8 =
    { $line ->
        [0] 풀이가 여는 파일의 이름이 CP949처럼 UTF-8이 아닌 인코딩으로 적힌 것 같습니다
       *[other] 풀이의 { $line }번째 줄에서 여는 파일의 이름이 CP949처럼 UTF-8이 아닌 인코딩으로 적힌 것 같습니다
    }
file_name_not_utf8_help = 제출할 때처럼 표준 입력을 읽거나, 소스를 UTF-8로 저장하세요
file_out_of_reach = 풀이가 표준 입력을 읽지 않고 { $file } 파일을 여는 것 같습니다
file_out_of_reach_help = tilesim은 그 파일을 덮어쓰지 않고, 채점 서버에는 그 파일이 없습니다. 표준 입력을 읽도록 바꾸세요
