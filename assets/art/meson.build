# FOLDER/NAME.svg becomes FOLDER-NAME.png, at the size that the SVG states. The time to decode it
# goes by that size, so it should be about what a 1080p screen shows. A picture that is sometimes
# shown much larger is listed in `large_art` too, and gets a FOLDER-NAME@2x.png for those times.
art = {}
large_art = {}
foreach folder : ['cabinet', 'theme']
  subdir(folder)
endforeach

rsvg_convert = find_program('rsvg-convert')
art_targets = []
foreach suffix, kind : {'': [art, '1'], '@2x': [large_art, '2']}
  foreach folder, names : kind[0]
    foreach name : names
      art_targets += custom_target(
        input: folder / name + '.svg',
        output: folder + '-' + name + suffix + '.png',
        command: [rsvg_convert, '--zoom', kind[1], '--output', '@OUTPUT@', '@INPUT@'],
        build_by_default: true,
        install: true,
        install_dir: asset_install_dir / 'art',
      )
    endforeach
  endforeach
endforeach
