# What `flipcade new-game` copies.
new_game_targets = [custom_target(
  input: 'hopper.svg',
  output: 'hopper.png',
  command: [rsvg_convert, '--output', '@OUTPUT@', '@INPUT@'],
  build_by_default: true,
  install: true,
  install_dir: asset_install_dir / 'new-game',
)]
foreach name : ['effects.txt', 'game.c', 'game.ini', 'meson.build.in']
  new_game_targets += fs.copyfile(name, install: true, install_dir: asset_install_dir / 'new-game')
endforeach

# Built here too, for the warnings and for clang-tidy.
static_library('new-game', 'game.c', c_args: '-Wno-unused-parameter', dependencies: interface_dep)
