foreach name : ['evening', 'prices', 'real_disk', 'stored_files', 'takings']
  unit_tests += {'records_' + name: {
    'sources': files('test_' + name + '.c'),
    'dependencies': [cabinet_driver_dep],
    'suite': name == 'evening' ? 'slow' : 'unit',
  }}
endforeach
