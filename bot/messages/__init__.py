"""What every message is made of: posts, controls, Markdown and Discord's limits. Nothing here sends."""
