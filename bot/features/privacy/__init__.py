"""What is stored about people and servers: telling them, handing it over, and deleting it."""
