# Each folder adds its programs:
#   unit_tests += {'name': {'sources': files(...), 'dependencies': [...], 'suite': 'slow'}}
unit_tests = {}
foreach module : ['app', 'base', 'boulders', 'cabinet', 'display', 'gfx', 'input', 'maze',
                  'settings', 'sound', 'storage', 'timing']
  subdir(module)
endforeach

cmocka_dep = dependency('cmocka')
foreach name, unit : unit_tests
  program = executable('test_' + name, unit['sources'],
    # For unit.h, and for the private headers of the module under test.
    include_directories: include_directories('.', '../../src'),
    c_args: [
      '-DASSET_DIR="@0@"'.format(asset_build_dir),
      '-DSOURCE_DIR="@0@"'.format(meson.project_source_root()),
      '-DFONT_PATH="@0@"'.format(get_option('font')),
    ],
    link_args: unit.get('link_args', []),
    dependencies: [cmocka_dep, base_dep, unit['dependencies']],
  )
  test(name, program,
    suite: unit.get('suite', 'unit'),
    depends: asset_targets,
    protocol: 'tap',
    env: {'CMOCKA_MESSAGE_OUTPUT': 'TAP'},
    timeout: 600,
  )
endforeach
