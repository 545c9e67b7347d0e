sound_targets = []
foreach name : ['boulders.txt', 'cabinet.txt', 'maze.txt', 'pearls.txt']
  sound_targets += fs.copyfile(name, install: true, install_dir: asset_install_dir / 'sounds')
endforeach
