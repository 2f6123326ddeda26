"""Gives a traceback the files and the lines that its modules have in git.

It leaves out the names of functions, since the private ones have borrowed others.
"""

# By a unit and the number of lines before it there: a module's path. The linker fills this in.
_STARTS: dict[tuple[str, int], str] = {}


def named(traceback: str) -> str:
    lines = []
    for line in traceback.split("\n"):
        unit, found, rest = line.partition("/.leafring/")[2].partition('.mpy", line ')
        if found:
            number = int(rest.partition(",")[0])
            start = max([0] + [at for each, at in _STARTS if each == unit and at < number])
            path = _STARTS.get((unit, start), f"leafring/{unit}.py")
            line = f'  File "/.{path[:-3]}.mpy", line {number - start}'
        lines.append(line)
    return "\n".join(lines)
