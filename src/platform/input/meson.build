input_dep = declare_dependency()
