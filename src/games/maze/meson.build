maze_dep = declare_dependency()
