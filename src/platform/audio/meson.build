audio_uses = [base_dep, dependency('alsa'), dependency('threads')]
audio_dep = declare_dependency(
  dependencies: audio_uses,
  link_with: static_library('audio',
    'audio.c', 'outlets.c', 'pcm.c', 'player.c', 'tick_queue.c', 'wav.c',
    dependencies: audio_uses),
)
