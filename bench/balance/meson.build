# One program for each game. The tests run it on a sample of so many seeds; tools/bench runs it on
# all of them.
balance_harness = static_library('balance', 'listening.c', 'looking.c', 'report.c', 'strangers.c', 'trial.c',
  c_args: [
    '-DASSET_DIR="@0@"'.format(asset_build_dir),
    '-DFONT_PATH="@0@"'.format(get_option('font')),
  ],
  dependencies: [gfx_dep, real_games_dep, dependency('threads')])
foreach game, sample : {'boulders': 8, 'maze': 8, 'pearls': 24}
  program = executable('balance_' + game, game + '.c',
    link_with: balance_harness,
    dependencies: [game_code[game], real_games_dep])
  test('balance_' + game, program, args: sample.to_string(), depends: games_target,
    suite: 'slow', timeout: 600)
endforeach
