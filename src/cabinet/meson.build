cabinet_sources = files(
  'cabinet.c', 'coin_door.c', 'flow.c', 'game_calls.c', 'lineup.c', 'picture.c', 'session.c', 'shutter.c',
  'controls/coin_switch.c', 'controls/controls.c', 'controls/pointer.c',
  'play/assists.c', 'play/play.c', 'play/presence.c', 'play/script.c', 'play/seating.c',
  'play/showcases.c', 'play/stage.c',
  'screens/assist_menu.c', 'screens/attract.c', 'screens/choice.c', 'screens/choice_picture.c',
  'screens/closed.c', 'screens/initials.c', 'screens/pause.c', 'screens/playing.c',
  'screens/results.c', 'screens/score_table.c', 'screens/scripted.c', 'screens/title.c',
  'screens/service_page.c', 'screens/still_there.c', 'screens/ui.c',
)
subdir('records')
subdir('replay')
subdir('service')
subdir('teaching')

cabinet_uses = [ledger_dep, scene_dep]
cabinet_dep = declare_dependency(
  dependencies: cabinet_uses,
  link_with: static_library('cabinet', cabinet_sources, dependencies: cabinet_uses),
)
