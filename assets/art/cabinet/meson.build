art += {'cabinet': []}
