"""The contract that every game fulfils: choices, chance, events, views and packs."""
