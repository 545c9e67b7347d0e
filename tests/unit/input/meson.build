foreach name : ['backlog', 'bindings', 'coins', 'layouts', 'mappings', 'odd_panels', 'panel']
  unit_tests += {
    'input_' + name: {'sources': files('test_' + name + '.c', 'trial.c', 'nodes.c'),
                      'dependencies': [input_dep]},
  }
endforeach
