"""leafring as pip installs it, far from the checkout."""

import subprocess
import sys

from leafring_dev import wheel


def run(*command, cwd):
    done = subprocess.run(command, cwd=cwd, capture_output=True, text=True, check=False)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def installed(folder, built=None):
    """Returns the folder of its packages. `python -m` finds them first when it is run there."""
    built, site = built or wheel.build(folder), folder / "site"
    run(sys.executable, "-m", "pip", "install", "--no-deps", "--target", site, built, cwd=folder)
    home = run(sys.executable, "-c", "import leafring; print(leafring.__file__)", cwd=site)
    assert home.startswith(str(site))
    return site
