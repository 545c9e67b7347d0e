art += {'maze': [
  'bubble', 'coral', 'crab', 'effects', 'eyes', 'fish', 'glimmers', 'hero', 'jelly', 'kelp', 'logo',
  'reef', 'ridge', 'sand', 'shaft', 'shrimp', 'squid', 'starfish', 'surface', 'tokens', 'treasures',
  'wall-lights', 'walls',
]}
large_art += {'maze': [
  'bubble', 'coral', 'crab', 'effects', 'eyes', 'fish', 'glimmers', 'hero', 'jelly', 'kelp', 'logo',
  'reef', 'ridge', 'sand', 'squid', 'starfish', 'surface', 'tokens',
]}
