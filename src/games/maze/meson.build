maze_rules = files(
  'chaser.c', 'hero.c', 'house.c', 'levels.c', 'match.c', 'reader.c', 'round.c', 'steering.c',
  'survey.c',
)
maze_view = files(
  'actors.c', 'cast.c', 'intermission.c', 'motion.c', 'pages.c', 'panels.c', 'sounds.c', 'view.c',
  'walls.c',
)
maze_dep = declare_dependency(
  dependencies: [base_dep, scene_dep],
  link_with: static_library('maze', 'autopilot.c', 'game.c', maze_rules, maze_view,
    dependencies: [base_dep, scene_dep]),
)
