"""What people are told of the rules' choices, questions and events. A playout calls nothing in here."""
