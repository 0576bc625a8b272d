"""`/lobbies`: the seats that someone could take, and being told of new ones."""
