def result_of(script):
    """Runs a generator to its end."""
    try:
        while True:
            next(script)
    except StopIteration as end:
        return end.value
