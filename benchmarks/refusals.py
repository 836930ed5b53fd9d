"""Times how long runaway manifests take to be refused, each under a 500 MB cap."""

import os
import resource
import subprocess
import tempfile
from pathlib import Path

CAP = 500_000_000
START = "name: T\ncomponents: {deck: {total: 1}}\n"
LOOPS = "{% for a in range(99999) %}{% for b in range(99999) %}{% endfor %}{% endfor %}"
SLOW = "{% set s = 'a ' * 400000 %}{% for a in range(9999) %}{{ s|wordcount }}{% endfor %}"
MANIFESTS = {
    "Aliases that double 40 times": "a0: &a0 [x]\n"
    + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(40)),
    "A list of 3,000,000 values": "a: [" + "x," * 3_000_000 + "]",
    "A count of a billion": "name: T\ncomponents: {deck: {total: 1000000000}}",
    "998,001 combinations": "name: T\ncomponents: {deck: {each: {a: 1-999, b: 1-999}}}",
    "A loop inside a loop": START + f'values: {{a: "{LOOPS}"}}',
    "A loop of slow steps": START + f'values: {{a: "{SLOW}"}}',
}


def refuse(manifest: Path) -> str:
    """The CPU time and peak memory of one refusal, as table cells."""
    with subprocess.Popen(
        ["punchboard", "count", "--json", manifest],
        stdout=subprocess.PIPE,
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_AS, (CAP, CAP)),
    ) as process:
        output = process.stdout.read()
        usage = os.wait4(process.pid, 0)[2]
    if b'"limit"' not in output:
        raise SystemExit(f"not refused: {output[:200]!r}")
    return f"{usage.ru_utime + usage.ru_stime:.1f} s | {usage.ru_maxrss // 1024} MB"


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        manifest = Path(folder, "game.yaml")
        for name, text in MANIFESTS.items():
            manifest.write_text(text)
            print(f"| {name} | {refuse(manifest)} |")


if __name__ == "__main__":
    main()
