art += {'boulders': [
  'armour', 'blast', 'bomb', 'boulder', 'bunker', 'chip', 'coil', 'crater', 'flame', 'golem', 'gun',
  'hills', 'logo', 'missile', 'planet', 'puff', 'queen', 'round', 'saucer', 'serpent', 'shield',
  'sight', 'spark', 'stone', 'warning',
]}
large_art += {'boulders': ['blast', 'bunker', 'golem', 'logo', 'queen', 'serpent']}
