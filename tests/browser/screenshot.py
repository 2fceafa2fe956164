"""Photographs the phone's page for the manual: screenshot.py OUTPUT PHOTO PHOTO."""

import subprocess
import sys
from pathlib import Path

from sitting import Sitting

output, *photos = (Path(it).resolve() for it in sys.argv[1:])
sitting = Sitting()
try:
    sitting.setUp()
    sitting.begin_at_home()
    sitting.pick(photos)
    sitting.write(0, "The cottage garden\nShe planted the roses in 1958.")
    sitting.until_previews()
    sitting.browser.execute_script("document.activeElement.blur(); scrollTo(0, 0)")
    picture = sitting.browser.get_screenshot_as_png()
    subprocess.run(["convert", "png:-", "-quality", "88", output], input=picture, check=True)
finally:
    sitting.doCleanups()
