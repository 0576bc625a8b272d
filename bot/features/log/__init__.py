"""What has happened at a table, step by step."""
