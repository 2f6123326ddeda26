"""Gives a traceback the files and the lines that its modules have in git."""

# By a unit and the number of lines before it there: a module's path. The linker fills this in.
_STARTS: dict[tuple[str, int], str] = {}
_BORROWED = "the spare names"  # The bundle fills these in. A function's would mislead.


def named(traceback: str) -> str:
    lines = []
    for line in traceback.split("\n"):
        unit, found, rest = line.partition("/.leafring/")[2].partition('.mpy", line ')
        if found:
            digits, _, function = rest.partition(", in ")
            number = int(digits)
            start = max([0] + [at for each, at in _STARTS if each == unit and at < number])
            path = _STARTS.get((unit, start), f"leafring/{unit}.py")
            line = f'  File "/.{path[:-3]}.mpy", line {number - start}'
            if function and f" {function} " not in _BORROWED:
                line += ", in " + function
        lines.append(line)
    return "\n".join(lines)
