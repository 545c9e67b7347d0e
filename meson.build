project('flipcade', 'c',
  version: '3.0.0',
  license: 'MIT',
  meson_version: '>= 1.0.0',
  default_options: ['c_std=gnu11', 'warning_level=2', 'buildtype=debugoptimized'],
)

cc = meson.get_compiler('c')
fs = import('fs')

add_project_arguments(
  '-D_GNU_SOURCE',
  '-Wshadow', '-Wstrict-prototypes', '-Wmissing-prototypes', '-Wformat=2', '-Wvla',
  # Fields left out of an initialiser are zero on purpose.
  '-Wno-missing-field-initializers',
  # Lets lrintf and sqrtf be single instructions.
  '-fno-math-errno',
  cc.get_supported_arguments('-Wno-format-truncation'),
  language: 'c',
)
if get_option('fuzz')
  add_project_arguments('-fsanitize=fuzzer-no-link', language: 'c')
  add_project_link_arguments('-fsanitize=fuzzer-no-link', language: 'c')
endif

interface_dep = declare_dependency(include_directories: 'include')
public_headers = include_directories('include', 'src')
asset_install_dir = get_option('datadir') / 'flipcade'
asset_build_dir = meson.project_build_root() / 'assets'

subdir('include')
subdir('src')
subdir('games')
subdir('assets')
subdir('systemd')
if get_option('tests')
  subdir('tests')
endif
install_man('docs/flipcade.6')
if get_option('bench')
  assert(get_option('tests'), 'the benchmarks share code with the tests')
  subdir('bench')
endif
