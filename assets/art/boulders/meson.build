art += {'boulders': [
  'blast', 'bomb', 'boulder', 'bunker', 'chip', 'coil', 'golem', 'gun', 'hills', 'logo', 'missile',
  'planet', 'puff', 'queen', 'saucer', 'serpent', 'shield', 'sight', 'spark', 'stone', 'warning',
]}
