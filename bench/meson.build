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

# The benchmark compiles its own copies for the guest; these meet the build's warnings.
executable('crc_watch', 'crc_watch.c', dependencies: dependency('libdrm', include_type: 'system'))
executable('sound_watch', 'sound_watch.c', dependencies: dependency('alsa', include_type: 'system'))

# Made while configuring, since clang-tidy needs the header and builds nothing.
xdg_shell = (dependency('wayland-protocols').get_variable('pkgdatadir') /
             'stable/xdg-shell/xdg-shell.xml')
foreach kind, name : {'client-header': 'xdg-shell.h', 'private-code': 'xdg-shell.c'}
  run_command('wayland-scanner', kind, xdg_shell, meson.current_build_dir() / name, check: true)
endforeach
executable('weston_peer', 'weston_peer.c', meson.current_build_dir() / 'xdg-shell.c',
  implicit_include_directories: false,
  c_args: ['-isystem' + meson.current_build_dir()],
  dependencies: dependency('wayland-client', include_type: 'system'))

subdir('balance')
