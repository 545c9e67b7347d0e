# So that an installation can be moved, the program finds its assets from its own folder.
climb = []
foreach part : get_option('bindir').split('/')
  climb += '..'
endforeach

# The library leaves the devices open, so that another program can link it to other back ends.
app_uses = [backup_dep, cabinet_dep, check_dep, gfx_dep, shelf_dep, sound_dep, system_dep,
            timing_dep, dependency('json-c')]
app_sources = [
  'command_line.c', 'configuration.c', 'crashes.c', 'errands.c', 'frame.c', 'games.c', 'json.c',
  'loop.c', 'marquee.c', 'named_game.c', 'options.c', 'overlay.c', 'report.c', 'resources.c', 'commands/score_listing.c', 'setting_checks.c',
  'stored.c',
  'commands/backup.c', 'commands/books.c', 'commands/check_config.c', 'commands/check_game.c',
  'commands/check_maze.c', 'commands/contests.c', 'commands/daily.c', 'commands/displays.c', 'commands/events.c', 'commands/games.c', 'commands/inputs.c',
  'commands/new_game.c', 'commands/pins.c', 'commands/restore_console.c', 'commands/run.c',
  'commands/scores.c', 'commands/verify.c',
]
app_core_dep = declare_dependency(
  dependencies: app_uses,
  link_with: static_library('app', app_sources,
    c_args: [
      '-DVERSION="@0@"'.format(meson.project_version()),
      '-DFONT_PATH="@0@"'.format(get_option('font')),
      '-DDEFAULT_CONFIG="/etc/flipcade/flipcade.ini"',
      '-DASSETS_FROM_BINDIR="@0@"'.format('/'.join(climb) / asset_install_dir),
    ],
    dependencies: app_uses),
)
app_dep = declare_dependency(
  dependencies: [app_core_dep, audio_dep, console_dep, display_dep, input_dep, television_dep],
)

app_main = files('main.c')
flipcade = executable('flipcade', app_main, dependencies: app_dep, install: true)
