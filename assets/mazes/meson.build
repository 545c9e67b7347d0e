# They take turns in the order of their names.
foreach name : ['1-lagoon', '2-coral', '3-kelp', '4-wreck']
  configure_file(
    input: name + '.txt',
    output: name + '.txt',
    command: ['cp', '@INPUT@', '@OUTPUT@'],
    install_dir: asset_install_dir / 'mazes',
  )
endforeach
subdir('ponds')
subdir('wings')
