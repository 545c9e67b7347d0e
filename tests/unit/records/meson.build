foreach name : ['evening', 'prices', 'stored_files', 'takings']
  unit_tests += {'records_' + name: {
    'sources': files('test_' + name + '.c'),
    'dependencies': [cabinet_driver_dep],
    'suite': name == 'evening' ? 'slow' : 'unit',
  }}
endforeach
