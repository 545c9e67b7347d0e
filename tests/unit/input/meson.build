unit_tests += {
  'input_layouts': {'sources': files('test_layouts.c', 'trial.c', 'nodes.c'), 'dependencies': [input_dep]},
  'input_panel': {'sources': files('test_panel.c', 'trial.c', 'nodes.c'), 'dependencies': [input_dep]},
}
