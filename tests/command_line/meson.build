if not meson.is_cross_build()
  foreach case : ['Calls', 'OperatorsFiles', 'Replays', 'Runs']
    test('command_line_' + case.to_lower(), find_program('python3'),
      args: [files('test_command_line.py'), case],
      env: {'FLIPCADE': flipcade.full_path()},
      depends: [flipcade, asset_targets],
      suite: 'unit',
      timeout: 600,
    )
  endforeach
endif
