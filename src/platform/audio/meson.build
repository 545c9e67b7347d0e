audio_uses = [base_dep, dependency('alsa'), dependency('libudev'), dependency('threads')]
audio_dep = declare_dependency(
  dependencies: audio_uses,
  link_with: static_library('audio',
    'audio.c', 'card_watch.c', 'outlets.c', 'pcm.c', 'player.c', 'queue_length.c', 'search.c',
    'tick_queue.c', 'unmute.c',
    'wav.c',
    dependencies: audio_uses),
)
