cabinet_sources += files('format.c', 'playback.c', 'recorder.c', 'verify.c')
