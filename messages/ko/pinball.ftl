pinball_title = 핀볼 게임: 벽과 블록에 가장 많이 부딪히는 출발 위치와 방향을 찾습니다.

pinball_a_black_hole = 블랙홀
pinball_an_empty_cell = 빈칸
pinball_block = { $number }번 블록
pinball_wormhole = { $number }번 웜홀

pinball_line_header = 게임판의 크기
pinball_too_many_holes = 채점 데이터에서 블랙홀은 { $most }개 이하입니다

pinball_launch = { $cell }에서 { $heading }으로 출발
pinball_other_launches = 그 밖의 { $count }가지
pinball_no_launch_scores = 풀이가 출력한 { $score }점은 어떻게 출발해도 나오지 않는 점수입니다.
pinball_launches_score = 풀이가 출력한 { $score }점은 다음 경우의 점수입니다: { $launches }.

pinball_wall_skips_cell_wrong = 벽에 부딪힌 뒤 가장자리 칸의 효과를 다시 적용하지 않습니다
pinball_wall_skips_cell_right = 공은 가장자리 칸에 다시 들어옵니다. 블록이면 방향이 바뀌고, 웜홀이면 이동하고, 출발 위치이면 끝납니다
pinball_wall_start_goes_on_wrong = 출발하자마자 벽에 부딪힌 공이 계속 굴러갑니다
pinball_wall_start_goes_on_right = 1점을 얻고 출발 위치로 돌아오므로 게임이 끝납니다
pinball_wall_free_wrong = 벽에 부딪혀도 점수를 얻지 않습니다
pinball_wall_free_right = 벽에 부딪혀도 블록과 같이 1점을 얻습니다
pinball_wall_twice_wrong = 벽에 부딪히면 2점을 얻습니다
pinball_wall_twice_right = 벽에 부딪히면 1점을 얻습니다
pinball_wormhole_in_line_wrong = 행이나 열이 같은 웜홀 쌍은 그냥 지나칩니다
pinball_wormhole_in_line_right = 행이나 열이 같아도 번호가 같은 다른 칸의 웜홀로 이동합니다
pinball_wormhole_scores_wrong = 웜홀을 지나면 1점을 얻습니다
pinball_wormhole_scores_right = 블록과 벽에서만 점수를 얻습니다
pinball_hole_scores_zero_wrong = 블랙홀에 빠지면 0점이 됩니다
pinball_hole_scores_zero_right = 블랙홀에 빠져도 그때까지의 점수는 남습니다
pinball_home_same_heading_wrong = 출발할 때와 같은 방향으로 돌아와야 게임이 끝납니다
pinball_home_same_heading_right = 출발 위치로 돌아오면 방향과 상관없이 게임이 끝납니다
pinball_last_not_best_wrong = 마지막으로 시도한 출발의 점수를 답으로 냅니다
pinball_last_not_best_right = 답은 모든 빈칸과 네 방향 중 가장 높은 점수입니다

pinball_tiles = 0(빈칸), 1~5(블록), 6~10(웜홀), -1(블랙홀)
pinball_no_ball = 이 핀볼판에는 아직 공이 없습니다
    .label = 공이 필요함
    .help = `best`는 점수가 가장 높은 출발 위치에, `deploy ROW COL DIR`은 원하는 곳에 공을 놓습니다
pinball_cell_taken = 공은 { $cell }에서 출발할 수 없습니다
    .label = 이 칸은 { $tile }
    .help = 빈칸을 고르세요
pinball_tile_label = 이 타일
pinball_no_start = 이 핀볼판에는 공을 놓을 빈칸이 없습니다
    .label = 출발할 곳이 없음
    .help = 한 칸은 비워 두세요. 빈칸이 없는 핀볼판의 `result`는 0입니다
pinball_under_ball = 공이 { $cell }에 있습니다
    .label = 공이 있는 칸은 바꿀 수 없음
    .help = 먼저 `deploy`로 공을 다른 칸에 놓으세요
pinball_ball_label = 여기서 공을 놓았습니다
pinball_lone_wormhole = { $tile }번 웜홀의 짝이 없습니다
pinball_lone_wormhole_help = 웜홀은 둘이 한 쌍입니다. { $tile }번을 하나 더 놓거나 이것을 지우세요
pinball_extra_wormhole = { $tile }번 웜홀이 { $count }칸에 있습니다
pinball_extra_wormhole_help = 웜홀은 둘이 한 쌍입니다. 둘만 남기고 나머지는 번호를 바꾸거나 지우세요
pinball_wormhole_label = { $cell }의 { $tile }번 웜홀
pinball_endless = { $cell }에서 { $heading }으로 출발한 공이 끝없이 돕니다
    .label = 끝나지 않음
    .help = `wall-skips-cell` 실수 때문입니다. 올바른 규칙에서는 모든 공이 멈춥니다

pinball_actor = 공
pinball_home = 출발 위치
pinball_empty = 빈칸
pinball_black_hole = 블랙홀
pinball_status_no_ball = 공 없음
pinball_status_rolling = { $score }점, 출발 위치는 { $home }
pinball_status_home = { $score }점으로 출발 위치에 돌아옴
pinball_status_fallen = { $score }점으로 블랙홀에 빠짐
pinball_best_launch = { $launch }하는 이 경우가 { $score }점으로 가장 높습니다.
pinball_lesser_launch = { $launch }하는 이 경우는 { $score }점입니다. { $best }하면 { $most }점으로 가장 높습니다.

pinball_move = 공이 { $deed }
pinball_first_move = { $home }에서 출발한 공이 { $deed }
pinball_rolls = { $heading }의 { $cell }으로 굴러갑니다
pinball_hits_wall = 벽에 부딪혀 { $heading }을 향해 { $cell }으로 돌아옵니다
pinball_is_sent_back = { $roll }. { $tile } { $symbol }에 부딪혀 { $heading }으로 되돌아갑니다
pinball_is_turned = { $roll }. { $tile } { $symbol }에 부딪혀 { $heading }으로 꺾입니다
pinball_is_teleported = { $roll }. { $tile }을 지나 { $cell }으로 나옵니다
pinball_points = { $points }점을 더해 { $score }점
