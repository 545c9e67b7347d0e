foreach name : ['mappings', 'maze', 'replay', 'saved_game', 'scores', 'settings']
  executable('fuzz_' + name, name + '.c',
    include_directories: include_directories('../../src'),
    c_args: '-DASSET_DIR="@0@"'.format(asset_build_dir),
    link_args: '-fsanitize=fuzzer',
    dependencies: [base_dep, boulders_dep, cabinet_driver_dep, input_dep, maze_dep, settings_dep],
  )
endforeach
