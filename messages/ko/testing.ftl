test_running = 파일 { $files }개 실행 중
test_line = 테스트 { $title } ... { $verdict }
test_ok = 통과
test_failed = 실패
test_not_reached = 실행되지 않음
test_failures = 실패한 테스트:
test_result = 테스트 결과: { $verdict }. { $counts }
test_result_timed = { $result }. 걸린 시간 { $seconds }초
test_count_passed = { $count }개 통과
test_count_failed = { $count }개 실패
test_count_not_reached = { $count }개 실행되지 않음
test_count_filtered_out = { $count }개 제외
test_wrote_page = { $test }의 리플레이를 { $path }에 저장했습니다.
test_annotation_label = { $line }번째 줄, { $written }: { $label }

test_none_chosen = 이름에 { $filter }이 들어간 테스트가 없습니다
    .help = 테스트 이름은 `FILE::NAME` 형태입니다. `--filter` 없이 실행하면 모두 볼 수 있습니다
test_output_differs = 출력이 { $file } 파일과 { $line }번째 줄에서 다릅니다
    .help = `-` 줄은 기대한 출력이고 `+` 줄은 실제 출력입니다. 실제 출력이 맞다면 그 파일에 덮어쓰세요

test_mistake_name = { $name } 실수를 잡아냄
test_unnoticed_mistake = { $name } 실수를 적용해도 모든 테스트가 통과합니다
    .help = “{ $right }” 규칙을 확인하는 테스트를 추가하세요. `tilesim gen { $problem } --out DIR` 명령은 실수마다 입력을 만들어 줍니다
    .label = 어느 테스트도 잡지 못함
