"""Everything that people can do with the bot, one folder for each feature.

| In a feature's folder | Holds |
|---|---|
| `setup.py` | `setup(app)`, which declares its commands, clicks, deliveries and jobs. Start here |
| `controls.py` | Its buttons, lists and pop-ups. Any feature may show another's |
| `commands.py`, `clicks.py` | Its handlers |
| `panel.py` | Its messages |
| `delivery.py` | What it keeps current in Discord |

To add a button: declare it in `controls.py`, show it in `panel.py`, handle it in `clicks.py`, and join the control to
the handler in `setup.py`. To add a feature, add its folder: every `setup.py` is found and called.
"""
