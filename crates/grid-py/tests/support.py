import json
import subprocess
from pathlib import Path

ROOT = Path(__file__).parents[3]

# Eight robots on an open floor with the goal in the middle: far beyond any limit set here.
HOPELESS = {"walls": ["0" * 40] * 40, "robots": [[0, col] for col in range(8)], "goal": [20, 20]}


def records(name, count=None):
    lines = (ROOT / "fixtures" / f"{name}.jsonl").read_text("utf-8").splitlines()
    return [json.loads(line) for line in lines[:count]]


def command(line, text=""):
    """What a command prints. `cargo build --release -p grid-cli` builds them."""
    name, *words = line.split()
    program = [ROOT / "target/release" / name, *words]
    return subprocess.run(
        program, input=text, stdout=subprocess.PIPE, check=True, encoding="utf-8"
    ).stdout


def batch(line, records):
    text = "".join(json.dumps(record) + "\n" for record in records)
    return [json.loads(result) for result in command(line, text).splitlines()]
