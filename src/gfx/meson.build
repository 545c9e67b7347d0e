# Describing a picture needs none of the libraries that drawing it does.
scene_dep = declare_dependency(
  dependencies: base_dep,
  link_with: static_library('scene', 'scene.c', 'theme.c', dependencies: base_dep),
)
gfx_dep = scene_dep
