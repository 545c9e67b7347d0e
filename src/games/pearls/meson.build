pearls_rules = static_library('pearls_rules',
  'rules/arms.c', 'rules/current.c', 'rules/hash.c', 'rules/helm.c', 'rules/match.c',
  'rules/plane.c', 'rules/touches.c',
  c_args: rules_args, dependencies: base_dep)
pearls_view = static_library('pearls_view',
  'view/decor.c', 'view/effects.c', 'view/feats.c', 'view/layout.c', 'view/looks.c',
  'view/notices.c', 'view/octopuses.c', 'view/pages.c', 'view/panels.c', 'view/sounds.c',
  'view/tentacle.c', 'view/view.c', 'view/water.c',
  link_with: pearls_rules, dependencies: [base_dep, scene_dep])
pearls_pilot = static_library('pearls_pilot', 'pilot/habits.c', 'pilot/quarry.c', 'pilot/rival.c',
  link_with: pearls_rules, dependencies: base_dep)
pearls_dep = declare_dependency(
  dependencies: [base_dep, scene_dep],
  link_with: static_library('pearls', 'pearls.c',
    link_with: [pearls_view, pearls_pilot, pearls_rules],
    dependencies: [base_dep, scene_dep]),
)
