# The program reads the PO files as they are. tools/languages keeps them complete.
language_targets = []
foreach code : ['de', 'es', 'fr']
  language_targets += fs.copyfile(code + '.po',
    install: true, install_dir: asset_install_dir / 'languages')
endforeach
