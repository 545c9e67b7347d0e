boulders_rules = files(
  'battle.c', 'blasts.c', 'boss.c', 'boss_natures.c', 'bunkers.c', 'hazards.c', 'levels.c',
  'missiles.c', 'motion.c', 'saucer.c', 'sights.c', 'tally.c',
)
boulders_show = files(
  'decor.c', 'looks.c', 'pages.c', 'sounds.c', 'view.c', 'view_boss.c', 'view_field.c',
  'view_notices.c', 'view_panels.c', 'view_scenery.c',
)
boulders_dep = declare_dependency(
  dependencies: [base_dep, scene_dep],
  link_with: static_library('boulders', 'autopilot.c', 'boulders.c', boulders_rules, boulders_show,
    dependencies: [base_dep, scene_dep]),
)
