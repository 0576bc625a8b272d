collect_ignore = ["released_plug_in"]  # test data
