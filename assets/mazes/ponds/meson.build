foreach name : ['1-tide-pool', '2-atoll', '3-sunken-well']
  configure_file(
    input: name + '.txt',
    output: name + '.txt',
    command: ['cp', '@INPUT@', '@OUTPUT@'],
    install_dir: asset_install_dir / 'mazes/ponds',
  )
endforeach
