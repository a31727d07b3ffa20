"""Install from conda-forge. Arguments: the prefix, a folder for downloads, a date, the packages."""

import asyncio
import os
import sys
from datetime import datetime
from pathlib import Path

import rattler


async def install(prefix: str, downloads: str, cut_off: str, *programs: str) -> None:
    records = await rattler.solve(
        ["conda-forge"],
        programs,
        gateway=rattler.Gateway(cache_dir=Path(downloads, "index")),
        virtual_packages=rattler.VirtualPackage.detect(),
        exclude_newer=datetime.fromisoformat(cut_off),
    )
    packages = Path(downloads, "packages")
    await rattler.install(records, prefix, cache_dir=packages, show_progress=False)


if __name__ == "__main__":
    status = 0
    try:
        asyncio.run(install(*sys.argv[1:]))
    except (Exception, KeyboardInterrupt) as error:  # rattler's many error classes share no base
        os.write(2, str(error).encode())
        status = 1
    os._exit(status)  # rattler's threads can crash Python's usual shutdown
