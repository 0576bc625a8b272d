"""The playground: the real bot on a simulated Discord server, and a web page that shows it."""
