# systemd reads these folders under both /usr and /usr/local.
unit_dir = 'lib/systemd/system'

helper_dir = get_option('libexecdir') / 'flipcade'
unit_values = {
  'bindir': get_option('prefix') / get_option('bindir'),
  'helper': get_option('prefix') / helper_dir / 'flipcade-helper',
  'helper_parts': get_option('prefix') / asset_install_dir / 'helper',
  # The helper is root, but has no network and can write no other folder of the system.
  'confinement': '\n'.join([
    'ProtectSystem=strict',
    'ReadWritePaths=-/etc/flipcade /var/lib/flipcade',
    'ProtectHome=yes',
    'PrivateNetwork=yes',
    'NoNewPrivileges=yes',
  ]),
}
foreach unit : ['flipcade.service', 'flipcade-helper@.service', 'flipcade-pins.service',
                'flipcade-restore.service']
  configure_file(input: unit + '.in', output: '@BASENAME@', configuration: unit_values,
    install_dir: unit_dir)
endforeach
configure_file(input: 'helper/flipcade-helper.in', output: '@BASENAME@', configuration: unit_values,
  install_dir: helper_dir, install_mode: 'rwxr-xr-x')
install_data('helper/backups.sh', 'helper/files.sh', 'helper/media.sh', 'helper/report.sh',
  install_dir: asset_install_dir / 'helper')
install_data('flipcade-awake.socket', 'flipcade-awake@.service', 'flipcade-helper.socket',
  'flipcade-tty.service', install_dir: unit_dir)
install_data('sysusers.conf', rename: 'flipcade.conf', install_dir: 'lib/sysusers.d')
install_data('logind.conf', install_dir: asset_install_dir)
