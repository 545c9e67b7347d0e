foreach name : ['1-shallows', '2-fan-coral', '3-rose-bank', '4-ember-vent', '5-grotto', '6-ice-shelf']
  configure_file(
    input: name + '.txt',
    output: name + '.txt',
    command: ['cp', '@INPUT@', '@OUTPUT@'],
    install_dir: asset_install_dir / 'mazes/wings',
  )
endforeach
