"""Names the constants to blame, from a compiler's messages, its time trace or its object file."""

import json
import linecache
import os
import re
import subprocess
from collections import Counter
from pathlib import Path
from typing import Any

# One entry of Clang's time trace.
Event = dict[str, Any]

PLACE = r"(?m)^<?(\S.*?):(\d+):\d+"
# The lines about one error. GCC tells how it came to the error before it, and Clang after it.
ONE_ERROR = {"GCC": r"(?ms)^.*?error: .*?$", "Clang": r"(?m)^.*error: .*(?:\n(?!.*error: ).*)*"}
ONE_WARNING = PLACE + r": warning: (.*)(?:\n(?!.*warning: ).*)*"


def constants_in(output: str, family: str, complaint: str, folder: Path) -> list[str]:
    """Where each evaluation that drew `complaint` starts, and for a template the line that asked for it."""
    places = (re.findall(PLACE + r": +(?:in .constexpr. exp|(?:fatal )?error)", error)[:1] +
              re.findall(PLACE + ": .*(?:required from|requested) here", error)[-1:]
              for error in re.findall(ONE_ERROR[family], output) if re.search(complaint, error))
    return list(dict.fromkeys(", for ".join(_quote(folder, *place) for place in each) for each in places))


def warning_in(output: str, complaint: str, folder: Path) -> tuple[str | None, list[str]]:
    """The first warning that has `complaint` among its notes, and the places of all that do."""
    warnings = [each for each in re.finditer(ONE_WARNING, output) if re.search(complaint, each[0])]
    places = dict.fromkeys(_quote(folder, each[1], each[2]) for each in warnings)
    return warnings[0][3] if warnings else None, list(places)


def slowest_in(scratch: Path, folder: Path) -> list[str]:
    """Clang gives an expression's place, but a variable's name: its place is the declaration around it."""
    # A module is compiled in two steps, each with a trace, and only the first has a front end.
    texts = (each.read_bytes().decode(errors="replace") for each in scratch.glob("*.json"))
    traces = [json.loads(text)["traceEvents"] for text in texts if text.startswith('{"traceEvents"')]
    front_ends = (trace for trace in traces if any(each["name"] == "Frontend" for each in trace))
    events = [event for trace in front_ends for event in trace]
    evaluations = [each for each in events if each["name"].startswith("Evaluate") and "args" in each]
    microseconds: Counter[str] = Counter()
    for evaluation in evaluations:
        event = _variable_set_by(evaluation, evaluations, folder) or evaluation
        around = [each["args"]["detail"] for each in events
                  if each["name"].startswith("ParseDecl") and 0 <= event["ts"] - each["ts"] < each["dur"]]
        name = event["args"]["detail"]
        place = [_quote(folder, *each) for each in re.findall(PLACE, "\n".join([name, *around]))[:1]]
        constant = ", from ".join(place if name[0] == "<" else [f"`{name:.100}`", *place])
        microseconds[constant] += evaluation["dur"]
    return [f"{time / 1e6:.2f} s: {constant}" for constant, time in microseconds.most_common(5)]


def _variable_set_by(expression: Event, evaluations: list[Event], folder: Path) -> Event | None:
    """Clang evaluates a `consteval` call in an initialiser twice: for the variable, and by itself."""
    place = re.match(r"<(.*?):(\d+):(\d+)", expression["args"]["detail"])
    if not place:
        return None
    lines = linecache.getlines(str(folder / place[1]))[:int(place[2])]
    statement = "".join(lines[:-1] + [line[:int(place[3]) - 1] for line in lines[-1:]]).rpartition(";")[2]
    names = re.findall(r"(\w+)\s*[=({\[]", statement)
    variables = [each for each in evaluations if each["args"]["detail"].rpartition("::")[2] in names]
    variables.sort(key=lambda each: float(abs(each["ts"] + each["dur"] - expression["ts"])))
    return variables[0] if variables else None


def symbols_in(object_file: Path) -> frozenset[tuple[str, str, str]]:
    """The kind, size and name of each function, F, and of each variable that is zeros until code sets it."""
    text = subprocess.run(["objdump", "-C", "-t", object_file], capture_output=True, errors="replace").stdout
    return frozenset(re.findall(r" (F|O \.bss)\b.*\t(\w+) +(?:\.hidden )?(?:guard variable for )?(.*)", text))


def left_to_run_time(symbols: frozenset[tuple[str, str, str]]) -> list[str]:
    """The variables among `symbols`, or failing those the functions. _ZGI marks a module's own flag."""
    variables = {f"`{name}`" for kind, _, name in symbols if kind != "F" and not name.startswith("_ZGI")}
    return sorted(variables or {f"`{name}`" for _, _, name in symbols})


def _quote(folder: Path, file: str, number: str) -> str:
    """GCC points at the `}();` that ends a lambda, so this goes back to the line that opens it."""
    path, line = str((folder / file).parent.resolve() / Path(file).name), int(number)
    if closing := re.match(r"(\s*)}", linecache.getline(path, line)):
        while line > 1 and not re.match(closing[1] + r"[^\s{}#]", linecache.getline(path, line)):
            line -= 1
    return f"{path.removeprefix(os.getcwd() + '/')}:{line}: `{linecache.getline(path, line).strip():.100}`"
