service_dep = declare_dependency()
