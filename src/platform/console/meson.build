console_dep = declare_dependency()
