# Each test_*.py of this folder is a test.
if not meson.is_cross_build()
  foreach script : run_command('sh', '-c', 'cd "$MESON_SOURCE_ROOT/$MESON_SUBDIR" && ls test_*.py', check: true).stdout().split()
    test('command_line_' + fs.stem(script).substring(5), find_program('python3'),
      args: files(script),
      env: {'FLIPCADE': flipcade.full_path(), 'MALLOC_PERTURB_': '0'},
      depends: [flipcade, asset_targets],
      suite: script in ['test_making_games.py', 'test_runs.py'] ? 'slow' : 'unit',
      timeout: 600,
    )
  endforeach

  # The plain build judges our games. Under a sanitiser, which is slow, a sample of play is enough.
  foreach game, code : game_code
    test('check_game_' + game, flipcade,
      args: ['check-game', asset_build_dir / 'games' / game,
             get_option('b_sanitize') == 'none' ? [] : '--seconds=32'],
      env: {'MALLOC_PERTURB_': '0'},
      depends: asset_targets,
      suite: 'slow',
      priority: 1,
      timeout: 600,
    )
  endforeach
endif

# The tests compile this themselves. It is here for the warnings and for clang-tidy.
static_library('plain_game', 'plain_game.c', dependencies: interface_dep)
