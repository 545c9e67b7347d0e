audio_dep = declare_dependency()
