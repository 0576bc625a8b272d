"""One list of the tables that wait for a person: `/next`, and a direct message that is kept current."""
