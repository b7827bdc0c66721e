"""What the pages /rules, /learn and /odds ask of the server.

Whatever imports `odds` does so inside a function, which only the analyst's process runs.
"""
