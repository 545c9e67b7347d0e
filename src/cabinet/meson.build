cabinet_dep = declare_dependency()
