timing_dep = declare_dependency()
