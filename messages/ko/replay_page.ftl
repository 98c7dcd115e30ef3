### The script fills in the arguments itself, so no particle that changes may follow a hole.

opening = 여는 중…
needs_script = 이 리플레이를 보려면 JavaScript가 필요합니다.
by_the_rules = 올바른 규칙
by_the_solution = 풀이의 규칙
choose_a_cell = 칸을 고르면 그 칸에 무엇이 있는지 보여 줍니다.
answer_heading = 정답
key_heading = 범례
observed_heading = 상태
not_observed = 상태는 이 페이지가 처음 열리는 이동 근처만 저장되어 있습니다.
script_heading = 스크립트
play = 재생

world_label = 월드
grid_label = 격자. 방향키로 칸을 고르고, Esc로 나갑니다.
twin_label = 풀이의 규칙으로 진행한 격자
script_label = 스크립트
slider_label = 이동
speed_tip = 초당 이동 수([ 키와 ] 키)
speed_label = 초당 이동 수
previous_mark = 이전 표시
next_mark = 다음 표시
first_move = 처음으로
last_move = 끝으로
step_back = 한 단계 뒤로
step_forward = 한 단계 앞으로
play_or_pause = 재생 또는 일시 정지
go_to_move = 이동 번호로 가기
zoom_out = 축소
zoom_in = 확대
show_whole = 전체 보기
follow_move = 이동 따라가기

keys_play = 재생
keys_step = 한 단계(<kbd>Shift</kbd>와 함께 열 단계)
keys_marks = 표시
keys_speed = 속도
keys_go = 이동 번호로 가기
keys_zoom = 확대/축소
keys_follow = 따라가기
keys_choose = 방향키로 칸 고르기
keys_leave = 나가기

words_nothing = (없음)
words_no_such_line = (이 줄이 없음)
words_empty_line = (빈 줄)

note = 참고: { $notice }.
move = { $number }번째 이동
as_set_up = { $world }의 처음 배치입니다.
before_first_move = 첫 이동 전입니다.
pause = 정지
of_moves = / { $last }
is_hit = { $number }번과 충돌

cell_is = { $cell } 칸은 { $tile }입니다.
cell_landmark = { $landmark }입니다.
cell_actor = 이 칸의 { $actor }: { $name }
cell_stack = 아래부터 쌓인 { $actor }: { $names }
stray = { $number }번은 벽 너머 { $cell }에 있습니다.
strays = 모두 { $count }개가 벽 너머에 있습니다.
outside_window = { $cell } 칸은 이 페이지에 담긴 범위 밖입니다.

legend_actor = { $actor }의 위치와 방향
legend_mover = 이번 차례의 { $actor }
legend_victim = 부딪힌 { $actor }
legend_stack = 쌓인 말(아래가 바닥)
legend_end = 여기서 끝남
legend_focus = 이동이 일어난 곳
legend_path = 경로
legend_jump = 순간 이동

by_the_solutions_rule = 풀이의 규칙
end_differently = 결말이 다릅니다
part_at_move = { $number }번째 이동에서 달라집니다
part_at_start = 첫 이동 전부터 다릅니다
move_not_kept = 이 이동은 저장되어 있지 않습니다.
cell_missing = { $cell } 칸이 없습니다.
ending_no_move = 이동이 하나도 없습니다.
ending_over = { $end }번째 이동이 마지막입니다.
ending_broken = { $end }번째 이동 뒤로는 진행할 수 없습니다.
ending_endless = 계속 이어지지만 { $end }번째 이동까지만 보여 줍니다.
ending_follows = 다른 쪽이 고른 순서를 따라가는 것이므로 { $end }번째 이동까지만 보여 줍니다.

copied = 복사됨
show_fewer = 접기

observed_by_solution = { $words }(풀이의 규칙)
