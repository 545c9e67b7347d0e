display_dep = declare_dependency()
