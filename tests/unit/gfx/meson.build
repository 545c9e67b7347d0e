# The gallery uses these too.
picture_checks_dep = declare_dependency(
  include_directories: include_directories('.', '../../../src/check'),
  dependencies: check_dep,
  link_with: static_library('picture_checks', 'legibility.c',
    include_directories: include_directories('../../../src/check'),
    c_args: [
      '-DASSET_DIR="@0@"'.format(asset_build_dir),
      '-DFONT_PATH="@0@"'.format(get_option('font')),
    ],
    dependencies: gfx_dep),
)

unit_tests += {
  'caches': {'sources': files('screen.c', 'test_caches.c'), 'dependencies': gfx_uses + gfx_dep},
  'photos': {'sources': files('test_photos.c'), 'dependencies': gfx_uses + gfx_dep},
  'renderer': {'sources': files('screen.c', 'test_renderer.c'), 'dependencies': gfx_uses + gfx_dep},
  'language': {'sources': files('test_language.c'), 'dependencies': scene_dep},
  'text_layer': {'sources': files('test_text.c'), 'dependencies': text_uses + scene_dep},
  'picture_checks': {'sources': files('test_checks.c'), 'dependencies': picture_checks_dep},
  'mashing': {
    'sources': files('test_mashing.c'),
    'dependencies': [cabinet_driver_dep, picture_checks_dep],
    'suite': 'slow',
  },
  'accessibility': {
    'sources': files('test_accessibility.c'),
    'dependencies': [cabinet_driver_dep, picture_checks_dep],
    'suite': 'slow',
  },
}

# Fails if a message has no translation, or one whose format differs.
test('translations', find_program(meson.project_source_root() / 'tools/languages'),
  args: 'check',
  suite: 'slow',
  timeout: 300,
)
