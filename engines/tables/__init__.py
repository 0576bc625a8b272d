"""The async service around the rules: lobbies, moves and seats. Each change is committed before it returns."""
