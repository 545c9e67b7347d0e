# FOLDER/NAME.svg becomes FOLDER-NAME.png, at the size that the SVG states. The program only
# scales down well, so that size should be about what a 4K screen shows.
art = {}
foreach folder : ['boulders', 'cabinet', 'maze', 'pearls', 'theme']
  if fs.exists(folder / 'meson.build')
    subdir(folder)
  endif
endforeach

rsvg_convert = find_program('rsvg-convert')
art_targets = []
foreach folder, names : art
  foreach name : names
    art_targets += custom_target(
      input: folder / name + '.svg',
      output: folder + '-' + name + '.png',
      command: [rsvg_convert, '--output', '@OUTPUT@', '@INPUT@'],
      build_by_default: true,
      install: true,
      install_dir: asset_install_dir / 'art',
    )
  endforeach
endforeach
