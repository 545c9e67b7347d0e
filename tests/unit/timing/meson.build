unit_tests += {
  'pacer': {'sources': files('test_pacer.c', 'simulated_machine.c'), 'dependencies': timing_dep},
  'statistics': {'sources': files('test_statistics.c'), 'dependencies': timing_dep},
}
