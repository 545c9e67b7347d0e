demo_dep = declare_dependency(
  sources: files('demo.c'),
  compile_args: [
    '-DASSET_DIR="@0@"'.format(asset_build_dir),
    '-DFONT_PATH="@0@"'.format(get_option('font')),
  ],
  dependencies: [app_dep, gfx_uses],
)

executable('frame_cost', 'frame_cost.c', 'sdl_peer.c', '../tests/unit/app/allocation_counter.c',
  include_directories: include_directories('../tests/unit/app'),
  dependencies: [demo_dep, dependency('sdl2', include_type: 'system')],
)

foreach program : ['film', 'flash_share']
  executable(program, program + '.c',
    c_args: [
      '-DASSET_DIR="@0@"'.format(asset_build_dir),
      '-DFONT_PATH="@0@"'.format(get_option('font')),
    ],
    dependencies: [check_dep, gfx_dep, real_games_dep])
endforeach

# The benchmark compiles its own copy for the guest; this one meets the build's warnings.
executable('crc_watch', 'crc_watch.c', dependencies: dependency('libdrm', include_type: 'system'))

subdir('balance')
