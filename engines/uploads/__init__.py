"""The files that people bring: text, spreadsheets, and packs as workbooks."""
