# The game interface. A game links to nothing: the program that loads it has the functions.
install_headers(
  run_command('sh', '-c', 'cd "$MESON_SOURCE_ROOT/$MESON_SUBDIR" && ls flipcade/*.h',
              check: true).stdout().split(),
  subdir: 'flipcade')

climb = ['..']
foreach part : get_option('datadir').split('/')
  climb += '..'
endforeach
configure_file(
  input: 'flipcade.pc.in',
  output: 'flipcade.pc',
  configuration: {'CLIMB': '/'.join(climb), 'INCLUDEDIR': get_option('includedir'),
                  'VERSION': meson.project_version()},
  install_dir: get_option('datadir') / 'pkgconfig',
)
