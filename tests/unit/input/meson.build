foreach name : ['backlog', 'bindings', 'layouts', 'mappings', 'panel']
  unit_tests += {
    'input_' + name: {'sources': files('test_' + name + '.c', 'trial.c', 'nodes.c'),
                      'dependencies': [input_dep]},
  }
endforeach
