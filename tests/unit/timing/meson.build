unit_tests += {
  'drivers': {'sources': files('test_drivers.c', 'simulated_machine.c'), 'dependencies': timing_dep},
  'pacer': {'sources': files('test_pacer.c', 'simulated_machine.c'), 'dependencies': timing_dep},
  'statistics': {'sources': files('test_statistics.c'), 'dependencies': timing_dep},
}
