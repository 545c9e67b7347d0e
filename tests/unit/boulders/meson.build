foreach name, suite : {'bosses': 'unit', 'game': 'unit', 'hazards': 'unit', 'prizes': 'unit', 'levels': 'unit',
                       'shooting': 'unit', 'soak': 'slow', 'version_1': 'unit'}
  unit_tests += {'boulders_' + name: {
    'sources': files('test_' + name + '.c'),
    'dependencies': [game_code['boulders']],
    'suite': suite,
  }}
endforeach
