unknown_language = { $file } 파일은 { $languages } 파일이 아닙니다
    .help = `--language`로 언어를 지정하거나, `-- { $command }`처럼 `--` 뒤에 실행 명령을 주세요
reads_needs_relative_path = `--reads { $file }`에는 상대 경로를 주어야 합니다
reads_needs_relative_path_help = 풀이에서 `input.txt` 같은 파일을 열고, 그 이름을 주세요
solution_not_utf8 = { $file } 파일을 채점할 수 없습니다. { $line }번째 줄이 CP949처럼 UTF-8이 아닌 인코딩입니다
solution_not_utf8_help = 파일을 UTF-8로 저장하세요. 메모장에서는 ‘다른 이름으로 저장’의 ‘인코딩’, Eclipse에서는 Properties의 Resource에서 고릅니다
no_main_class = `public static void main(String[] args)` 메서드가 있는 클래스가 없습니다
several_main_classes = { $classes }에 모두 `main`이 있어 어느 클래스를 실행할지 알 수 없습니다
several_main_classes_help = 문제를 푸는 클래스의 이름을 `{ $name }`으로 지으세요
cannot_start = `{ $program }` 프로그램을 실행할 수 없습니다: { $reason }
cannot_start_help = 철자를 확인하세요. 현재 폴더의 프로그램은 `./name`처럼 쓰고, 명령 전체를 따옴표로 묶지 마세요

judge_takes_one_file = 제출은 파일 하나만 할 수 있으므로 채점 서버는 `{ $file }` 파일을 찾지 못합니다.
choose_other_standard = { $works }에서는 컴파일되지만 { $usual }에서는 안 됩니다. { $judge }에 제출할 때 { $works }을 고르세요.
standard_not_offered = { $works }에서는 컴파일되지만, { $judge }에는 { $usual }만 있는 것으로 알려져 있습니다.
java_too_new = 이 컴퓨터의 JDK에서는 컴파일되지만, { $judge }에서 쓸 수 있는 최신 버전은 Java { $newest }입니다.
rename_main_class = { $judge }에서는 패키지 없는 `{ $wanted }` 클래스를 실행합니다. 제출할 때 `{ $main }`의 이름을 바꾸세요.
python_too_old = { $judge }의 Python 3.{ $minor }에서는 { $line }번째 줄이 오류입니다: { $error }.
judge_forbids = { $judge }에는 이대로 제출할 수 없습니다. { $uses } 사용이 금지되어 있습니다.
judge_forbids_advice = 입력은 `input()`으로만 읽으세요.
code_on_line = `{ $code }`({ $line }번째 줄)
looks_like_cpp = C++ 코드로 보입니다. 확장자를 `.cpp`로 바꾸세요.
compiler_warns = 컴파일러가 { $line }번째 줄에 경고를 냅니다: { $warning }.
only_in_visual_studio = { $names }은 Visual Studio에만 있고 채점 서버의 컴파일러에는 없습니다. 고치는 방법: { $remedies }.
remedy_remove = `{ $name }` 지우기
remedy_write = `{ $name }`으로 바꾸기
remedy_use = `{ $name }` 쓰기
remedy_read_stdin = 표준 입력 읽기
remedy_reverse = 직접 뒤집기

tool_unusable = `{ $tool }` 명령을 쓸 수 없습니다: { $reason }
tool_missing = 설치되어 있지 않거나 PATH에 없습니다
tool_has_no_version = 버전조차 출력하지 못합니다
tool_crashed = 비정상 종료되었거나 시간, 메모리, 디스크가 부족했습니다
sample_is_not_built = 올바른 프로그램도 빌드되지 않습니다
sample_does_not_run = 올바른 프로그램도 실행되지 않습니다
java_cannot_run = Java를 실행할 수 없어 채점하지 못합니다({ $error })
memory_ran_out_early = 문제의 메모리 제한에 닿기 전에 메모리가 바닥나 채점하지 못합니다
memory_is_capped = { $error }. 이 셸은 `{ $command }` 때문에 { $megabytes } MB만 쓸 수 있습니다
memory_is_capped_help = 그 제한이 없는 셸에서 실행하세요. 풀이가 쓰는 메모리는 tilesim이 직접 제한합니다
stack_is_capped = 이 셸은 `ulimit -s` 때문에 스택을 { $megabytes } MB만 쓸 수 있어, 채점 서버에서는 괜찮을 깊은 재귀도 런타임 에러가 날 수 있습니다.
temp_folder_unusable = 임시 폴더를 쓸 수 없습니다: { $reason }
    .help = 디스크에 공간이 있는지 확인하거나, TMPDIR을 쓰기 권한이 있는 폴더로 설정하세요
helper_ended = 실행을 감시하던 프로세스가 종료되었습니다({ $status })
blocked_by_app_control = Windows의 스마트 앱 컨트롤이나 앱 제어 정책이 차단했습니다(오류 4551)
blocked_by_app_control_help = 이 기능은 방금 빌드한 프로그램을 막습니다. WSL에서 실행하거나, Windows 보안의 ‘앱 및 브라우저 컨트롤’을 확인하세요
blocked_by_policy = Windows의 그룹 정책이 차단했습니다(오류 1260)
blocked_by_policy_help = 컴퓨터 관리자에게 프로그램을 실행할 수 있는 폴더를 물어보고, TMP를 그 폴더로 설정하세요
blocked_by_scanner = 백신 프로그램이 차단했습니다(오류 225)
blocked_by_scanner_help = 백신이 새 프로그램의 실행을 허용하는 폴더로 TMP를 설정하세요

sanitizers = 새니타이저
instrument_found = C와 C++용
no_sanitizers = 이 컴파일러에는 새니타이저가 없습니다
sanitizers_do_not_start = 새니타이저를 시작할 수 없습니다
sampler_is_not_built = `javac`로 실행 위치 추적기를 빌드하지 못했습니다
recorded_copy_is_not_built = 변수를 지켜보려고 만든 복사본이 컴파일되지 않습니다
edited_copy_is_not_built = 고쳐 보려고 만든 복사본이 컴파일되지 않습니다

# Each follows "12번째 줄에서".
defect_index = 배열의 범위를 벗어납니다({ $detail })
defect_no_return = 시작하는 함수가 값을 반환하지 않고 끝납니다
defect_other = 정의되지 않은 동작이 일어납니다({ $detail })
defect_overflow =
    { $writes ->
        [true] 배열의 범위 밖에 값을 씁니다
       *[false] 배열의 범위 밖을 읽습니다
    }
defect_freed =
    컨테이너의 크기가 바뀌는 등의 이유로 이미 해제된 메모리{ $writes ->
        [true] 에 값을 씁니다
       *[false] 를 읽습니다
    }
defect_stack = 스택이 넘칩니다
defect_address = 잘못된 주소에 접근합니다. 인덱스가 범위를 크게 벗어났을 수 있습니다
defect_container = 컨테이너의 범위를 벗어납니다
defect_empty = 빈 컨테이너에서 원소를 꺼냅니다
defect_abort = 예외나 `assert` 등으로 강제 종료됩니다

install_gcc =
    { $system ->
        [windows] `winget install BrechtSanders.WinLibs.POSIX.UCRT` 명령으로 GCC를 설치하고 터미널을 새로 여세요. Visual Studio의 컴파일러는 채점 서버의 것과 다릅니다
        [macos] `xcode-select --install` 명령으로 Apple의 컴파일러를 설치하세요
       *[linux] `sudo apt install g++` 같은 명령으로 GCC를 설치하세요
    }
install_jdk =
    { $system ->
        [windows] `winget install EclipseAdoptium.Temurin.21.JDK` 명령으로 JDK를 설치하고 터미널을 새로 여세요
        [macos] `brew install --cask temurin` 같은 명령으로 JDK를 설치하세요
       *[linux] `sudo apt install default-jdk` 같은 명령으로 JDK를 설치하세요
    }
install_kotlin =
    { $system ->
        [windows] JDK를 설치하고, kotlinlang.org에서 Kotlin 명령줄 컴파일러를 받아 그 `bin` 폴더를 PATH에 넣으세요
        [macos] `brew install kotlin` 같은 명령으로 Kotlin 컴파일러를 설치하세요
       *[linux] JDK를 설치하고, `sudo snap install --classic kotlin` 같은 명령으로 Kotlin 컴파일러를 설치하세요
    }
install_python =
    { $system ->
        [windows] `winget install Python.Python.3.13` 명령으로 Python을 설치하고 터미널을 새로 여세요
        [macos] python.org에서 Python 3을 받아 설치하세요
       *[linux] `sudo apt install python3` 같은 명령으로 Python 3을 설치하세요
    }
install_pypy =
    { $system ->
        [windows] pypy.org에서 PyPy를 받아 압축을 풀고, 그 폴더를 PATH에 넣으세요
        [macos] pypy.org에서 PyPy를 받아 설치하세요
       *[linux] `sudo apt install pypy3` 같은 명령으로 PyPy를 설치하세요
    }
install_node =
    { $system ->
        [windows] `winget install OpenJS.NodeJS.LTS` 명령으로 Node.js를 설치하고 터미널을 새로 여세요
        [macos] `brew install node` 같은 명령으로 Node.js를 설치하세요
       *[linux] `sudo apt install nodejs` 같은 명령으로 Node.js를 설치하세요
    }
install_rust = rustup.rs에서 Rust를 설치하세요
install_sanitizers =
    { $system ->
        [windows] Windows용 GCC에는 없고, WSL의 GCC에는 있습니다
        [macos] Homebrew의 GCC 대신 Apple의 `g++` 컴파일러를 쓰세요
       *[linux] 컴파일러에 맞는 `libasan`과 `libubsan`을 설치하세요
    }
