# The cabinet's tests, the fuzz targets and the benchmarks use this too.
real_games_dep = declare_dependency(
  include_directories: include_directories('.'),
  dependencies: shelf_dep,
  link_with: static_library('real_games', 'real_games.c',
    c_args: '-DASSET_DIR="@0@"'.format(asset_build_dir),
    dependencies: shelf_dep),
)
