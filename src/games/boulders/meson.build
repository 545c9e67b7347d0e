boulders_rules = static_library('boulders_rules',
  'rules/ammunition.c', 'rules/battle.c', 'rules/blasts.c', 'rules/boss.c', 'rules/boss_kinds.c',
  'rules/boss_moves.c', 'rules/bunkers.c', 'rules/editions.c', 'rules/hash.c', 'rules/hazards.c',
  'rules/levels.c', 'rules/missiles.c', 'rules/motion.c', 'rules/saucer.c', 'rules/score.c',
  'rules/sights.c', 'rules/tally.c', 'rules/volleys.c',
  c_args: rules_args, dependencies: base_dep)
boulders_view = static_library('boulders_view',
  'view/attackers.c', 'view/boss.c', 'view/bunkers.c', 'view/decor.c', 'view/effects.c',
  'view/feats.c', 'view/layout.c', 'view/looks.c', 'view/notices.c', 'view/pages.c',
  'view/panels.c', 'view/popups.c', 'view/scenery.c', 'view/sights.c', 'view/sounds.c',
  'view/tally.c', 'view/view.c',
  link_with: boulders_rules, dependencies: [base_dep, scene_dep])
boulders_pilot = static_library('boulders_pilot', 'pilot/gunners.c',
  link_with: boulders_rules, dependencies: base_dep)
boulders_dep = declare_dependency(
  dependencies: [base_dep, scene_dep],
  link_with: static_library('boulders', 'boulders.c',
    link_with: [boulders_view, boulders_pilot, boulders_rules],
    dependencies: [base_dep, scene_dep]),
)
