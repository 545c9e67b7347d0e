# The gallery and the fuzz targets use this too.
cabinet_driver_dep = declare_dependency(
  include_directories: include_directories('.'),
  dependencies: [cabinet_dep, real_games_dep, storage_dep],
  link_with: static_library('cabinet_driver',
    'driver.c', 'memory_store.c', 'toy_games.c',
    get_variable('memory_store_sources', []),
    c_args: '-DASSET_DIR="@0@"'.format(asset_build_dir),
    dependencies: [cabinet_dep, storage_dep]),
)

foreach name : ['contests', 'controls', 'ending', 'flow', 'public_room', 'replay', 'revision', 'saved_game',
                'seats', 'service', 'soak', 'strangers', 'touch', 'walking_away']
  unit_tests += {'cabinet_' + name: {
    'sources': files('test_' + name + '.c'),
    'dependencies': [cabinet_driver_dep],
    'suite': name == 'soak' ? 'slow' : 'unit',
  }}
endforeach
