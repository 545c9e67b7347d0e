# systemd reads these folders under both /usr and /usr/local.
unit_dir = 'lib/systemd/system'

configure_file(
  input: 'flipcade.service.in',
  output: 'flipcade.service',
  configuration: {'bindir': get_option('prefix') / get_option('bindir')},
  install_dir: unit_dir,
)
install_data('flipcade-tty.service', install_dir: unit_dir)
install_data('sysusers.conf', rename: 'flipcade.conf', install_dir: 'lib/sysusers.d')
install_data('logind.conf', install_dir: asset_install_dir)
