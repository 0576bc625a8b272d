"""The illustrations: children, the things in the yard, and the school around it."""
