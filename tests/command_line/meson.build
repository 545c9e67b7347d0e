# Each test_*.py of this folder is a test.
if not meson.is_cross_build()
  foreach script : run_command('sh', '-c', 'cd "$MESON_SOURCE_ROOT/$MESON_SUBDIR" && ls test_*.py', check: true).stdout().split()
    test('command_line_' + fs.stem(script).substring(5), find_program('python3'),
      args: files(script),
      env: {'FLIPCADE': flipcade.full_path(), 'MALLOC_PERTURB_': '0'},
      depends: [flipcade, asset_targets],
      suite: script == 'test_runs.py' ? 'slow' : 'unit',
      timeout: 600,
    )
  endforeach
endif
