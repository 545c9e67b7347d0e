maze_rules = static_library('maze-rules',
  'rules/drawing.c', 'rules/hero.c', 'rules/maze.c', 'rules/reader.c', 'rules/steering.c',
  'rules/survey.c',
  'rules/classic/chaser.c', 'rules/classic/house.c', 'rules/classic/levels.c',
  'rules/classic/match.c', 'rules/classic/match_hash.c', 'rules/classic/play.c',
  'rules/classic/round.c', 'rules/classic/targets.c',
  c_args: rules_args,
  dependencies: base_dep,
)
maze_pilot = static_library('maze-pilot',
  'pilot/classic_pilot.c', 'pilot/outlook.c',
  dependencies: base_dep,
  link_with: maze_rules,
)
maze_view = static_library('maze-view',
  'view/actors.c', 'view/cast.c', 'view/intermission.c', 'view/motion.c', 'view/pages.c',
  'view/panels.c', 'view/sounds.c', 'view/view.c', 'view/walls.c',
  dependencies: [base_dep, scene_dep],
  link_with: maze_rules,
)
maze_dep = declare_dependency(
  dependencies: [base_dep, scene_dep],
  link_with: static_library('maze', 'game.c',
    dependencies: [base_dep, scene_dep],
    link_with: [maze_rules, maze_pilot, maze_view],
  ),
)
