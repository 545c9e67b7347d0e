foreach name : ['assets', 'mixer', 'notation']
  unit_tests += {
    'sound_' + name: {'sources': files('test_' + name + '.c'),
                      'dependencies': [sound_dep, real_games_dep]},
  }
endforeach
unit_tests += {'audio': {'sources': files('test_audio.c'), 'dependencies': [audio_dep]}}
