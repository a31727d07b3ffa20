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
    await rattler.install(records, prefix, cache_dir=Path(downloads, "packages"))


if __name__ == "__main__":
    errors, status = os.dup(2), 0
    os.dup2(1, 2)  # rattler draws its progress on stderr, which the caller keeps for errors
    try:
        asyncio.run(install(*sys.argv[1:]))
    except (Exception, KeyboardInterrupt) as error:  # rattler's many error classes share no base
        os.write(errors, str(error).encode())
        status = 1
    os._exit(status)  # rattler's threads can crash Python's usual shutdown
