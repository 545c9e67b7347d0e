if window_sdl_dep.found() and not meson.is_cross_build()
  test('window_pads',
    executable('test_window_pads', 'test_pads.c', window_input_sources,
      include_directories: include_directories('../unit'),
      dependencies: [cmocka_dep, input_dep, window_sdl_dep]),
    suite: 'unit',
    protocol: 'tap',
    env: {'CMOCKA_MESSAGE_OUTPUT': 'TAP'},
  )
  test('window', find_program('python3'),
    args: files('test_window.py'),
    env: {'FLIPCADE': flipcade.full_path(), 'FLIPCADE_WINDOW': flipcade_window.full_path()},
    depends: [flipcade, flipcade_window, asset_targets],
    suite: 'slow',
    timeout: 600,
  )
endif
