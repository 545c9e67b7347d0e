# Each folder adds its programs:
#   unit_tests += {'name': {'sources': files(...), 'dependencies': [...], 'suite': 'slow'}}
unit_tests = {}
foreach module : ['storage', 'shelf', 'cabinet', 'app', 'base', 'boulders', 'display', 'gfx', 'input', 'maze',
                  'pearls', 'records', 'service', 'settings', 'sound', 'teaching',
                  'timing']
  subdir(module)
endforeach

cmocka_dep = dependency('cmocka')
foreach name, unit : unit_tests
  program = executable('test_' + name, unit['sources'],
    include_directories: include_directories('.'),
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
    priority: unit.get('suite', '') == 'slow' ? 1 : 0, # So that none is left running alone at the end.
    depends: asset_targets,
    protocol: 'tap',
    env: {
      'CMOCKA_MESSAGE_OUTPUT': 'TAP',
      # Meson would have malloc scribble on each cabinet's 64 MiB recorder. ASan finds the same faults.
      'MALLOC_PERTURB_': '0',
      # malloc counts what is in its thread cache as in use, which would look like a leak.
      'GLIBC_TUNABLES': 'glibc.malloc.tcache_count=0',
    },
    timeout: 600,
  )
endforeach
