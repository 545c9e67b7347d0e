art += {'maze': [
  'crab', 'effects', 'eyes', 'glimmers', 'hero', 'jelly', 'logo', 'seabed', 'squid', 'starfish',
  'treasures', 'walls',
]}
