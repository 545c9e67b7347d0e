# flipcade-window is flipcade with a desktop's window for its devices. The files here are linked
# first, so the platform libraries give only what these lack: the parts that touch no device.
window_sdl_dep = dependency('sdl2', version: '>= 2.26', required: false, include_type: 'system')
if window_sdl_dep.found()
  window_input_sources = files('input.c', 'keyboard.c', 'pads.c')
  flipcade_window = executable('flipcade-window',
    app_main, window_input_sources, 'display.c', 'machine.c', 'player.c',
    link_args: '-Wl,--wrap=unit_power_off',
    dependencies: [app_core_dep, audio_dep, display_dep, input_dep, window_sdl_dep],
    install: true,
  )
endif
