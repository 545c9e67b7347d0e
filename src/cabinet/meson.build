cabinet_sources = files(
  'cabinet.c', 'coin_switch.c', 'controls.c', 'games.c', 'picture.c', 'session.c',
  'screens/attract.c', 'screens/choice.c', 'screens/pause.c', 'screens/playing.c',
  'screens/results.c', 'screens/score_table.c', 'screens/ui.c',
)
subdir('records')
subdir('replay')
subdir('service')

cabinet_uses = [base_dep, scene_dep, settings_dep]
cabinet_dep = declare_dependency(
  dependencies: cabinet_uses,
  link_with: static_library('cabinet', cabinet_sources, dependencies: cabinet_uses),
)
