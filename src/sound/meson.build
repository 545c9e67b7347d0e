sound_dep = declare_dependency()
