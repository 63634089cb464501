data_resources = []
subdir('bestiary')
subdir('examples')
