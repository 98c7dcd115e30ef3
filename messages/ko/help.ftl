tilesim = 코딩 테스트의 격자 시뮬레이션을 작성하고, 한 단계씩 살펴보고, 검사합니다
tilesim_examples =
    예:
      tilesim stress 뱀 풀이.py        풀이의 반례와 틀린 줄을 찾습니다
      tilesim solve board input.txt    입력의 정답을 출력합니다
      tilesim scenario.sim             스크립트를 실행합니다

    종료 코드: 0은 성공, 1은 검사 실패, 2는 실행 불가입니다.

tilesim_lang = 메시지의 언어 [기본값: TILESIM_LANG, 없으면 시스템 언어]
any_problem = 문제의 제목, 번호, 이름(`tilesim problems` 참고) 또는 .sim 파일의 경로

any_runs = 시도할 입력의 수 [기본값: 시간이 허락하는 대로 1000개까지]
any_seed = 시드가 같으면 입력도 같습니다
any_against = 이미 맞은 이 풀이의 출력을 정답으로 씁니다
any_timeout = 실행 한 번의 시간 제한 [기본값: 문제의 제한 이상이며, 큰 입력에는 더 길게]
any_memory = 실행 한 번의 메모리 제한 [기본값: 채점 사이트의 언어별 제한]
any_jobs = 동시에 실행할 개수 [기본값: 코어 수]
any_tests = 이 `.in` 파일이나, 이 폴더의 `.in` 파일을 먼저 시도합니다
any_reads = 풀이가 표준 입력 대신 여는 파일 [기본값: 자동으로 찾음]

run = 스크립트를 실행합니다. 처음 실패하는 곳에서 멈춥니다
run_file = 스크립트. `-`는 표준 입력입니다
run_seed = 난수의 시드
run_overrides = 최상위 `let`의 값을 바꿉니다. 정수가 아니면 문자열로 봅니다
run_timeout = 이 시간이 지나면 스크립트를 멈춥니다
run_html = 마지막 월드나, `expect`가 실패한 월드의 리플레이를 저장합니다

repl = 한 줄씩 실행하며 월드를 살펴봅니다(기본 명령)
repl_file = 먼저 실행할 스크립트

test = 경로 아래의 모든 스크립트를 테스트로 실행합니다
test_paths = 스크립트 또는 폴더
test_filter = `FILE::NAME`에 이 글자가 들어간 테스트만 실행합니다
test_timeout = 테스트 하나, 그리고 파일의 최상위 코드에 주는 시간
test_jobs = 동시에 실행할 파일 수 [기본값: 코어 수]
test_junit = JUnit XML 보고서를 저장합니다
test_html = 실패마다 리플레이를 이 폴더에 저장합니다
test_mistakes = 문제의 실수를 하나씩 적용해서도 실행하고, 어느 테스트도 잡지 못하는 실수가 있으면 실패합니다
test_github = GitHub Actions용 주석을 출력합니다. 그 환경에서는 자동으로 켜집니다

check = 스크립트를 실행하지 않고 오류를 찾습니다
check_paths = 스크립트 또는 폴더. `-`는 표준 입력입니다
check_json = 편집기용으로 한 줄에 JSON 객체 하나씩 출력합니다

fmt = 스크립트의 서식을 정리해 덮어씁니다
fmt_paths = 스크립트 또는 폴더. `-`는 표준 입력을 정리해 표준 출력으로 보냅니다
fmt_check = 파일은 바꾸지 않고, 정리되지 않은 파일을 알린 뒤 종료 코드 1로 끝냅니다

solve = 입력의 정답을 출력합니다
solve_file = 문제의 입력. `-`는 표준 입력입니다
solve_strict = 문제의 제한을 벗어난 입력을 거부합니다
solve_mistake = `tilesim mistakes`에 나오는 틀린 규칙으로 풉니다. 여러 번 쓸 수 있습니다
solve_trace = 케이스 하나의 이동을 표준 에러에 하나씩 설명합니다
solve_pictures = `--trace`와 함께 쓰면 이동할 때마다 그림을 그립니다
solve_html = 케이스 하나의 리플레이를 저장합니다
solve_case = `--trace`와 `--html`로 볼 케이스 [기본값: 1]

import = 문제의 입력을 스크립트로 바꿔 출력합니다
import_file = 문제의 입력. `-`는 표준 입력입니다

stress = 풀이의 반례를 찾고, 어느 줄과 어느 규칙이 틀렸는지 알려 줍니다
stress_problem = 문제의 제목, 번호, 이름 또는 .sim 파일 [기본값: 풀이를 보고 추정]
stress_source = 풀이 파일({ $languages })
stress_command = 또는 표준 입력을 읽고 답을 출력하는 아무 명령
stress_language = 풀이의 언어. 시간과 메모리 제한도 이 언어를 따릅니다 [기본값: 확장자로 판단]
stress_json = 보고서 대신 JSON 객체 하나를 출력합니다
stress_save = 반례를 저장할 폴더
stress_watch = 풀이를 저장할 때마다 다시 검사합니다. Ctrl-C로 끝냅니다

grade = 여러 학생의 풀이를 채점하고, 공통된 실수를 알려 줍니다
grade_paths = 풀이 파일, 또는 풀이가 든 폴더나 압축 파일
grade_out = index.html, grades.csv와 틀린 풀이의 보고서를 저장할 폴더
grade_json = 표 대신 풀이마다 JSON 객체 하나를 출력합니다

gen = 문제의 제한에 맞는 입력을 만듭니다
gen_seed = 시드가 같으면 입력도 같습니다
gen_out = 등록된 실수를 모두 잡아내는 NAME.in, NAME.out 묶음을 저장합니다

mistakes = 문제에서 흔히 잘못 읽는 규칙을 보여 줍니다

problems = 문제를 나열하거나 검색하고, 문제 파일을 출력합니다
problems_words = 검색어. 문제의 영문 이름이나 번호를 주면 그 파일을 출력합니다
problems_json = 한 줄에 JSON 객체 하나씩 출력합니다

new = 라이브러리에 없는 문제의 파일을 새로 만듭니다
new_name = 문제의 이름. 파일은 NAME.sim이 됩니다
new_sample = 예제 입력 파일. 이 모양을 보고 `input` 블록의 초안을 만듭니다

audit = 직접 작성한 문제의 실수, 이동 설명, 코드를 점검합니다
audit_seed = 시드가 같으면 탐색도 같습니다
audit_against = 이미 맞은 이 풀이와 비교해 규칙을 점검합니다
audit_json = 보고서 대신 JSON 객체 하나를 출력합니다

doctor = 이 컴퓨터에서 쓸 수 있는 언어를 확인하고, 없는 언어의 설치 방법을 알려 줍니다

lsp = 표준 입출력으로 편집기에 언어 서버(LSP) 기능을 제공합니다
lsp_stdio = 아무 효과가 없습니다. 일부 편집기가 항상 붙이는 옵션입니다

completions = 셸의 자동 완성 스크립트를 출력합니다
