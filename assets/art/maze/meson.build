art += {'maze': []}
