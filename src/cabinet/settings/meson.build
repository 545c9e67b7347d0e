settings_dep = declare_dependency()
