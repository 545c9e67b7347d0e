maze_bench = static_library('maze-bench', 'pool.c', 'rehearsal.c', 'table.c',
  include_directories: include_directories('..'),
  c_args: '-DASSET_DIR="@0@"'.format(asset_build_dir),
  dependencies: [game_code['maze'], real_games_dep, dependency('cmocka')])
foreach name : ['arena_soak', 'arena_view', 'chasers', 'contrast', 'food_chain', 'hero',
                'invention', 'kinds',
                'match', 'reader', 'rush', 'second_edition', 'soak', 'view']
  unit_tests += {'maze_' + name: {
    'sources': files('test_' + name + '.c'),
    'dependencies': [declare_dependency(link_with: maze_bench), game_code['maze'], gfx_dep, real_games_dep],
    'suite': name.endswith('soak') ? 'slow' : 'unit',
  }}
endforeach
