game_dep = declare_dependency(
  dependencies: scene_dep,
  link_with: static_library('game',
    'challenge.c', 'game_calls.c', 'session.c',
    dependencies: scene_dep),
)
