cabinet_uses = [base_dep, scene_dep, settings_dep]
cabinet_dep = declare_dependency(
  dependencies: cabinet_uses,
  link_with: static_library('cabinet',
    'cabinet.c', 'coin_switch.c', 'controls.c', 'games.c', 'picture.c', 'session.c',
    'records/archive.c', 'records/books.c', 'records/document.c', 'records/saved_game.c',
    'records/scores.c', 'records/setup.c',
    'replay/playback.c', 'replay/recorder.c', 'replay/verify.c',
    'screens/attract.c', 'screens/choice.c', 'screens/pause.c', 'screens/playing.c',
    'screens/results.c', 'screens/score_table.c', 'screens/ui.c',
    'service/input_test.c', 'service/menus.c', 'service/patterns.c', 'service/reports.c',
    'service/service.c', 'service/wizard.c',
    dependencies: cabinet_uses),
)
