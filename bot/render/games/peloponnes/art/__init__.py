"""The paintings and the small pieces. They know nothing of the state or of a picture’s layout."""
