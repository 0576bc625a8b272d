"""`/gm stats`: how much a server plays, week by week."""
