"""Times every command, button and command of the command line: `python -m bench.commands --help`.

| File | Holds |
|---|---|
| `inputs.py`, `crowded.py` | The small and the largest packs and games, and a server that is full |
| `stage.py`, `simulation.py` | The real bot on simcord, and the way to time what a person does there |
| `at_a_table.py`, `in_the_club.py` | What members do in the bot. Add a new command or control to a part |
| `moderating.py`, `setting_up.py` | What moderators do there |
| `command_line.py` | The parts that run `tablekeeper` |
| `names.py`, `sheet.py` | What there is to time, and the table of times |
"""
