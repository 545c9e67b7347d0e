gallery = executable('gallery',
  'gallery.c', 'tour_players.c', 'tour_service.c', 'tour_teaching.c',
  c_args: [
    '-DASSET_DIR="@0@"'.format(asset_build_dir),
    '-DFONT_PATH="@0@"'.format(get_option('font')),
  ],
  dependencies: [cabinet_driver_dep, gfx_dep, picture_checks_dep],
)

foreach size : ['426x240', '240x426']
  test('gallery_' + size, gallery,
    args: [size],
    env: {'MALLOC_PERTURB_': '0'},
    depends: asset_targets,
    suite: 'slow',
    timeout: 600,
  )
endforeach

# This one needs the system's Python, which has Pillow. It makes the same checks at 320x240.
test('gallery_pictures', find_program('/usr/bin/python3', 'python3'),
  args: [files('test_pictures.py'), gallery],
  env: {'MALLOC_PERTURB_': '0'},
  depends: asset_targets,
  suite: 'slow',
  timeout: 600,
)
