# Every build compiles the targets, so that they meet its warnings. Only clang can link them.
foreach name : ['mappings', 'maze', 'replay', 'saved_game', 'scores', 'settings']
  uses = [base_dep, boulders_dep, cabinet_driver_dep, input_dep, maze_dep, settings_dep]
  target = static_library('fuzz_target_' + name, name + '.c',
    include_directories: include_directories('../../src'),
    c_args: '-DASSET_DIR="@0@"'.format(asset_build_dir),
    dependencies: uses,
  )
  if get_option('fuzz')
    executable('fuzz_' + name,
      objects: target.extract_objects(name + '.c'),
      link_args: '-fsanitize=fuzzer',
      dependencies: uses,
    )
  endif
endforeach
