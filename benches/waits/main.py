"""Prints how long a person waits for each thing. `scripts/bench-waits` runs this."""

import statistics
import sys
import tempfile
import time
import zipfile
from collections.abc import Callable, Iterator
from pathlib import Path

from game import Home

# Each measurement yields its name and its seconds.
Waits = Iterator[tuple[str, float]]
RUNS = 3


def fill(folder: Path, photo: Path, count: int) -> None:
    """Writes copies of the photo. Bytes after its end make each one count as a different photo."""
    folder.mkdir(parents=True)
    content = photo.read_bytes()
    for number in range(count):
        (folder / f"photo {number}.jpg").write_bytes(content + str(number).encode())


def starts(home: Home) -> Waits:
    for name, arguments in [
        ("the home screen", ""),
        ("Patience", "patience --draw 3"),
        ("Spider", "spider --suits 4"),
        ("Pairs", "pairs"),
        ("a gentle jigsaw", "--gentle --pieces 12"),
        ("a jigsaw of 1,000", "--pieces 1000 --break"),
    ]:
        with home.playing(*arguments.split()):
            yield f"start: {name}", home.until_playing()


def hints(home: Home) -> Waits:
    for game in ["patience --draw 3", "spider --suits 4"]:
        with home.playing(*game.split(), "--deal", "20817"):
            home.click("hint")
            yield f"hint: {game}", home.until(lambda screen: screen["message"])
    with home.playing("--pieces", "1000", "--break"):
        home.click("hint")
        yield "hint: 1,000 pieces", home.until(lambda it: any(p["placed"] for p in it["pieces"]))


def daily(home: Home) -> Waits:
    with home.playing():
        yield "the day's picture is painted", home.until_files(".cache/parlour/daily-*/*.jpg", 1)
        home.click("daily-puzzle")
        yield "its jigsaw opens", home.until(lambda screen: screen["screen"] == "puzzle")


def photos(home: Home, photo: Path, count: int) -> Waits:
    """Takes a person's photos from a zip file to their home screen, and on to a backup."""
    fill(home.folder / "sent", photo, count)
    with zipfile.ZipFile(home.folder / "photos.zip", "w") as archive:
        for file in (home.folder / "sent").iterdir():
            archive.write(file, file.name)
    with home.playing("sent"):
        yield f"{count} photos: the folder opens", home.until_playing()
        home.click("home")
        yield f"{count} photos: five thumbnails", home.until_files(".cache/parlour/thumb*/[!.]*", 5)
    with home.playing("photos.zip", "--player", "Ann"):
        yield (
            f"{count} photos: the zip is listed",
            home.until(lambda it: "photo-1" in it["controls"]),
        )
        home.click("copy-in", "no-album")
        yield f"{count} photos: imported", home.until(lambda screen: "ok" in screen["controls"])
    with home.playing():
        home.click("people", "person-1")
        yield f"{count} photos: switching player", home.until(lambda screen: screen["person"])
    yield f"{count} photos: check", home.run("check", "sent")
    yield f"{count} photos: backup", home.run("backup", "all.parlour")
    yield f"{count} photos: restore", home.run("restore", "all.parlour")


def resuming(home: Home, photo: Path) -> Waits:
    with home.playing(str(photo), "--pieces", "1000", "--break"):
        yield f"{photo.name}: opened", home.until_playing()
        home.click("hint", "hint")
        time.sleep(1)
    with home.playing(str(photo)):
        seconds = home.until_playing()
        if not home.screen().get("broken"):
            raise RuntimeError(f"{photo.name} was not resumed")
        yield f"{photo.name}: resumed", seconds


def report(binary: Path, measure: Callable[[Home], Waits]) -> None:
    times: dict[str, list[float]] = {}
    for _ in range(RUNS):
        with tempfile.TemporaryDirectory() as folder:
            for name, seconds in measure(Home(binary, Path(folder))):
                times.setdefault(name, []).append(seconds)
    for name, all_runs in times.items():
        print(f"| {name} | {statistics.median(all_runs):.2f} |", flush=True)


def main() -> None:
    binary, *given = (Path(argument).resolve() for argument in sys.argv[1:])
    print("| wait | seconds |\n|---|---|")
    for measure in (starts, hints, daily):
        report(binary, measure)
    for count in (10, 200):
        report(binary, lambda home: photos(home, given[0], count))
    for photo in given:
        report(binary, lambda home: resuming(home, photo))


if __name__ == "__main__":
    main()
