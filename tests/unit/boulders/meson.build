foreach name, suite : {'game': 'unit', 'levels': 'unit', 'objects': 'unit', 'soak': 'slow'}
  unit_tests += {'boulders_' + name: {
    'sources': files('test_' + name + '.c'),
    'dependencies': [boulders_dep],
    'suite': suite,
  }}
endforeach
