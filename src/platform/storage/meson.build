storage_dep = declare_dependency()
