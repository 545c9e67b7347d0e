boulders_dep = declare_dependency()
