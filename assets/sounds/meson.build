# Every text file here is a set of sounds.
sound_targets = []
foreach name : run_command('sh', '-c', 'cd "$MESON_SOURCE_ROOT/$MESON_SUBDIR" && ls *.txt',
                           check: true).stdout().split()
  sound_targets += fs.copyfile(name, install: true, install_dir: asset_install_dir / 'sounds')
endforeach
