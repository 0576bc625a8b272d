"""Messages: text, pictures, buttons and menus, built from views and choices. Nothing here sends."""
