import re
import subprocess
import sys

import gymnasium
import pytest
from gymnasium.utils.env_checker import check_env
from support import ROOT

READMES = "".join(
    (ROOT / it).read_text("utf-8") for it in ("README.md", "crates/grid-py/README.md")
)
EXAMPLES = re.findall(r"```python\n(.*?)```", READMES, re.DOTALL)


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("robots", [1, 3])
def test_the_environment_passes_the_checker(monkeypatch, robots):
    monkeypatch.syspath_prepend(ROOT / "crates/grid-py/examples")
    check_env(gymnasium.make("slide_env:Slide-v0", robots=robots).unwrapped)


def test_the_readmes_examples_run_and_pass_a_strict_type_check(tmp_path):
    assert len(EXAMPLES) >= 5
    misuse = """from grid_puzzles import ricochet
ricochet.solve("RG")["moves"]  # type: ignore[typeddict-item]
ricochet.solve("RG", timeLimit=1)  # type: ignore[call-overload]
ricochet.generate(rows=4, cols=4)  # type: ignore[call-overload]
"""
    for index, code in enumerate([misuse, *EXAMPLES]):
        (tmp_path / f"example_{index}.py").write_text(code, "utf-8")
    for code in EXAMPLES:
        subprocess.run([sys.executable, "-W", "error", "-c", code], cwd=tmp_path, check=True)
    subprocess.run([sys.executable, "-m", "mypy", "--strict", "."], cwd=tmp_path, check=True)
