art += {'pearls': [
  'bead', 'crown', 'foam', 'glint', 'lamp', 'logo', 'mark', 'octopus', 'pearl', 'pool', 'reef',
  'ripple', 'urchin',
]}
large_art += {'pearls': ['logo', 'octopus']}
