check_uses = [cabinet_dep, gfx_dep, shelf_dep]
check_dep = declare_dependency(
  dependencies: check_uses,
  link_with: static_library('check',
    'check.c', 'flashes.c', 'imports.c', 'medals.c', 'pictures.c', 'play.c', 'text_faults.c', 'trial.c',
    dependencies: check_uses),
)
