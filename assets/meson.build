# The build folder gets the same tree as the installation, so the program runs from either.
subdir('art')
subdir('languages')
subdir('new-game')
subdir('sounds')

# Games have code, so they are installed under lib, and the assets have a link to them.
games_target = custom_target(
  output: 'games',
  command: [files('../games/gather'), '@OUTPUT@', host_machine.cpu_family(), game_parts],
  depend_files: game_files,
  build_by_default: true,
  install: true,
  install_dir: 'lib/flipcade',
)
climb = []
foreach part : asset_install_dir.split('/')
  climb += '..'
endforeach
install_symlink('games',
  install_dir: asset_install_dir, pointing_to: '/'.join(climb) / 'lib/flipcade/games')
# For owners to start their own from.
install_subdir('../games/maze/mazes', install_dir: asset_install_dir)

asset_targets = [art_targets, games_target, language_targets, new_game_targets, sound_targets]
