"""The illustrations: children, the things in the yard, and the school around it. Nothing here knows the game's state."""
