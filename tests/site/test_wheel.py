import os
import subprocess
import sys
import zipfile

from judge.site.build import sources_folder
from tests.site.command import JUDGE
from tests.site.pages import faults


def test_the_wheel_builds_the_site_with_no_checkout(tmp_path):
    build = [sys.executable, "-m", "build", "--wheel", "--outdir", str(tmp_path), str(sources_folder())]
    subprocess.run(build, check=True, capture_output=True)
    installed = tmp_path / "installed"
    with zipfile.ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        wheel.extractall(installed)
    (installed / "judge/site/bundled/docs/from-the-wheel.md").write_text("# From the wheel\n")

    environment = os.environ | {"PYTHONPATH": str(installed)}
    subprocess.run([*JUDGE, "build"], cwd=tmp_path, env=environment, check=True, capture_output=True)

    assert (tmp_path / "site/from-the-wheel/index.html").is_file()
    assert (tmp_path / "site/rules/argent-saga/rulings/index.html").is_file()
    assert faults(tmp_path / "site") == []
