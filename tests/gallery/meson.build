gallery = executable('gallery',
  'gallery.c', 'tour_players.c', 'tour_service.c', 'tour_teaching.c',
  include_directories: include_directories('../../src'),
  c_args: [
    '-DASSET_DIR="@0@"'.format(asset_build_dir),
    '-DFONT_PATH="@0@"'.format(get_option('font')),
  ],
  dependencies: [cabinet_driver_dep, gfx_dep],
)

# Fails if a screen cannot be reached or drawn, or has text too small for 320x240.
test('gallery', gallery,
  args: ['320x240', meson.current_build_dir()],
  depends: art_targets,
  suite: 'slow',
  timeout: 600,
)
