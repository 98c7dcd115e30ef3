actor_too_many = 한 월드에 { $actor ->
        [robot] 로봇
       *[piece] 말
    }은 { GROUPED($most) }개까지 놓을 수 있습니다
    .help = 놓는 개수를 줄이세요
actor_unknown = { $number }번 { $actor ->
        [robot] 로봇
       *[piece] 말
    }은 없습니다
    .label = 이 월드에는 { $count }개뿐임
actor_none_help = 먼저 `deploy`로 { $actor ->
        [robot] 로봇
       *[piece] 말
    }을 놓으세요. 번호는 1부터 붙습니다
actor_only_one_help = { $actor ->
        [robot] 로봇
       *[piece] 말
    }은 1번 하나뿐입니다
actor_only_two_help = { $actor ->
        [robot] 로봇
       *[piece] 말
    }은 1번과 2번뿐입니다
actor_numbers_help = { $actor ->
        [robot] 로봇
       *[piece] 말
    }의 번호는 1부터 { $count }까지입니다

grid_no_tile = { $world }에는 { $tile } 타일이 없습니다
    .label = 타일이 아님
    .help = 타일은 { $legend }입니다
grid_too_large = { $rows } × { $cols } 격자는 너무 큽니다
    .label = 칸이 너무 많음
    .help = 보드와 핀볼판은 { GROUPED($most) }칸까지 만들 수 있습니다
grid_bad_side = 격자의 { $axis ->
        [row] 행
       *[column] 열
    }은 { $side }개일 수 없습니다
    .help = 행과 열이 각각 하나 이상 있어야 합니다
grid_outside = { $value }{ $axis ->
        [row] 행
       *[column] 열
    }은 없습니다
    .label = 1부터 { $last }까지만 있음
    .help = 행, 열 순으로 쓰세요. (1, 1)이 맨 위 왼쪽 칸입니다
grid_size_label = 이 격자는 { $rows } × { $cols }
grid_not_square = 채점 입력 형식에는 정사각형 격자만 쓸 수 있습니다
    .label = 입력으로 바꿀 수 없음
    .help = 행과 열의 수를 같게 하세요

timeline_moved = 첫 이동 뒤에는 처음 배치를 바꿀 수 없습니다
    .label = 이미 { $count }번 이동한 뒤임
    .help = 먼저 `rewind`를 쓰거나, 이 줄을 첫 이동 앞으로 옮기세요
timeline_first_move_label = 첫 이동
interrupt_cancelled = 중단되었습니다
interrupt_timed_out = 시간이 초과되었습니다
    .help = 끝나지 않는 반복문이 있는지 살펴보거나, `--timeout SECS`로 시간을 늘리세요
interrupt_label = 여기서 멈춤

look_blank = 빈칸
look_red = 빨간색
look_orange = 주황색
look_yellow = 노란색
look_green = 초록색
look_blue = 파란색
look_purple = 보라색
look_grey = 회색
look_black = 검은색
