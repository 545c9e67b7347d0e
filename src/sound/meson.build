sound_dep = declare_dependency(
  dependencies: base_dep,
  link_with: static_library('sound',
    'bank.c', 'limiter.c', 'mixer.c', 'notation.c', 'voice.c', 'waves.c',
    dependencies: base_dep),
)
