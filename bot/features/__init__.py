"""What is built on top of playing at a table. Each feature keeps its clicks, panels and delivery together."""
