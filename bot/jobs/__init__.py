"""Long jobs that both play and draw. The bot runs them in a worker process, and the command line directly."""
