replay_dep = declare_dependency(
  dependencies: game_dep,
  link_with: static_library('replay',
    'format.c', 'playback.c', 'recorder.c', 'verify.c',
    dependencies: game_dep),
)
